// Working the share panel as an author does.
import fs from "node:fs";
import { expect } from "@playwright/test";
import { allReady } from "./blog.js";

export async function openPanel(page, text, step = 0) {
  await page.goto("./");
  await allReady(page);
  const player = page.locator("blockframe-player").first();
  const before = await player.evaluate((element) => element.input);
  await page.locator("#input").fill(text);
  if (!text.includes("TTTANT")) await expect.poll(() => player.evaluate((element) => element.input)).not.toBe(before);
  await player.evaluate((element, position) => element.seek(position), step);
  await page.locator("#share").click();
  const panel = page.getByRole("dialog");
  await expect(panel).toBeVisible();
  return panel;
}

export async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 0 }), page.locator(button).click()]);
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
}

/** The same rows every time, of `letters` in no pattern. */
export function noise(size, letters) {
  let state = 1;
  const letter = () => {
    state = (state * 48271) % 0x7fffffff;
    return letters[state % letters.length];
  };
  return Array.from({ length: size }, () => Array.from({ length: size }, letter).join("")).join("\n");
}
