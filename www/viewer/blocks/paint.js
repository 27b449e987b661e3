// A round as a picture. The cells are the board at the start of the round; the phase and `t` do the rest.
import { easeOut, onCanvas, outline, stretch, toPixels, visibleBox, write } from "../draw/brush.js";
import { clamp } from "../numbers.js";
import { BOTTOM_LEFT, cellBox, DROP_SHIFT, GOES, LETTER } from "./cells.js";
import { COLOURS, INK, ring, tile } from "./tiles.js";

/** @import { Brush } from "../puzzle.js" */
/** @import { Grid } from "./cells.js" */
/** @typedef {"start" | "match" | "clear" | "fall"} Phase */
/**
 * @typedef {object} Look
 * @property {number} stays The opacity of blocks that outlast the round.
 * @property {number} goes The opacity, and the size, of blocks that vanish.
 * @property {number} rings The opacity of the squares' outlines.
 * @property {number} fallen How far a block has fallen, unless it has landed.
 */

/** With smaller cells, in CSS pixels, Rust paints an overview. */
export const MIN_TILE = 7;
const MIN_BADGE = 30;
const DIM = 0.46;

/** @type {Look} */
export const STILL = { stays: 1, goes: 1, rings: 0, fallen: 0 };

/**
 * Each phase starts as the one before it ends, so playback is seamless in both directions.
 * @param {Phase} phase
 * @param {number} t
 * @param {number} farthest The round's longest fall.
 * @returns {Look}
 */
export function lookOf(phase, t, farthest) {
  const eased = easeOut(t);
  if (phase === "match") return { ...STILL, stays: 1 - (1 - DIM) * eased, rings: eased };
  if (phase === "clear") return { ...STILL, stays: DIM + (1 - DIM) * t, goes: 1 - t * t, rings: 1 - eased };
  return phase === "fall" ? { ...STILL, goes: 0, fallen: farthest * t * t } : STILL;
}

/**
 * @param {Brush} brush
 * @param {{ width: number, height: number }} size
 */
export function paintTray({ ctx, view, theme }, { width, height }) {
  ctx.globalAlpha = 0.35;
  ctx.fillStyle = theme.line;
  ctx.beginPath();
  ctx.roundRect(...onCanvas(view, [0, 0, width, height]), view.scale * 0.2);
  ctx.fill();
  ctx.globalAlpha = 1;
}

/**
 * Visits the blocks in sight, and those above that can fall into it.
 * @param {Brush} brush
 * @param {Grid} grid
 * @param {number} fallen
 * @param {(cell: number, row: number, col: number) => void} visit
 */
export function eachBlock({ view }, { width, height, cells }, fallen, visit) {
  const [left, top, right, bottom] = visibleBox(view);
  for (let col = Math.max(0, Math.floor(left) - 1); col < Math.min(width, right); col++) {
    for (let row = Math.max(0, Math.floor(top - fallen)); row < Math.min(height, bottom + 1); row++) {
      const cell = cells[col * height + row];
      const now = row + Math.min(cell >> DROP_SHIFT, fallen);
      if (cell && now > top - 1 && now < bottom + 1) visit(cell, now, col);
    }
  }
}

/**
 * @param {Brush} brush
 * @param {Grid} grid
 * @param {Look} look
 */
export function paintTiles(brush, grid, look, gap = 0.06) {
  const { ctx, view } = brush;
  const { x, y, scale, ratio } = view;
  /** @type {ImageBitmap[]} */
  const tiles = [];
  eachBlock(brush, grid, look.fallen, (cell, row, col) => {
    const alpha = cell & GOES ? look.goes : look.stays;
    if (!alpha) return;
    const size = cell & GOES ? scale * alpha : scale;
    const inset = (scale - size) / 2;
    tiles[cell & LETTER] ??= tile(brush, cell & LETTER, gap);
    if (ctx.globalAlpha !== alpha) ctx.globalAlpha = alpha;
    const top = Math.round((y + row * scale) * ratio) / ratio;
    ctx.drawImage(tiles[cell & LETTER], x + col * scale + inset, top + inset, size, size);
  });
  if (look.rings) {
    const stamp = ring(brush);
    const size = stamp.width / ratio;
    ctx.globalAlpha = look.rings;
    eachBlock(brush, grid, 0, (cell, row, col) => {
      if (cell & BOTTOM_LEFT)
        ctx.drawImage(stamp, x + (col + 1) * scale - size / 2, y + row * scale - size / 2, size, size);
    });
  }
  ctx.globalAlpha = 1;
}

/**
 * Small text in a block's lower right corner.
 * @param {Brush} brush
 * @param {string} text
 * @param {number} row
 * @param {number} col
 */
function badge(brush, text, row, col) {
  const { x, y, scale } = brush.view;
  write(brush, text, x + (col + 0.74) * scale, y + (row + 0.8) * scale, INK, clamp(scale * 0.19, 8, 14));
}

/**
 * What explains a phase: blocks shared by squares, the holes left, and how far blocks fell.
 * @param {Brush} brush
 * @param {Grid} grid
 * @param {Phase} phase
 * @param {number} t
 * @param {Look} look
 */
export function paintReasons(brush, grid, phase, t, look) {
  const { ctx, view, theme } = brush;
  if (view.scale < MIN_BADGE) return;
  const { cells, height } = grid;
  eachBlock(brush, grid, look.fallen, (cell, row, col) => {
    if (cell & GOES && phase === "match") {
      const at = col * height + row;
      const around = row + 1 < height ? [at, at + 1, at - height, at + 1 - height] : [at, at - height];
      const squares = around.filter((index) => cells[index] & BOTTOM_LEFT).length;
      ctx.globalAlpha = t;
      if (squares > 1) badge(brush, `×${squares}`, row, col);
    } else if (cell & GOES && phase === "clear") {
      ctx.globalAlpha = t * 0.7;
      outline(brush, cellBox([row, col]), theme.muted, { pad: -view.scale * 0.08, dashed: true, weight: 1.5 });
    } else if (cell >> DROP_SHIFT && phase === "fall") {
      ctx.globalAlpha = t;
      badge(brush, `↓${cell >> DROP_SHIFT}`, row, col);
    }
  });
  ctx.globalAlpha = 1;
}

/** @type {Uint32Array | undefined} */
let opaque;

/**
 * @param {Brush} brush
 * @param {Look} look
 * @param {(colours: Uint32Array, fallen: number) => ImageData} overview Rust's painter.
 */
export function paintOverview(brush, look, overview) {
  opaque ??= toPixels(COLOURS);
  const colours = new Uint32Array(2 * GOES);
  opaque.forEach((pixel, index) => {
    // Without outlines, dimming alone has to set the squares apart.
    colours[index + 1] = (pixel & 0xffffff) | ((look.stays ** 2 * 255) << 24);
    colours[GOES + index + 1] = (pixel & 0xffffff) | ((look.goes * 255) << 24);
  });
  const image = overview(colours, Math.round(look.fallen));
  stretch(brush, image, [0, 0, image.width, image.height]);
}
