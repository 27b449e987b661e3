// One image a slide, with the Markdown that shows them.
import { strToU8, zipSync } from "fflate";
import { makeCard } from "./card.js";
import { imagesMarkdown } from "./markdown.js";
import { RATIO, toPng } from "./png.js";
import { chooseSlides, thinnedTo } from "./reel.js";

/** @import { Made, Reel, Watch } from "./types.js" */

const MOST_IMAGES = 200;

/**
 * @param {Reel} reel
 * @param {Watch} watch
 * @param {string} [link] Where the images lead.
 * @returns {Promise<Made>}
 */
export async function makeZip(reel, { signal, onProgress }, link) {
  const slides = chooseSlides(reel, MOST_IMAGES);
  const card = makeCard(slides, reel);
  // Padded, so that a folder lists them in order.
  const digits = `${slides[slides.length - 1].number}`.length;
  const images = slides.map(({ number, alt }) => ({
    name: `${reel.name}-${`${number}`.padStart(digits, "0")}.png`,
    alt: `${reel.title}: ${alt}`,
  }));
  /** @type {import("fflate").Zippable} */
  const files = { [`${reel.name}.md`]: strToU8(`${imagesMarkdown(images, link)}\n`) };
  for (const [index, { name }] of images.entries()) {
    files[name] = new Uint8Array(await (await toPng(card.draw(index, RATIO))).arrayBuffer());
    signal.throwIfAborted();
    onProgress(index + 1, images.length);
  }
  // A PNG is compressed already.
  const blob = new Blob([zipSync(files, { level: 0 })], { type: "application/zip" });
  return { blob, name: `${reel.name}.zip`, images, thinned: thinnedTo(slides.length, reel, "images") };
}
