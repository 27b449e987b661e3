// The wall, its pieces, and what explains a command.
import { easeOut, isVisible, onCanvas, outline, visibleBox } from "../draw/brush.js";
import { clamp } from "../numbers.js";
import { pieceBox, piecesOf } from "./pieces.js";
import { WORDS } from "./words.js";

/** @import { Brush, View } from "../puzzle.js" */
/** @import { FrameEvent } from "../types/index.js" */
/** @typedef {ArrayLike<number>} AnyPiece */

/** With a smaller unit, in CSS pixels, Rust paints an overview. */
export const MIN_UNIT = 2.5;
/** With a smaller unit, pieces are plain bars without joints. */
const MIN_DETAIL = 18;
export const DIM = 0.62;

/** @param {View} view */
const thickness = ({ scale }) => clamp(scale * 0.15, 1.5, 13);

/** @param {View} view */
export const floorDepth = (view) => Math.max(thickness(view), 4) / view.scale;

/** @type {(brush: Brush, piece: AnyPiece) => string} */
const colourOf = ({ theme }, piece) => (piece[2] ? theme.beam : theme.pillar);

/**
 * The grid and the floor.
 * @param {Brush} brush
 * @param {number} n
 */
export function paintWall({ ctx, view, theme }, n) {
  const every = [1, 5, 10, 50].find((step) => step * view.scale >= 9) ?? 100;
  const [x, y, side] = onCanvas(view, [0, -n, n, 0]);
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const [right, bottom] = [Math.min(x + side, view.width), Math.min(y + side, view.height)];
  ctx.fillStyle = theme.line;
  for (let index = 0; index < n + every; index += every) {
    const along = Math.min(index, n) * view.scale;
    ctx.fillRect(Math.floor(x + along), top, 1, bottom - top);
    ctx.fillRect(left, Math.floor(y + side - along), right - left, 1);
  }
  ctx.globalAlpha = 0.45;
  ctx.fillStyle = theme.muted;
  ctx.fillRect(left - 8, y + side, right - left + 16, floorDepth(view) * view.scale);
  ctx.globalAlpha = 1;
}

/**
 * A solid piece, grown from its own point to a share of its length.
 * @param {Brush} brush
 * @param {AnyPiece} piece
 */
export function bar(brush, piece, colour = colourOf(brush, piece), grown = 1) {
  const { ctx, view } = brush;
  const detailed = view.scale >= MIN_DETAIL;
  const weight = thickness(view);
  const gap = detailed ? weight * 0.6 : 0;
  const length = (view.scale - 2 * gap) * grown;
  const [x, y] = [view.x + piece[0] * view.scale, view.y - piece[1] * view.scale];
  /** @type {[number, number, number, number]} */
  const shape = piece[2]
    ? [x + gap, y - weight / 2, length, weight]
    : [x - weight / 2, y - gap - length, weight, length];
  ctx.fillStyle = colour;
  if (!detailed) return ctx.fillRect(...shape);
  ctx.beginPath();
  ctx.roundRect(...shape, weight * 0.35);
  ctx.fill();
  ctx.fillStyle = brush.theme.muted;
  ctx.beginPath();
  ctx.arc(x, y, weight * 0.28, 0, 7);
  if (grown === 1) ctx.arc(x + piece[2] * view.scale, y - (1 - piece[2]) * view.scale, weight * 0.28, 0, 7);
  ctx.fill();
}

/**
 * The dashed shape of a piece that is not there.
 * @param {Brush} brush
 * @param {AnyPiece} piece
 */
export function ghost(brush, piece, colour = colourOf(brush, piece)) {
  const weight = thickness(brush.view);
  const inset = Math.min((weight * 1.1) / brush.view.scale, 0.3);
  outline(brush, pieceBox(piece, inset), colour, {
    pad: weight / 2,
    dashed: weight > 4,
    weight: weight > 6 ? 2 : 1.25,
  });
}

/**
 * A ring that makes a piece easy to find at any scale.
 * @param {Brush} brush
 * @param {AnyPiece} piece
 * @param {string} colour
 */
export function halo(brush, piece, colour, dashed = false) {
  outline(brush, pieceBox(piece, 0.15), colour, { pad: thickness(brush.view) / 2 + 4, weight: 2, dashed });
}

/** @type {(brush: Brush, piece: AnyPiece, text: string, colour: string) => void} */
export const tag = (brush, piece, text, colour) => void brush.labels.push([text, colour, pieceBox(piece, 0.15)]);

/**
 * @param {Brush} brush
 * @param {Int32Array} flat Three numbers a piece.
 * @param {AnyPiece} [except]
 */
export function paintPieces(brush, flat, except = [], draw = bar) {
  const [left, top, right, bottom] = visibleBox(brush.view);
  for (let at = 0; at < flat.length; at += 3) {
    const [x, y, kind] = [flat[at], flat[at + 1], flat[at + 2]];
    if (x < left - 2 || x > right + 1 || -y < top - 1 || -y > bottom + 2) continue;
    if (x !== except[0] || y !== except[1] || kind !== except[2]) draw(brush, [x, y, kind]);
  }
}

/**
 * A command and its reasons, over a wall drawn without the command's piece.
 * @param {Brush} brush
 * @param {FrameEvent} event
 * @param {number} t
 * @param {boolean} [planned] The command has not been given yet.
 */
export function paintCommand(brush, event, t, planned) {
  const { ctx, view, theme } = brush;
  const { piece, kind, outcome, unsupported = [] } = event;
  const tags = WORDS[brush.lang].tags;
  if (!isVisible(view, pieceBox(piece))) return;
  const eased = easeOut(t);
  const applied = outcome === "applied";
  for (const other of [...piecesOf(event.heldBy), ...(event.spared ?? [])]) bar(brush, other);
  if (applied && !planned) bar(brush, piece, undefined, kind === "install" ? eased : 1 - eased);
  else if (event.promise === "already-built") bar(brush, piece);
  else if (kind === "remove" && outcome !== "illegal") {
    // The piece stays, so its ghost keeps some body.
    ctx.globalAlpha = 1 - 0.7 * eased;
    bar(brush, piece);
  }

  ctx.globalAlpha = eased;
  for (const other of piecesOf(event.lacks)) ghost(brush, other, theme.muted);
  for (const other of unsupported) bar(brush, other, theme.bad);
  if (applied && kind === "install" && !planned) halo(brush, piece, theme.text);
  else if (event.promise === "already-built") halo(brush, piece, theme.bad);
  else ghost(brush, piece, applied || kind === "remove" ? undefined : theme.bad);
  ctx.globalAlpha = 1;

  if (t < 0.5) return;
  if (unsupported.length) tag(brush, piece, tags.remove, theme.muted);
  else if (!applied) tag(brush, piece, tags[outcome], theme.bad);
  else if (planned || view.scale < MIN_DETAIL) tag(brush, piece, planned ? tags[kind] : tags.done[kind], theme.good);
  for (const other of unsupported) tag(brush, other, tags.unsupported, theme.bad);
}
