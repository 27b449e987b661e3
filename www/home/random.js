import { loadChecker } from "../site/check-module.js";
import { showcase } from "../site/generated/check.js";

/**
 * A small legal case in which a lot happens. The same seed gives the same case.
 * @param {"blocks" | "frame"} puzzle
 * @param {number} seed
 * @returns {Promise<import("../viewer/types/index.js").Case>}
 */
export async function randomCase(puzzle, seed) {
  await loadChecker();
  return showcase(puzzle, seed);
}
