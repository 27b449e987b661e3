import { METHODS } from "../engine/crossing.js";
import { editBlocks } from "./editor.js";
import { openBlocks } from "./solved.js";
import { WORDS } from "./words.js";

/** @type {import("../puzzle.js").Puzzle<import("../types/index.js").BlocksCase>} */
export const blocks = { methods: METHODS.blocks, words: WORDS, open: openBlocks, editor: editBlocks };
