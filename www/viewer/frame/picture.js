// Any wall as a picture, with no solver.
import { paintAxes, roomForPointers } from "../draw/axes.js";
import { added, union } from "../draw/brush.js";
import { heightOfLabels } from "../draw/labels.js";
import { arriving, leaving } from "./command.js";
import { paintMarks, paintStructure } from "./paint.js";
import { Structure } from "./pieces.js";
import { axesOf, boundsOf, extentOf, paintWall } from "./wall.js";

/** @import { Overlay, Picture } from "../puzzle.js" */
/** @typedef {{ n: number, pieces: readonly (readonly number[])[] }} WallState Each piece is `[x, y, a]`. */

export const DIM = 0.55;

/** Any `a` but 0 is drawn as a beam. @param {WallState["pieces"]} pieces */
const tidy = (pieces) => pieces.map(([x, y, a]) => [x, y, Number(a !== 0)]);

/**
 * @param {WallState} state
 * @param {Overlay<WallState>} [overlay]
 * @returns {Picture}
 */
export function pictureOfWall(state, { marks = [], pointers = [], dim, from = state } = {}) {
  const { n } = state;
  const [pieces, earlier] = [tidy(state.pieces), tidy(from.pieces)];
  const [structure, before] = [pieces, earlier].map((list) => new Structure(list));
  const arrived = pieces.filter((piece) => !before.has(piece));
  const removed = earlier.filter((piece) => !structure.has(piece));
  const lit = marks.filter(({ at, dot }) => !dot && structure.has(at)).map(({ at }) => ({ piece: at }));
  const bounds = boundsOf([...pieces, ...marks.map(({ at }) => at)], n);
  const extent = union(extentOf(n), bounds);

  return {
    extent,
    bounds,
    room: added(roomForPointers(axesOf(n, extent), pointers), [0, heightOfLabels(marks), 0, 0]),
    paint(brush, t = 1) {
      const changes = [...arrived.map((piece) => arriving(piece, t)), ...removed.map((piece) => leaving(piece, t))];
      paintWall(brush, n);
      paintStructure(brush, structure, t < 1 ? [...lit, ...changes] : lit, dim ? DIM : 0);
      paintMarks(brush, marks, structure);
      brush.pointers.push(...pointers);
    },
    paintAxes: (brush) => paintAxes(brush, axesOf(n, extent, brush.view.scale)),
  };
}
