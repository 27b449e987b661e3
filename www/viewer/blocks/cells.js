// The bits of a scene's cell, as src/blocks/scene.rs packs them.

/** 1 for A, 2 for B…; 0 for an empty cell. */
export const LETTER = 0x1f;
/** The block vanishes in this round. */
export const GOES = 1 << 5;
/** A square has its bottom left here. */
export const BOTTOM_LEFT = 1 << 6;
/** The bits from here up are how far the block falls. */
export const DROP_SHIFT = 8;

export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** @typedef {{ height: number, width: number, cells: Uint32Array }} Grid Its cells run column by column. */

/**
 * @param {string[]} rows
 * @returns {Grid}
 */
export function gridOf(rows) {
  const [height, width] = [rows.length, rows[0].length];
  const letterAt = (/** @type {number} */ at) => ALPHABET.indexOf(rows[at % height][Math.floor(at / height)]) + 1;
  return { height, width, cells: new Uint32Array(height * width).map((_, at) => letterAt(at)) };
}

/**
 * @param {ArrayLike<number>} cell Row and column of the top left.
 * @returns {import("../puzzle.js").Box}
 */
export const cellBox = ({ 0: row, 1: col }, side = 1) => [col, row, col + side, row + side];
