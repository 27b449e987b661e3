// check.html as a learner uses it.
import fs from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { solution } from "../solutions/index.js";
import { runJava } from "../solutions/java.js";
import { check, PATIENCE, submit, verdictOf } from "../solutions/page.js";

test.describe.configure({ timeout: PATIENCE });
test.beforeEach(({ page }) => page.goto("check.html"));

const playing = (page) => page.locator("blockframe-player").evaluate(({ input, position }) => ({ input, position }));
const passed = async (page) => Number((await page.textContent("#verdict")).match(/All (\d+) cases/)[1]);

const SKIPS_TOP = solution(
  "blocks-marks.js",
  ["r >= 0; r--", "r > 0; r--"],
  ["removed += marks.size;", "$& console.log(grid);"],
);
const ONE_NEIGHBOUR = solution("frame-neighbours.js", ["has(x - 1, y, 1) && has", "has(x - 1, y, 1) || has"]);

test("a right solution passes, loads no runtime, and can be searched further", async ({ page }) => {
  const downloads = [];
  page.on("request", (request) => request.url().endsWith(".bin") && downloads.push(request.url()));
  expect(await check(page, solution("frame-neighbours.js"))).toMatch(/pass|partial/);
  await expect(page.locator("#puzzle")).toHaveValue("frame");
  const first = await passed(page);
  await page.click("#more");
  expect(await verdictOf(page)).toMatch(/pass|partial/);
  expect(await passed(page)).toBeGreaterThan(first);
  expect(downloads).toEqual([]);
  expect(page.url()).toMatch(/check\.html$/);
});

test("a wrong board solution shows its case, both answers, the rounds, its prints and its mistake", async ({
  page,
}) => {
  expect(await check(page, SKIPS_TOP)).toBe("wrong");
  expect((await playing(page)).input).toBe("AA\nBB\nBB\nAA");
  await expect(page.locator("#expected pre")).toHaveText("8");
  await expect(page.locator("#yours pre")).toHaveText("4");
  await expect(page.locator("#rounds pre")).toHaveText(["AA BB BB AA", ".. .. AA AA", ".. .. .. .."]);
  await expect(page.locator("#prints pre")).toContainText('["B", "B"]');
  await expect(page.locator("#diagnosis")).toContainText("The fall skips the top row");
  await page.click("#switch-language");
  await expect(page.locator("#diagnosis")).toContainText("맨 윗줄");

  await page.click("#comparison a");
  await expect(page.locator("#input")).toHaveValue("AA\nBB\nBB\nAA");
});

test("a wrong frame solution waits at the first command that differs", async ({ page }) => {
  expect(await check(page, ONE_NEIGHBOUR)).toBe("wrong");
  expect((await playing(page)).position).toBe(3);
  await expect(page.locator("#verdict")).toContainText("first differ at command 3, [1, 1, 1, 1]");
  await expect(page.locator("#yours mark")).toHaveText("[1,1,1]");
  await expect(page.locator("#yours")).toContainText("Extra in yours: beam at (1, 1)");
});

test("both samples are caught", async ({ page }) => {
  for (const [puzzle, mistake] of Object.entries({ blocks: "marker-letter", frame: "no-pillar-on-left-end" })) {
    await page.fill("#code", "");
    await page.selectOption("#puzzle", puzzle);
    await page.click("#sample");
    await expect(page.locator("#diagnosis")).toHaveAttribute("data-code", mistake, { timeout: PATIENCE });
  }
});

test("what the code returns, prints and throws stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  expect(await check(page, `function solution(m, n, board) { console.log("${markup}"); return "${markup}"; }`)).toBe(
    "wrong",
  );
  await expect(page.locator("#yours")).toContainText(markup);
  await expect(page.locator("#prints")).toContainText(markup);
  expect(await check(page, `function solution(m, n, board) {\n  throw new Error("${markup}");\n}`)).toBe("error");
  await expect(page.locator("#verdict")).toContainText(`Error: ${markup}Line 2`);
  await expect(page.locator("#result img")).toHaveCount(0);
});

test("empty and oversized code are refused, and kept", async ({ page }) => {
  expect(await check(page, " ")).toBe("error");
  await expect(page.locator("#verdict")).toContainText("Paste your solution first");
  const huge = "x".repeat(100_001);
  expect(await check(page, huge)).toBe("error");
  await expect(page.locator("#verdict")).toContainText("100,000 characters");
  await expect(page.locator("#code")).toHaveValue(huge);
});

test("Java: the file's report gives the picture and the diagnosis", async ({ page }) => {
  await submit(page, solution("frame-grids.java", ["has(x - 1, y, 1) && has", "has(x - 1, y, 1) || has"]));
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#java-save")]);
  expect(download.suggestedFilename()).toBe("Solution.java");
  await page.fill("#report", "All right");
  await expect(page.locator("#verdict")).toContainText("not a whole report");
  await page.fill("#report", runJava(fs.readFileSync(await download.path(), "utf8")));
  await expect(page.locator("#verdict")).toHaveAttribute("data-state", "wrong");
  await expect(page.locator("#diagnosis")).toContainText("one neighbour");
  expect((await playing(page)).position).toBe(3);
});

test("other languages get the cases as text", async ({ page }) => {
  await page.click("summary");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click('[data-format="txt"]')]);
  expect(fs.readFileSync(await download.path(), "utf8")).toMatch(/^\d{3}\n2 2\n[A-Z]{2}\n[A-Z]{2}\n[04]\n/);
});

for (const [colorScheme, code] of Object.entries({ light: SKIPS_TOP, dark: ONE_NEIGHBOUR })) {
  test(`by keyboard at 360 px, ${colorScheme}: it fits and passes an axe scan`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.fill("#code", code);
    await page.keyboard.press("Control+Enter");
    expect(await verdictOf(page)).toBe("wrong");
    await expect(page.locator("#verdict")).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("on a phone, the page scrolls to the counterexample", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await check(page, ONE_NEIGHBOUR)).toBe("wrong");
  await expect(page.locator("blockframe-player canvas")).toBeInViewport({ ratio: 0.9 });
});
