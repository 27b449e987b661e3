export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** @typedef {import("../generated/engine.js").RoundGrid & { height: number, width: number }} Grid Column by column. */

/**
 * @param {string[]} rows
 * @returns {Grid}
 */
export function gridOf(rows) {
  const [height, width] = [rows.length, rows[0].length];
  const none = new Uint8Array(height * width);
  const letters = none.map((_, at) => rows[at % height][Math.floor(at / height)].replace(".", "\0").charCodeAt(0));
  return { height, width, letters, covers: none, corners: none, drops: new Uint16Array(none) };
}

/**
 * @param {ArrayLike<number>} cell Row and column of the top left.
 * @returns {import("../puzzle.js").Box}
 */
export const cellBox = ({ 0: row, 1: col }, side = 1) => [col, row, col + side, row + side];
