// Apart from puzzles.js, so that the one-file script does not carry them.
import { blocks } from "./blocks/guide.js";
import { frame } from "./frame/guide.js";

/** @type {Record<import("./types/index.js").Case["puzzle"], import("./puzzle.js").Guide>} */
export const GUIDES = { blocks, frame };
