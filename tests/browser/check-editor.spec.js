// The checker's editor, and the code in it that must never be lost.
import { expect, test } from "@playwright/test";
import { solution } from "../solutions/index.js";
import { check, PATIENCE, submit } from "../solutions/page.js";

test.describe.configure({ timeout: PATIENCE });
test.use({ actionTimeout: 30_000 });
test.beforeEach(({ page }) => page.goto("check.html"));

const FIRST = solution("blocks-marks.js");
const SECOND = solution("frame-textbook.py");
const earlier = (page) => page.locator("#earlier .chip");

test("typing is coloured, indented and mirrored in #code, and the keyboard can leave", async ({ page }) => {
  await page.selectOption("#language", "python");
  await page.click(".cm-content");
  await page.keyboard.type("def solution(m, n, board):\nreturn 0 # ");
  const keyboard = await page.context().newCDPSession(page);
  for (const text of ["ㅂ", "브", "블"]) {
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  await keyboard.send("Input.insertText", { text: "블록" });
  await expect(page.locator("#code")).toHaveValue("def solution(m, n, board):\n    return 0 # 블록");
  await expect(page.locator(".cm-content .keyword")).toHaveText(["def", "return"]);
  await page.keyboard.press("Tab");
  await expect(page.locator("#code")).toHaveValue(/\n {8}return/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator(".cm-content")).not.toBeFocused();
  await expect(earlier(page)).toHaveCount(0);
});

test("an error far down is marked and scrolled to", async ({ page }) => {
  expect(await check(page, `${"// filler\n".repeat(150)}function solution(m, n, board) {\n  return 1 +;\n}`)).toBe(
    "error",
  );
  await expect(page.locator(".cm-line.faulty")).toHaveText("  return 1 +;");
  await expect(page.locator(".cm-lintRange-error")).toBeInViewport();
  await page.getByRole("button", { name: "Line 152" }).click();
  await page.keyboard.type(" // here");
  await expect(page.locator("#code")).toHaveValue(/return 1 \+; \/\/ here\n/);
});

test("code that is pasted over comes back with one tap, after a reload too, and can be cleared", async ({ page }) => {
  await page.fill("#code", FIRST);
  await page.click(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText("oops");
  await expect(page.locator("#code")).toHaveValue("oops");
  await page.reload();
  await earlier(page).click();
  await expect(page.locator("#code")).toHaveValue(FIRST);
  await expect(earlier(page).first()).toContainText("oops");
  await page.getByRole("button", { name: "Clear the list" }).click();
  await page.reload();
  await expect(earlier(page)).toHaveCount(0);
});

test("the sample keeps the code that it replaces", async ({ page }) => {
  await page.fill("#code", SECOND);
  await page.click("#sample");
  await expect(page.locator("#language")).toHaveValue("javascript");
  await expect(earlier(page)).toContainText(/^Python, \d+ lines/);
  await earlier(page).click();
  await expect(page.locator("#code")).toHaveValue(SECOND);
  await expect(page.locator("#language")).toHaveValue("python");
});

test("code from the main page keeps the draft that it replaces", async ({ page }) => {
  await page.fill("#code", FIRST);
  await page.evaluate((code) => sessionStorage.setItem("blockframe:handover", JSON.stringify(code)), SECOND);
  await page.reload();
  await expect(page.locator("#code")).toHaveValue(SECOND);
  await expect(page.locator("#puzzle")).toHaveValue("frame");
  await earlier(page).click();
  await expect(page.locator("#code")).toHaveValue(FIRST);
});

test("two tabs keep each other's code, and a run in one is no crash in the other", async ({ page, context }) => {
  const stalls = solution("blocks-marks.js", ["let removed = 0;", "$& while (m > 8) {}"]);
  const other = await context.newPage();
  await other.goto("check.html");
  await other.fill("#code", SECOND);
  await submit(page, stalls);
  await expect(earlier(page)).toHaveCount(1);
  await other.reload();
  await expect(other.locator("#code")).toHaveValue(SECOND);
  await other.locator("#player").evaluate((player) => player.ready);
  await expect(page.locator("#verdict")).toHaveAttribute("data-state", "running");
  await expect(other.locator("#restored")).toBeHidden();
});

test("a draft of the first release opens whole", async ({ page }) => {
  await page.evaluate((code) => {
    const draft = { code, puzzle: "blocks", language: "cpp" };
    for (const [name, value] of Object.entries(draft))
      localStorage.setItem(`blockframe:check-${name}`, JSON.stringify(value));
  }, SECOND);
  await page.reload();
  await expect(page.locator("#code")).toHaveValue(SECOND);
  await expect(page.locator("#puzzle")).toHaveValue("blocks");
  await expect(page.locator("#language")).toHaveValue("cpp");
});

test("code pasted before the script loads gets its language, and keeps the draft", async ({ page }) => {
  await page.fill("#code", FIRST);
  let openGate;
  const gate = new Promise((resolve) => {
    openGate = resolve;
  });
  await page.route("**/*.js", (route) => gate.then(() => route.continue()));
  await page.goto("check.html", { waitUntil: "commit" });
  await page.fill("#code", SECOND);
  openGate();
  await expect(page.locator("#language")).toHaveValue("python");
  await expect(page.locator(".cm-content")).toContainText("def solution");
  await expect(earlier(page)).toHaveCount(1);
});
