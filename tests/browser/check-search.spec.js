// The verdicts that need a real clock, or Python.
import { expect, test } from "@playwright/test";
import { solution } from "../solutions/index.js";
import { check, PATIENCE } from "../solutions/page.js";

test.describe.configure({ timeout: PATIENCE });
test.beforeEach(({ page }) => page.goto("check.html"));

test("a large case that hangs among quick ones is slow, with its input", async ({ page }) => {
  expect(await check(page, solution("hangs-past-256.py"))).toBe("slow");
  await expect(page.locator("#verdict")).toContainText("10 s");
  expect(Number(await page.textContent("#expected pre"))).toBeGreaterThan(256);
});

test("falls that go wrong in different ways get their own names", async ({ page }) => {
  const names = { "top-row-left-behind.py": "top-row-left-behind", "one-sweep-fall.py": "upper-blocks-hang" };
  for (const [name, code] of Object.entries(names)) {
    expect(await check(page, solution(name))).toBe("wrong");
    await expect(page.locator("#diagnosis")).toHaveAttribute("data-code", code);
  }
});

test("mending either of two bugs that fail alike lowers the count", async ({ page }) => {
  const failed = async (...edits) => {
    expect(await check(page, solution("elif-and-right-edge.py", ...edits))).toBe("wrong");
    return Number((await page.textContent("#tally")).match(/\d+/)[0]);
  };
  const both = await failed();
  expect(await failed(["elif beam", "if beam"])).toBeLessThan(both);
  expect(await failed(["min(n, x + 2)", "min(n + 1, x + 2)"])).toBeLessThan(both);
});
