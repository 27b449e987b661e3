// A line of a walkthrough as a picture: whichever of the methods' variables have a value are drawn.
import { easeOut, onCanvas, outline } from "../draw/brush.js";
import { clamp, groups, tuple } from "../numbers.js";
import { cellBox, gridOf } from "./cells.js";
import { paintTiles, paintTray, STILL } from "./paint.js";

/** @import { Brush, Moment } from "../puzzle.js" */
/** @import { BlocksSnapshot } from "../types/index.js" */

/** Nodes are drawn small, to leave room for their links. */
export const NODE_GAP = 0.19;

/**
 * @param {Brush} brush
 * @param {Int32Array} links Five numbers each: two cells, then whether it is stale.
 */
function paintLinks({ ctx, view, theme }, links) {
  const { x, y, scale } = view;
  const weight = clamp(scale / 22, 1, 2.5);
  Object.assign(ctx, { lineWidth: weight, strokeStyle: theme.bad, fillStyle: theme.muted });
  ctx.setLineDash([4, 3]);
  for (let at = 0; at < links.length; at += 5) {
    const side = (links[at + 3] - links[at + 1]) * (0.5 - NODE_GAP);
    const [fromX, fromY] = [x + (links[at + 1] + 0.5 + side) * scale, y + (links[at] + 0.5) * scale];
    const [toX, toY] = [x + (links[at + 3] + 0.5 - side) * scale, y + (links[at + 2] + 0.5) * scale];
    if (links[at + 4]) {
      ctx.beginPath();
      ctx.moveTo(fromX, fromY);
      ctx.lineTo(toX, toY);
      ctx.stroke();
    } else if (side >= 0) {
      // A sound link is level or upright, and a pair of sideways ones is one line.
      ctx.fillRect(fromX - weight / 2, fromY - weight / 2, toX - fromX + weight, toY - fromY || weight);
    }
  }
  ctx.setLineDash([]);
}

/**
 * @param {Brush} brush
 * @param {Moment} moment
 * @param {number} t
 */
export function paintLine(brush, { label, passed, variables: v, snapshot }, t) {
  const { ctx, view, theme, labels } = brush;
  const grid = gridOf(/** @type {BlocksSnapshot} */ (snapshot()).rows);
  paintTray(brush, grid);
  if (v.links) {
    paintLinks(brush, v.links);
    for (let col = 0; col < grid.width; col++) {
      ctx.fillStyle = theme.muted;
      ctx.fillRect(...onCanvas(view, [col + 0.3, grid.height + 0.25, col + 0.7, grid.height + 0.5]));
    }
  }
  let fallen = 0;
  if (label === "move") {
    // Put the block back, so that it can be seen to drop.
    const [row, col] = v.cell;
    const at = col * grid.height;
    fallen = (row - v.src[0]) * t * t;
    grid.drops[at + v.src[0]] = row - v.src[0];
    grid.letters[at + v.src[0]] = grid.letters[at + row];
    grid.letters[at + row] = 0;
  }
  paintTiles(brush, grid, { ...STILL, fallen }, v.links && NODE_GAP);
  for (const corner of groups(v.corners ?? v.squares, 2))
    outline(brush, cellBox(corner, 2), theme.text, { weight: 1.5 });

  ctx.globalAlpha = 0.4 + 0.6 * easeOut(t);
  const verdict = passed === undefined ? theme.accent : passed ? theme.good : theme.bad;
  if (v.window?.length) outline(brush, cellBox(v.window, 2), theme.accent, { pad: 2, weight: 3 });
  if (v.c?.length) outline(brush, [v.c[0], 0, v.c[0] + 1, grid.height], theme.accent, { pad: 1 });
  const pointers = v.links ? { node: v.node, a: v.a, b: v.b } : { gap: [...v.gap, ...v.c], src: [...v.src, ...v.c] };
  for (const [name, cell] of Object.entries(pointers)) {
    if (cell.length < 2) continue;
    const colour = v.cell.length ? theme.accent : verdict;
    const box = cellBox(cell);
    // A root, under the board, is lower than a cell.
    box[3] = Math.min(box[3], grid.height + 0.75);
    outline(brush, box, colour, { pad: -view.scale * 0.04 });
    // A point inside the cell puts the name on its edge, and not on the letter above.
    const point = [box[0] + 0.5, box[1] + Math.min(21 / view.scale, 0.5)];
    labels.push([name, colour, [point[0], point[1], point[0], point[1]]]);
  }
  if (v.cell.length) outline(brush, cellBox(v.cell), verdict, { pad: -view.scale * 0.05, dashed: passed === false });
}

const MAX_LISTED = 8;

/**
 * @param {Moment} moment
 * @returns {[string, string][]}
 */
export const watch = ({ variables }) =>
  Object.entries(variables).flatMap(([name, numbers]) => {
    if (name === "corners" || name === "squares") {
      const cells = groups(numbers, 2).map(tuple);
      return [[name, `[${cells.length > MAX_LISTED ? "… " : ""}${cells.slice(-MAX_LISTED).join(" ")}]`]];
    }
    if (name === "links" || !numbers.length) return [];
    return [[name === "window" ? "r, c" : name, numbers.length > 1 ? tuple(numbers) : `${numbers}`]];
  });
