// Labels go wherever they cover nothing, as near as can be to what they are about.
import { clamp } from "../numbers.js";
import { disc, fillRounded, isVisible, shorten, write } from "./brush.js";
import { MARGIN } from "./camera.js";
import { Floorplan, GRAIN } from "./floorplan.js";

/** @import { Brush, Mark, Rect, View } from "./types.js" */
/** @typedef {[x: number, y: number]} Point */

const HEIGHT = 22;
const FONT_SIZE = 13;
const PADDING = 8;
/** The shortest line from a label to what it is about. */
const STEM = 10;
/** Places are tried this many pixels apart. */
const STRIDE = 6;
/** How many pixels of line it is worth to keep one square of it off other things. */
const CROSSING = 15;
/** A phone's picture is at least this wide. */
const NARROW = 260;
const MAX_ROWS = 4;

/** Generous, with no canvas to measure on. Hangul is about twice as wide as ASCII. @param {string} text */
const guessWidth = (text) => Math.min(3 * PADDING + 7.5 * text.replace(/[^ -~]/g, "xx").length, NARROW);

/** The height of a strip that holds the labels of these marks when no nearer place is clear. @param {Mark[]} marks */
export function heightOfLabels(marks) {
  const width = marks.reduce((sum, { label }) => sum + (label ? guessWidth(label) : 0), 0);
  const rows = Math.min(Math.ceil(width / NARROW), MAX_ROWS);
  return rows && rows * (HEIGHT + STRIDE) + 2 * GRAIN;
}

/**
 * The ends of the line between a label and what it is about. It runs straight up or across where it can.
 * @param {Rect} about
 * @param {Rect} label
 * @returns {[Point, Point]}
 */
function lineBetween([x, y, across, down], [left, top, width]) {
  /** @type {Point} */
  const end = [
    clamp(x + across / 2, left + PADDING, left + width - PADDING),
    clamp(y + down / 2, top + PADDING, top + HEIGHT - PADDING),
  ];
  return [[clamp(end[0], x, x + across), clamp(end[1], y, y + down)], end];
}

/** Points along a line, as tiny rectangles. @type {(from: Point, to: Point) => Rect[]} */
function dotted([x, y], [toX, toY]) {
  const count = Math.floor(Math.hypot(toX - x, toY - y) / GRAIN);
  return Array.from({ length: count }, (_, at) => [x + ((toX - x) * at) / count, y + ((toY - y) * at) / count, 1, 1]);
}

/**
 * The clear place whose line is shortest and straightest, and crosses least.
 * @param {Floorplan} floorplan
 * @param {View} view
 * @param {Rect} about
 * @param {number} width
 */
function bestPlace(floorplan, view, about, width) {
  const [x, y, across, down] = about;
  const [left, top] = [x + (across - width) / 2, y + (down - HEIGHT) / 2];
  /** @type {Rect | undefined} */
  let best;
  let least = Infinity;
  // Outwards from the middle, above before below, so that a near place soon rules out the rest.
  for (let rise = 0; rise < view.height; rise = rise > 0 ? -rise : STRIDE - rise) {
    const row = clamp(top - rise, 0, view.height - HEIGHT);
    const gapY = Math.max(Math.abs(row - top) - (down + HEIGHT) / 2, 0);
    for (let shift = 0; shift < view.width; shift = shift > 0 ? -shift : STRIDE - shift) {
      const col = clamp(left + shift, 0, view.width - width);
      const gapX = Math.max(Math.abs(col - left) - (across + width) / 2, 0);
      const [offX, offY] = [Math.abs(col - left), Math.abs(row - top)];
      const slant = Math.min(Math.max(offX - width / 2 + PADDING, 0), Math.max(offY - HEIGHT / 2 + PADDING, 0));
      let cost = gapX + gapY + 3 * slant + Math.min(offX, offY) / 4;
      if (cost >= least || Math.max(gapX, gapY) < STEM) continue;
      /** @type {Rect} */
      const place = [col, row, width, HEIGHT];
      if (!floorplan.isClear(place)) continue;
      cost +=
        CROSSING *
        dotted(...lineBetween(about, place))
          .slice(2)
          .filter((dot) => !floorplan.isClear(dot)).length;
      if (cost < least) [best, least] = [place, cost];
    }
    if (Math.abs(rise) - (down + HEIGHT) / 2 > least) break;
  }
  return best;
}

/** Draws the labels that painters asked for. Once there is no clear place, the rest are left out. @param {Brush} brush */
export function paintLabels(brush) {
  const { ctx, view, theme } = brush;
  const labels = brush.labels.filter(({ about }) => isVisible(view, about));
  if (!labels.length) return;
  const floorplan = new Floorplan(view);
  for (const list of brush.obstacles) for (const rect of list()) floorplan.take(rect);
  ctx.font = `700 ${FONT_SIZE}px ${theme.font}`;
  const placed = [];
  for (const label of labels) {
    let { text } = label;
    const widest = view.width - MARGIN.side - 4 * PADDING;
    while (text.length > 2 && ctx.measureText(text).width > widest) text = shorten(text, [...text].length - 1);
    const rect = bestPlace(floorplan, view, label.about, ctx.measureText(text).width + 2 * PADDING);
    if (!rect) break;
    const line = lineBetween(label.about, rect);
    for (const taken of [rect, ...dotted(...line)]) floorplan.take(taken);
    placed.push({ ...label, text, rect, line });
  }
  // All lines come first, so that none crosses a label.
  for (const { colour, line, sunk = 0 } of placed) {
    const [[x, y], end] = line;
    Object.assign(ctx, { strokeStyle: colour, lineWidth: 1.5 });
    ctx.beginPath();
    ctx.moveTo(x, y + sunk);
    ctx.lineTo(...end);
    ctx.stroke();
    disc(ctx, x, y + sunk, 2.5, colour);
  }
  for (const { text, colour, rect } of placed) {
    fillRounded(ctx, rect, 6, colour);
    write(brush, text, rect[0] + rect[2] / 2, rect[1] + HEIGHT / 2 + 0.5, theme.background, FONT_SIZE);
  }
}
