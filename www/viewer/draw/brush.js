// Strokes that every puzzle's painter uses. Boxes and points are in the puzzle's units.
import { h } from "../dom.js";
import { clamp } from "../numbers.js";
import { MARGIN } from "./camera.js";

/** @import { Box, Brush, View } from "../puzzle.js" */

/** @param {number} t */
export const easeOut = (t) => 1 - (1 - t) ** 3;

/** @param {{ getContext(kind: "2d"): unknown }} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * A box as x, y, width and height on the canvas, grown by `pad` pixels.
 * @param {View} view
 * @param {Box} box
 * @returns {[number, number, number, number]}
 */
export const onCanvas = ({ x, y, scale }, [left, top, right, bottom], pad = 0) => [
  x + left * scale - pad,
  y + top * scale - pad,
  (right - left) * scale + 2 * pad,
  (bottom - top) * scale + 2 * pad,
];

/**
 * @param {View} view
 * @returns {Box}
 */
export const visibleBox = ({ x, y, scale, width, height }) => [
  -x / scale,
  -y / scale,
  (width - x) / scale,
  (height - y) / scale,
];

/**
 * @param {View} view
 * @param {Box} box
 */
export function isVisible(view, box) {
  const [x, y, width, height] = onCanvas(view, box, 8);
  return x + width > 0 && y + height > 0 && x < view.width && y < view.height;
}

/**
 * A rounded outline.
 * @param {Brush} brush
 * @param {Box} box
 * @param {string} colour
 * @param {{ pad?: number, dashed?: boolean, weight?: number }} [style]
 */
export function outline({ ctx, view }, box, colour, { pad = 0, dashed, weight = clamp(view.scale / 18, 1.5, 3) } = {}) {
  // Dashing a far-off shape can take for ever.
  if (!isVisible(view, box)) return;
  ctx.strokeStyle = colour;
  ctx.lineWidth = weight;
  ctx.setLineDash(dashed ? [weight * 2.5, weight * 2] : []);
  ctx.beginPath();
  ctx.roundRect(...onCanvas(view, box, pad), Math.max(view.scale * 0.16, pad));
  ctx.stroke();
  ctx.setLineDash([]);
}

/**
 * Centred text at a point of the canvas.
 * @param {Brush} brush
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} colour
 * @param {number} size
 */
export function write({ ctx, theme }, text, x, y, colour, size, weight = 700) {
  ctx.font = `${weight} ${size}px ${theme.font}`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y);
}

/**
 * Numbers along an edge of the puzzle, or of the canvas once that edge is out of sight.
 * @param {Brush} brush
 * @param {"left" | "top" | "bottom"} side
 * @param {number} edge Where the puzzle's edge is.
 * @param {number} last The numbers are 0 to this.
 * @param {(index: number) => number} place Where a number belongs along the axis.
 */
export function axis(brush, side, edge, last, place) {
  const { ctx, view, theme } = brush;
  const upright = side === "left";
  const every =
    [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * view.scale >= (upright && step < 2 ? 16 : 25)) ?? 500;
  const band = upright ? MARGIN.side : MARGIN.end;
  const length = upright ? view.height : view.width;
  const at = (upright ? view.x : view.y) + edge * view.scale;
  const start = side === "bottom" ? Math.min(at, view.height - band) : Math.max(at - band, 0);
  ctx.fillStyle = theme.background;
  if (upright && at < band - 1) ctx.fillRect(0, 0, band, length);
  else if (!upright && (side === "top" ? at < band - 1 : at > start + 6)) ctx.fillRect(0, start, length, band);
  for (let index = 0; index <= last; index += every) {
    const along = (upright ? view.y : view.x) + place(index) * view.scale;
    if (along < (upright ? 6 : MARGIN.side) || along > length - 6) continue;
    const text = `${index}`;
    const across = start + band / 2;
    const [x, y] = upright ? [across, along] : [Math.min(along, length - 3.5 * text.length), across];
    write(brush, text, x, y, theme.muted, 12, 400);
  }
}

/** Draws the labels that painters asked for, each beside its box and clear of the rest. @param {Brush} brush */
export function placeLabels(brush) {
  const { ctx, view, theme } = brush;
  const labels = brush.labels.filter(([, , box]) => isVisible(view, box));
  const taken = labels.map(([, , box]) => onCanvas(view, box, 3));
  for (const [text, colour, box] of labels) {
    ctx.font = `700 13px ${theme.font}`;
    const width = ctx.measureText(text).width + 12;
    const [x, y, across, down] = onCanvas(view, box, 11);
    const [middleX, middleY] = [x + (across - width) / 2, y + down / 2 - 10];
    const above = [middleX, y - 20];
    const beside = [
      [x + across, middleY],
      [x - width, middleY],
    ];
    const below = [middleX, y + down];
    const options = [...(down > across ? [...beside, above, below] : [above, below, ...beside]), [middleX, y - 44]].map(
      ([left, top]) => [clamp(left, 0, view.width - width), clamp(top, 0, view.height - 20)],
    );
    const [left, top] =
      options.find(([l, t]) => taken.every(([a, b, w, d]) => l > a + w || a > l + width || t > b + d || b > t + 20)) ??
      options[0];
    taken.push([left, top, width, 20]);
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.roundRect(left, top, width, 20, 6);
    ctx.fill();
    write(brush, text, left + width / 2, top + 10.5, theme.background, 13);
  }
}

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
 * @param {Brush} brush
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
