import { METHODS } from "../engine/crossing.js";
import { editFrame, without } from "./editor.js";
import { showFrame } from "./show.js";
import { WORDS } from "./words.js";

/** @type {import("../puzzle.js").Puzzle<import("../types/index.js").FrameCase, import("./show.js").FrameShow>} */
export const frame = { methods: METHODS.frame, words: WORDS, open: showFrame, editor: editFrame, without };
