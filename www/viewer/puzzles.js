import { blocks } from "./blocks/index.js";
import { frame } from "./frame/index.js";

/** @type {Record<import("./types/index.js").Case["puzzle"], import("./puzzle.js").Puzzle>} */
export const PUZZLES = { blocks, frame };
