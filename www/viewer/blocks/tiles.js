// Blocks are stamped from small ready-made pictures, which is far quicker than shaping text for each.
import { contextOf, write } from "../draw/brush.js";
import { ALPHABET } from "./cells.js";

/** @import { Brush } from "../puzzle.js" */

/** For A to Z. Neighbouring letters, and the judge's eight, are far apart in hue. */
export const COLOURS = (
  "f49ab5 7fb2f5 7dd29b f7d060 b9a0f2 cfa984 62d0d0 f5917a c3dd6a d79be8 8fa3e8 e8c9a0 f1e277 " +
  "b8bec9 ffab76 ee8fd0 8cc7b0 f8b34a 9ccf6a 8fd3f0 f08a8a a0e6c8 d9c2f0 6fc3e8 e6d24f d98f9f"
)
  .split(" ")
  .map((hex) => `#${hex}`);
export const INK = "#1e2230";

/** @type {Map<string, ImageBitmap>} */
const stamps = new Map();

/**
 * @param {string} name
 * @param {number} size In device pixels.
 * @param {(ctx: CanvasRenderingContext2D) => void} draw
 */
function stamp(name, size, draw) {
  let bitmap = stamps.get(name + size);
  if (!bitmap) {
    if (stamps.size > 200) stamps.clear();
    const canvas = new OffscreenCanvas(size, size);
    draw(contextOf(canvas));
    bitmap = canvas.transferToImageBitmap();
    stamps.set(name + size, bitmap);
  }
  return bitmap;
}

/**
 * A block, one unit square.
 * @param {Brush} brush
 * @param {number} letter Its character code.
 * @param {number} gap The share of the cell left clear on each side.
 */
export function tile(brush, letter, gap) {
  const size = Math.round(brush.view.scale * brush.view.ratio);
  return stamp(`${letter} ${gap} ${brush.theme.font}`, size, (ctx) => {
    const inset = Math.round(size * gap);
    const side = size - Math.max(2 * inset, 1);
    ctx.fillStyle = COLOURS[letter - 65];
    ctx.roundRect(inset, inset, side, side, side * 0.16);
    ctx.fill();
    const share = brush.view.scale < 24 ? 0.78 : 0.5;
    write({ ...brush, ctx }, ALPHABET[letter - 65], inset + side / 2, inset + side * 0.54, INK, side * share);
  });
}

/**
 * The outline of a square, two units wide, with a margin for its stroke.
 * @param {Brush} brush
 */
export function ring({ view, theme }) {
  const unit = Math.round(view.scale * view.ratio);
  const margin = Math.ceil(unit / 8);
  return stamp(theme.text, 2 * (unit + margin), (ctx) => {
    ctx.strokeStyle = theme.text;
    ctx.lineWidth = Math.max(unit / 20, view.ratio * 1.25);
    ctx.roundRect(margin, margin, 2 * unit, 2 * unit, unit * 0.2);
    ctx.stroke();
  });
}
