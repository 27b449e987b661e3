// One still image: a slide, or several side by side.
import { h } from "../../viewer/dom.js";
import { makeCard, readableContext } from "./card.js";
import { chooseSlides, thinnedTo } from "./reel.js";

/** @import { Made, Reel, Slide } from "./types.js" */

export const MOST_SIDE_BY_SIDE = 12;
/** Sharp on the screens that most readers have. */
export const RATIO = 2;
/** What iOS allows a canvas. */
const MAX_PIXELS = 2 ** 24;
/** Any wider, and a blog's column would shrink the text past reading. */
const WIDEST = 1400;
/** Match, clear and fall belong in one row, however wide. */
const ONE_ROW = 3;
const GAP = 10;

/**
 * Slides in rows, read as text is.
 * @param {Slide[]} slides
 * @param {Reel} reel
 */
export function drawSheet(slides, reel) {
  const card = makeCard(slides, reel, slides.length > 1 ? "below" : "beside");
  const fitting = Math.max(2, Math.floor(WIDEST / card.width));
  const rows = slides.length <= ONE_ROW ? 1 : Math.ceil(slides.length / fitting);
  const columns = Math.ceil(slides.length / rows);
  const [across, down] = [card.width + GAP, card.height + GAP];
  const [width, height] = [columns * across - GAP, rows * down - GAP];
  const ratio = width * height * RATIO ** 2 > MAX_PIXELS ? 1 : RATIO;
  const canvas = h("canvas", { width: width * ratio, height: height * ratio });
  const ctx = readableContext(canvas);
  ctx.fillStyle = card.theme.background;
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  for (const index of slides.keys()) {
    const [x, y] = [(index % columns) * across, Math.floor(index / columns) * down];
    ctx.drawImage(card.draw(index, ratio), x * ratio, y * ratio);
  }
  return canvas;
}

/** @type {(canvas: HTMLCanvasElement) => Promise<Blob>} */
export const toPng = (canvas) =>
  new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The canvas gave no image."))), "image/png");
  });

/**
 * @param {Reel} reel
 * @returns {Promise<Made>}
 */
export async function makePng(reel) {
  const slides = chooseSlides(reel, MOST_SIDE_BY_SIDE);
  const name = `${reel.name}.png`;
  const alt = `${reel.title}: ${slides.map(({ alt }) => alt).join(" → ")}`;
  const blob = await toPng(drawSheet(slides, reel));
  return { blob, name, images: [{ name, alt }], thinned: thinnedTo(slides.length, reel, "images") };
}
