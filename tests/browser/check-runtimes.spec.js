// Python and C++ in the real sandbox.
import { expect, test } from "@playwright/test";
import { solution } from "../solutions/index.js";
import { check, PATIENCE } from "../solutions/page.js";

test.describe.configure({ timeout: 2 * PATIENCE });
test.beforeEach(({ page }) => page.goto("check.html"));

/** A busy machine may run out of time on the large cases, but not on the hundreds of small ones. */
async function expectRight(page, code) {
  expect(await check(page, code)).toMatch(/^(pass|partial)$/);
  const [passed] = (await page.textContent("#verdict")).match(/[\d,]+(?= cases)/);
  expect(Number(passed.replaceAll(",", ""))).toBeGreaterThan(300);
}

const python = (body) => `def solution(m, n, board):\n${body.replace(/^/gm, "    ")}`;

test("Python: right solutions pass, with their tests skipped", async ({ page, baseURL }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await expectRight(page, solution("blocks-columns.py"));
  await expect(page.locator("#notes")).toContainText("line 25, 26, 27");
  await expect(page.locator("#runtime")).toContainText(/\d\.\d MB/);
  await expectRight(page, solution("frame-tuples.py").replaceAll("    ", "\u00a0 \u00a0 "));
  await expect(page.locator("#notes")).toContainText("“build” was called");
  expect(requests.filter((url) => !url.startsWith(baseURL) && !/^(blob|data):/.test(url))).toEqual([]);
  expect(requests.filter((url) => url.includes("runtimes/cpp"))).toEqual([]);
});

test("Python: a right solution that is slow on large cases is partial", async ({ page }) => {
  const stalls = ["    pieces = []\n", "$&    while len(build_frame) == 1000: pass\n"];
  expect(await check(page, solution("frame-textbook.py", stalls))).toBe("partial");
  await expect(page.locator("#more")).toBeVisible();
});

test("Python: a wrong rule is named, though it also makes later removals crash", async ({ page }) => {
  expect(await check(page, solution("frame-textbook.py", [" or [x, y, 1] in pieces", ""]))).toBe("wrong");
  await expect(page.locator("#diagnosis")).toContainText("left end");
});

test("Python: a crash has its line, its input and its prints", async ({ page }) => {
  expect(await check(page, python('print("size", m, n)\nreturn m // 0'))).toBe("error");
  await expect(page.locator("#verdict")).toContainText("ZeroDivisionError");
  await expect(page.locator("#verdict")).toContainText("Line 3");
  await expect(page.locator("#prints pre")).toHaveText("size 2 2");
});

test("Python: what is unsupported is named, and memory is capped", async ({ page }) => {
  const messages = {
    [`import numpy as np\n${python("return 0")}`]: /“numpy” is not supported.*Line 1/,
    [python("try:\n    return int(input())\nexcept Exception:\n    return 0")]: /input\(\).*not supported.*Line 3/,
    [python("return len(bytearray(900_000_000))")]: /MemoryError/,
    [`import sys\nsys.setrecursionlimit(10**9)\n${python("return solution(m, n, board)")}`]: /RecursionError.*Line 4/,
    [python("return (1\n")]: /syntax error.*Line 2/,
  };
  for (const [code, message] of Object.entries(messages)) {
    expect(await check(page, code)).toBe("error");
    await expect(page.locator("#verdict")).toContainText(message);
  }
});

test("C++: a solution with bits/stdc++.h and its own main passes", async ({ page }) => {
  await expectRight(page, solution("frame-set.cpp"));
  await expect(page.locator("#notes")).toContainText("main");
});

test("C++: globals are fresh, library names give way, and a mistake is named", async ({ page }) => {
  expect(await check(page, solution("blocks-globals.cpp").replaceAll("' '", "'X'"))).toBe("wrong");
  await expect(page.locator("#diagnosis")).toContainText("The letter X");
});

test("C++: an index past the right edge has its line", async ({ page }) => {
  const overruns = ["        flip();", "        vector<int> height(n);\n        height[piece[0]]++;\n$&"];
  expect(await check(page, solution("frame-set.cpp", overruns))).toBe("error");
  await expect(page.locator("#verdict")).toContainText(/index out of bounds.*Line 22 height/);
  await expect(page.locator("#failing-input")).toContainText("[5,0,0,1]");
});

test("C++: a compile error has its line", async ({ page }) => {
  expect(
    await check(page, "#include <vector>\nint solution(int m, int n, std::vector<std::string> b) {\n  return 0\n}"),
  ).toBe("error");
  await expect(page.locator("#verdict")).toContainText(/expected ';'[\s\S]*Line 3/);
});

test("a site without a runtime says so", async ({ page }) => {
  await page.route("**/runtimes/index.json", (route) => route.fulfill({ json: {} }));
  expect(await check(page, solution("frame-set.cpp"))).toBe("error");
  await expect(page.locator("#runtime")).toContainText("deployed without the C++ compiler");
  await expect(page.locator("#verdict")).toContainText("deployed without the C++ compiler");
});
