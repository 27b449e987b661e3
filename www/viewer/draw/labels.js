// Labels go wherever they cover nothing, as near as can be to what they are about.
import { clamp } from "../numbers.js";
import { disc, fillRounded, isVisible, shorten, write } from "./brush.js";

/** @import { Brush, Mark, Rect, View } from "./types.js" */

const HEIGHT = 22;
const FONT_SIZE = 13;
/** What is taken is kept in squares of this many pixels. */
const GRAIN = 3;
/** From a label to what it is about, nearest first. The longest reach the canvas's edges. */
const GAPS = [12, 20, 30, 42, 56, 72, 90, 115, 145, 180, 230, 300, 400, 600];
/** Above, below, to the sides, then the corners. */
const WAYS = [0, -1, 0, 1, 1, 0, -1, 0, 1, -1, -1, -1, 1, 1, -1, 1];
/** A phone's picture is at least this wide. */
const NARROW = 260;
const MAX_ROWS = 4;

/** The height of a strip that holds the labels of these marks when no nearer place is clear. @param {Mark[]} marks */
export function heightOfLabels(marks) {
  const width = marks.reduce((sum, { label }) => sum + (label ? Math.min(30 + 9 * label.length, NARROW) : 0), 0);
  const rows = Math.min(Math.ceil(width / NARROW), MAX_ROWS);
  return rows && rows * (HEIGHT + 2 * GRAIN) + 4;
}

/** The parts of a canvas that are taken. */
class Floorplan {
  #columns;
  #rows;
  #taken;

  /** @param {View} view */
  constructor({ width, height }) {
    this.#columns = Math.ceil(width / GRAIN);
    this.#rows = Math.ceil(height / GRAIN);
    this.#taken = new Uint8Array(this.#columns * this.#rows);
  }

  /**
   * @param {Rect} rect
   * @param {(square: number) => void} visit
   */
  #each([x, y, width, height], visit) {
    const [right, bottom] = [Math.min((x + width) / GRAIN, this.#columns), Math.min((y + height) / GRAIN, this.#rows)];
    for (let row = Math.max(Math.floor(y / GRAIN), 0); row < bottom; row++) {
      for (let col = Math.max(Math.floor(x / GRAIN), 0); col < right; col++) visit(row * this.#columns + col);
    }
  }

  /** @param {Rect} rect */
  take(rect) {
    this.#each(rect, (square) => {
      this.#taken[square] = 1;
    });
  }

  /** @param {Rect} rect */
  isClear(rect) {
    let taken = 0;
    this.#each(rect, (square) => {
      taken += this.#taken[square];
    });
    return !taken;
  }
}

/**
 * Places for a label, the best first.
 * @param {View} view
 * @param {Rect} about
 * @param {number} width
 * @returns {Generator<Rect>}
 */
function* placesFor(view, [x, y, across, down], width) {
  /** @type {(left: number, top: number) => Rect} */
  const within = (left, top) => [
    clamp(left, 0, view.width - width),
    clamp(top, 0, view.height - HEIGHT),
    width,
    HEIGHT,
  ];
  const [left, top] = [x + (across - width) / 2, y + (down - HEIGHT) / 2];
  for (const gap of GAPS) {
    for (let way = 0; way < WAYS.length; way += 2) {
      const [dx, dy] = [WAYS[way], WAYS[way + 1]];
      yield within(left + dx * (gap + (across + width) / 2), top + dy * (gap + (down + HEIGHT) / 2));
    }
  }
  for (let row = view.height - HEIGHT; row > -GRAIN; row -= 2 * GRAIN) {
    for (let col = 0; col < view.width - width + 24; col += 24) yield within(col, row);
  }
}

/** The point of a rectangle that is nearest to the middle of another. @type {(rect: Rect, other: Rect) => [number, number]} */
const nearest = ([x, y, width, height], other) => [
  clamp(other[0] + other[2] / 2, x, x + width),
  clamp(other[1] + other[3] / 2, y, y + height),
];

/** Draws the labels that painters asked for. One that has no clear place is left out. @param {Brush} brush */
export function paintLabels(brush) {
  const { ctx, view, theme } = brush;
  const labels = brush.labels.filter(({ about }) => isVisible(view, about));
  if (!labels.length) return;
  const floorplan = new Floorplan(view);
  for (const rect of [...brush.obstacles.flatMap((list) => list()), ...labels.map(({ about }) => about)]) {
    floorplan.take(rect);
  }
  ctx.font = `700 ${FONT_SIZE}px ${theme.font}`;
  const placed = [];
  for (const { text: whole, colour, about } of labels) {
    const fits = (view.width - 24) / ctx.measureText(whole).width;
    const text = fits < 1 ? shorten(whole, Math.floor([...whole].length * fits)) : whole;
    let rect;
    for (const place of placesFor(view, about, ctx.measureText(text).width + 16)) {
      if (!floorplan.isClear(place)) continue;
      rect = place;
      break;
    }
    // The canvas is full, and searching it again for each of the rest would be slow.
    if (!rect) break;
    floorplan.take(rect);
    placed.push({ text, colour, rect, about });
  }
  // All lines come first, so that none crosses a label.
  for (const { colour, rect, about } of placed) {
    const [x, y] = nearest(about, rect);
    Object.assign(ctx, { strokeStyle: colour, lineWidth: 1.5 });
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(...nearest([rect[0] + 6, rect[1] + 6, rect[2] - 12, HEIGHT - 12], [x, y, 0, 0]));
    ctx.stroke();
    disc(ctx, x, y, 2.5, colour);
  }
  for (const { text, colour, rect } of placed) {
    fillRounded(ctx, rect, 6, colour);
    write(brush, text, rect[0] + rect[2] / 2, rect[1] + HEIGHT / 2 + 0.5, theme.background, FONT_SIZE);
  }
}
