// When a puzzle's parts are smaller than a few pixels, Rust paints a pixel for each.
import { h } from "../dom.js";
import { contextOf, onCanvas } from "./brush.js";

/** @import { Box, Easel } from "./types.js" */

/** @type {HTMLCanvasElement | undefined} */
let scratch;

/**
 * CSS colours as the pixels that Rust paints with.
 * @param {string[]} colours
 */
export function toPixels(colours) {
  const ctx = contextOf(h("canvas", { width: colours.length, height: 1 }));
  colours.forEach((colour, index) => {
    ctx.fillStyle = colour;
    ctx.fillRect(index, 0, 1, 1);
  });
  return new Uint32Array(ctx.getImageData(0, 0, colours.length, 1).data.buffer);
}

/**
 * Stretches an overview from Rust over a box.
 * @param {Easel} easel
 * @param {ImageData} image
 * @param {Box} box
 */
export function stretch({ ctx, view }, image, box) {
  scratch ??= h("canvas");
  if (scratch.width !== image.width || scratch.height !== image.height) {
    Object.assign(scratch, { width: image.width, height: image.height });
  }
  contextOf(scratch).putImageData(image, 0, 0);
  ctx.imageSmoothingEnabled = view.scale * view.ratio < 1;
  ctx.drawImage(scratch, ...onCanvas(view, box));
  ctx.imageSmoothingEnabled = true;
}
