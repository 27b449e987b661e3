// Working the share panel as an author does.
import fs from "node:fs";
import { expect } from "@playwright/test";
import { allReady } from "./blog.js";

/** Opens the panel on a case, and answers its question. */
export async function openPanel(page, text, { step = 0, to = "velog" } = {}) {
  await page.goto("./");
  await allReady(page);
  const player = page.locator("blockframe-player").first();
  await page.locator("#input").fill(text);
  const signs = (input) => input.replace(/solution|[^A-Z\d]/g, "");
  await expect.poll(async () => signs(await player.evaluate((element) => element.input))).toBe(signs(text));
  await player.evaluate((element, position) => element.seek(position), step);
  await page.locator("#share").click();
  const panel = page.getByRole("dialog");
  await expect(panel).toBeVisible();
  if (to) await panel.locator(`#share-destinations [value=${to}]`).click();
  return panel;
}

export const previewIn = (page) => page.locator("dialog blockframe-player");

export const seekPreview = (page, position) => previewIn(page).evaluate((preview, at) => preview.seek(at), position);

export async function chooseOutput(page, output) {
  const button = page.locator(`#share-outputs [value=${output}]`);
  if (await button.isHidden()) await page.locator("#share-others summary").click();
  await button.click();
}

/** The text of a field that is offered for copying. */
export async function textOf(page, name) {
  await expect(page.locator(`#share-${name}`)).toBeVisible();
  return page.locator(`#share-${name}`).inputValue();
}

/** From now on, notes all that is written on any canvas. The function that it gives takes the notes. */
export async function watchLettering(page) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.lettered = [];
    CanvasRenderingContext2D.prototype.fillText = function (...call) {
      window.lettered.push(call[0]);
      fillText.apply(this, call);
    };
  });
  return () => page.evaluate(() => window.lettered.splice(0).join(" ").replace(/\s+/g, " "));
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
