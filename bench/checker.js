// The checker, from click to verdict: files are cached, but each run is the first on its page.
import { solution } from "../tests/solutions/index.js";
import { verdictOf } from "../tests/solutions/page.js";

const RUNS = [
  ["JavaScript, right (frame, list scan)", 2, solution("frame-list.js")],
  ["JavaScript, wrong (blocks)", 2, solution("blocks-marks.js", ["r >= 0; r--", "r > 0; r--"])],
  ["Python, right (blocks)", 10, solution("blocks-columns.py")],
  ["Python, right (frame, list scan)", 10, solution("frame-textbook.py")],
  ["Python, wrong (frame)", 10, solution("frame-textbook.py", [" or [x, y, 1] in pieces", ""])],
  ["C++, right (frame, bits/stdc++.h)", 30, solution("frame-set.cpp")],
  ["C++, wrong (blocks, compiled three times)", 30, solution("blocks-globals.cpp").replaceAll("' '", "'X'")],
];

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} baseURL
 * @returns {Promise<[label: string, figure: string][]>}
 */
export async function measureChecker(browser, baseURL) {
  const context = await browser.newContext({ baseURL, locale: "en-US" });
  const page = await context.newPage();
  await page.goto("check.html");
  await page.evaluate(async () => {
    const index = await (await fetch("runtimes/index.json")).json();
    for (const { address } of Object.values(index).flat()) await (await fetch(`runtimes/${address}`)).arrayBuffer();
  });
  const rows = [];
  for (const [label, target, code] of RUNS) {
    await page.goto("check.html");
    await page.fill("#code", code);
    const start = performance.now();
    await page.click("#run");
    const state = await verdictOf(page);
    const seconds = (performance.now() - start) / 1000;
    rows.push([label, `${seconds.toFixed(1)} s, ${state} (target ${target} s)`]);
  }
  await context.close();
  return rows;
}
