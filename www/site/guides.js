// Apart from puzzles.js, so that the one-file script does not carry them.
import { blocks } from "../viewer/blocks/guide.js";
import { frame } from "../viewer/frame/guide.js";

/** @type {Record<import("../viewer/types/index.js").Case["puzzle"], import("../viewer/puzzle.js").Guide>} */
export const GUIDES = { blocks, frame };
