// A round as a picture. The cells are the board at the start of the round; the phase and `t` do the rest.
import { easeOut, onCanvas, outline, stretch, toPixels, visibleBox, write } from "../draw/brush.js";
import { clamp } from "../numbers.js";
import { cellBox } from "./cells.js";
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
 * @param {(at: number, row: number, col: number) => void} visit
 */
export function eachBlock({ view }, { width, height, letters, drops }, fallen, visit) {
  const [left, top, right, bottom] = visibleBox(view);
  for (let col = Math.max(0, Math.floor(left) - 1); col < Math.min(width, right); col++) {
    for (let row = Math.max(0, Math.floor(top - fallen)); row < Math.min(height, bottom + 1); row++) {
      const at = col * height + row;
      const now = row + Math.min(drops[at], fallen);
      if (letters[at] && now > top - 1 && now < bottom + 1) visit(at, now, col);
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
  eachBlock(brush, grid, look.fallen, (at, row, col) => {
    const alpha = grid.covers[at] ? look.goes : look.stays;
    if (!alpha) return;
    const size = grid.covers[at] ? scale * alpha : scale;
    const inset = (scale - size) / 2;
    tiles[grid.letters[at]] ??= tile(brush, grid.letters[at], gap);
    if (ctx.globalAlpha !== alpha) ctx.globalAlpha = alpha;
    const top = Math.round((y + row * scale) * ratio) / ratio;
    ctx.drawImage(tiles[grid.letters[at]], x + col * scale + inset, top + inset, size, size);
  });
  if (look.rings) {
    const stamp = ring(brush);
    const size = stamp.width / ratio;
    ctx.globalAlpha = look.rings;
    eachBlock(brush, grid, 0, (at, row, col) => {
      if (grid.corners[at])
        ctx.drawImage(stamp, x + (col + 1) * scale - size / 2, y + (row + 1) * scale - size / 2, size, size);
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
  eachBlock(brush, grid, look.fallen, (at, row, col) => {
    if (grid.covers[at] && phase === "match") {
      ctx.globalAlpha = t;
      if (grid.covers[at] > 1) badge(brush, `×${grid.covers[at]}`, row, col);
    } else if (grid.covers[at] && phase === "clear") {
      ctx.globalAlpha = t * 0.7;
      outline(brush, cellBox([row, col]), theme.muted, { pad: -view.scale * 0.08, dashed: true, weight: 1.5 });
    } else if (grid.drops[at] && phase === "fall") {
      ctx.globalAlpha = t;
      badge(brush, `↓${grid.drops[at]}`, row, col);
    }
  });
  ctx.globalAlpha = 1;
}

/** @type {Uint32Array | undefined} */
let opaque;

/**
 * @param {Brush} brush
 * @param {Look} look
 * @param {(staying: Uint32Array, going: Uint32Array, fallen: number) => ImageData} overview Rust's painter.
 */
export function paintOverview(brush, look, overview) {
  opaque ??= toPixels(COLOURS);
  const colours = opaque;
  // Without outlines, dimming alone has to set the squares apart.
  const faded = (/** @type {number} */ alpha) => colours.map((pixel) => (pixel & 0xffffff) | ((alpha * 255) << 24));
  const image = overview(faded(look.stays ** 2), faded(look.goes), Math.round(look.fallen));
  stretch(brush, image, [0, 0, image.width, image.height]);
}
