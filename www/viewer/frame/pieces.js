// Where pieces are. The wall's y runs up and the picture's runs down, so a point (x, y) is drawn at (x, −y).

/** @import { Box, Spot } from "../puzzle.js" */
/** @import { Piece } from "../types/index.js" */

/**
 * @param {ArrayLike<number>} piece
 * @param {number} inset What to leave off each end.
 * @returns {Box}
 */
export const pieceBox = ({ 0: x, 1: y, 2: isBeam }, inset = 0) =>
  isBeam ? [x + inset, -y, x + 1 - inset, -y] : [x, -y - 1 + inset, x, -y - inset];

/**
 * A row of spots is one storey: a pillar, the beam on top of it, the next pillar, and so on.
 * @param {Spot} spot
 * @param {number} n
 * @returns {Piece}
 */
export const pieceAt = ([across, down], n) =>
  across % 2 ? [(across - 1) / 2, n - down, 1] : [across / 2, n - 1 - down, 0];

/**
 * The spot of the edge nearest to a point of the picture.
 * @param {number} x
 * @param {number} y
 * @param {number} n
 * @returns {Spot}
 */
export function nearestSpot(x, y, n) {
  const [column, level] = [Math.round(x), Math.round(-y)];
  const isBeam = level > 0 && Math.abs(-y - level) < Math.abs(x - column);
  return isBeam ? [2 * Math.floor(x) + 1, n - level] : [2 * column, n - 1 - Math.floor(-y)];
}

/** @param {import("../types/index.js").Support[]} [supports] */
export const piecesOf = (supports = []) => supports.flatMap((support) => support.pieces);
