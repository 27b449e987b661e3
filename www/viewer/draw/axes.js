// The numbers along a puzzle's edges, and the variables that point at them.
import { clamp } from "../numbers.js";
import { fillRounded, shorten, write } from "./brush.js";
import { MARGIN } from "./camera.js";

/** @import { Brush, Pointer, Rect, Room } from "./types.js" */
/**
 * @typedef {object} Axis
 * @property {"left" | "top" | "bottom"} side
 * @property {number} edge Where the puzzle's edge is.
 * @property {number} last The numbers are 0 to this.
 * @property {(index: number) => number} place Where a number belongs along the axis.
 */

const NAME_HEIGHT = 18;
const MAX_NAME = 10;

/** Wide enough for code, which is nearly all ASCII. @param {string} name */
const widthOf = (name) => 10 + 7 * name.length;

/**
 * The names to show along one axis, in order. A variable that points past an end waits there, with its value.
 * @param {Pointer[]} pointers
 * @param {number} axis
 * @param {number} last
 */
function namesOn(pointers, axis, last) {
  /** @type {Map<number, string[]>} */
  const names = new Map();
  for (const { name, index } of pointers.filter((pointer) => pointer.axis === axis)) {
    const at = clamp(index, 0, last);
    names.set(at, [...(names.get(at) ?? []), shorten(name, MAX_NAME) + (at === index ? "" : `=${index}`)]);
  }
  return [...names].sort(([one], [other]) => one - other).map(([index, list]) => ({ index, text: list.join(",") }));
}

/**
 * The room that pointers take.
 * @param {Pick<Axis, "side" | "last">[]} axes In the order of a place's coordinates.
 * @param {Pointer[]} pointers
 * @returns {Room}
 */
export function roomForPointers(axes, pointers) {
  const room = { left: 0, top: 0, bottom: 0 };
  axes.forEach(({ side, last }, axis) => {
    for (const { text } of namesOn(pointers, axis, last)) {
      room[side] = Math.max(room[side], side === "left" ? widthOf(text) : NAME_HEIGHT + 2);
    }
  });
  return [room.left, room.top, 0, room.bottom];
}

/**
 * Numbers along an edge of the puzzle, or of the canvas once that edge is out of sight.
 * @param {Brush} brush
 * @param {Axis} axis
 * @param {{ index: number, text: string }[]} names
 */
function paintAxis(brush, { side, edge, last, place }, names) {
  const { ctx, view, theme } = brush;
  const upright = side === "left";
  /** @param {number} step */
  const spacing = (step) => (upright ? (step < 2 ? 16 : 25) : Math.max(10 * `${last}`.length, 22));
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * view.scale >= spacing(step)) ?? 500;
  const band = upright ? MARGIN.side : MARGIN.end;
  const length = upright ? view.height : view.width;
  const at = (upright ? view.x : view.y) + edge * view.scale;
  const start = side === "bottom" ? Math.min(at, view.height - band) : Math.max(at - band, 0);
  /** @type {(along: number, size: number, across: number, depth: number) => Rect} */
  const rectOf = (along, size, across, depth) =>
    upright ? [across, along, depth, size] : [along, across, size, depth];
  const along = (/** @type {number} */ index) => (upright ? view.y : view.x) + place(index) * view.scale;
  const isInSight = (/** @type {number} */ index) =>
    along(index) >= (upright ? 6 : MARGIN.side) && along(index) <= length - 6;

  ctx.fillStyle = theme.background;
  if (side === "bottom" ? at > start + 6 : at < band - 1) ctx.fillRect(...rectOf(0, length, start, band));
  for (let index = 0; index <= last; index += every) {
    if (!isInSight(index)) continue;
    const text = `${index}`;
    // A number at either end is moved in, so that it is whole.
    const half = 3.5 * text.length;
    const [x, y] = rectOf(clamp(along(index), upright ? 0 : MARGIN.side + half, length - half), 0, start + band / 2, 0);
    write(brush, text, x, y, theme.muted, 12, 400);
    brush.numbers.push([x - half - 2, y - 7, 2 * half + 4, 14]);
  }
  const [first, final] = [along(0), along(last)];
  const taken = [rectOf(Math.min(first, final) - 10, Math.abs(final - first) + 20, start + 2, band - 4)];
  brush.obstacles.push(() => taken);

  let free = 0;
  for (const { index, text } of final < first ? names.toReversed() : names) {
    if (!isInSight(index)) continue;
    const [size, depth] = upright ? [NAME_HEIGHT, widthOf(text)] : [widthOf(text), NAME_HEIGHT];
    // Names at neighbouring numbers make way for each other.
    const from = clamp(along(index) - size / 2, free, length - size);
    const across = side === "bottom" ? Math.min(start + band, view.height - depth) : Math.max(start - depth, 0);
    const rect = rectOf(from, size, across, depth);
    free = from + size + 1;
    taken.push(rect);
    fillRounded(ctx, rect, 5, theme.accent);
    write(brush, text, rect[0] + rect[2] / 2, rect[1] + NAME_HEIGHT / 2, theme.background, 12);
  }
}

/**
 * @param {Brush} brush
 * @param {Axis[]} axes In the order of a place's coordinates.
 */
export function paintAxes(brush, axes) {
  for (const [index, axis] of axes.entries()) paintAxis(brush, axis, namesOn(brush.pointers, index, axis.last));
}
