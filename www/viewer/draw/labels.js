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
/** Above, below, right, left, then the two upper corners, in order of preference. */
const WAYS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
];
/** How far off its line a label may sit, from one end to the other. */
const SLIDES = [0, 0.5, -0.5, 1, -1];
/** A line costs 1 for each square that it runs through, and this much more where it crosses something. */
const CROSSING = 6;
/** A phone's picture is at least this wide. */
const NARROW = 260;
const MAX_ROWS = 4;

/** A label and its line, guessed with no canvas to measure on. Hangul is about twice as wide as ASCII. @param {string} text */
export const guessWidth = (text) => Math.min(2 * PADDING + STEM + 7.5 * text.replace(/[^ -~]/g, "xx").length, NARROW);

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
 * The nearest clear place in one direction. The label may slide along its own side.
 * @param {Floorplan} floorplan
 * @param {Rect} centred The label, laid over the middle of what it is about.
 * @param {Rect} about
 * @param {number[]} way Across and down.
 */
function placeTowards(floorplan, [left, top, width], about, [dx, dy]) {
  const [slideX, slideY] = [dx ? 0 : width / 2 - PADDING, dy ? 0 : HEIGHT / 2 - PADDING];
  for (let gap = STEM; gap < floorplan.span; gap += GRAIN) {
    const [x, y] = [left + dx * (gap + (about[2] + width) / 2), top + dy * (gap + (about[3] + HEIGHT) / 2)];
    for (const slide of SLIDES) {
      /** @type {Rect} */
      const place = [x + slide * slideX, y + slide * slideY, width, HEIGHT];
      if (floorplan.isClear(place)) return place;
    }
  }
}

/**
 * The nearest clear place in any direction.
 * @param {Floorplan} floorplan
 * @param {View} view
 * @param {Rect} centred
 */
function placeAnywhere(floorplan, view, [left, top, width]) {
  /** @type {Rect | undefined} */
  let best;
  let least = Infinity;
  for (let y = view.height - HEIGHT - GRAIN; y >= 0; y -= STRIDE) {
    for (let x = GRAIN; x <= view.width - width; x += 2 * STRIDE) {
      const distance = Math.abs(x - left) + Math.abs(y - top);
      if (distance < least && floorplan.isClear([x, y, width, HEIGHT]))
        [best, least] = [[x, y, width, HEIGHT], distance];
    }
  }
  return best;
}

/**
 * Of the clear places, the one whose line is shortest and crosses least.
 * @param {Floorplan} floorplan
 * @param {View} view
 * @param {Rect} about
 * @param {number} width
 */
function bestPlace(floorplan, view, about, width) {
  /** @type {Rect} */
  const centred = [about[0] + (about[2] - width) / 2, about[1] + (about[3] - HEIGHT) / 2, width, HEIGHT];
  const directed = WAYS.map((way) => placeTowards(floorplan, centred, about, way));
  const scored = [...directed, placeAnywhere(floorplan, view, centred)].flatMap((place, index) => {
    if (!place) return [];
    const dots = dotted(...lineBetween(about, place));
    const crossed = dots.slice(STEM / GRAIN).filter((dot) => !floorplan.isClear(dot));
    return { place, cost: dots.length + CROSSING * crossed.length + 2 * index };
  });
  return scored.sort((one, other) => one.cost - other.cost)[0]?.place;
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
  // All lines come first, so that none crosses a label, and each passes behind the axes' numbers.
  ctx.save();
  ctx.beginPath();
  for (const rect of brush.numbers) ctx.rect(...rect);
  ctx.rect(0, 0, view.width, view.height);
  ctx.clip("evenodd");
  for (const { colour, line, sunk = 0 } of placed) {
    const [[x, y], end] = line;
    Object.assign(ctx, { strokeStyle: colour, lineWidth: 1.5 });
    ctx.beginPath();
    ctx.moveTo(x, y + sunk);
    ctx.lineTo(...end);
    ctx.stroke();
    disc(ctx, x, y + sunk, 2.5, colour);
  }
  ctx.restore();
  for (const { text, colour, rect } of placed) {
    fillRounded(ctx, rect, 6, colour);
    write(brush, text, rect[0] + rect[2] / 2, rect[1] + HEIGHT / 2 + 0.5, theme.background, FONT_SIZE);
  }
}
