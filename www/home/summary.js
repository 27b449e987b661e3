// What the page says under the text box: the case's size, how a pasted answer compares, and the notes.

import { GUIDES } from "../site/guides.js";
import { h } from "../viewer/dom.js";
import { WORDS } from "./words.js";

/** @import { Remote } from "../viewer/player/remote.js" */
/** @import { Piece } from "../viewer/types/index.js" */
/** @import { InputBox, Place } from "./input-box.js" */
/** @import { Message } from "../viewer/engine/problem.js" */

const MAX_LISTED = 12;

/** @type {(these: Piece[], those: Piece[]) => string} */
function notAmong(these, those) {
  const others = new Set(those.map(String));
  const rest = these.filter((piece) => !others.has(`${piece}`)).map((piece) => `[${piece}]`);
  return rest.slice(0, MAX_LISTED).join(" ") + (rest.length > MAX_LISTED ? ` … (${rest.length})` : "");
}

/**
 * @param {number | Piece[]} expected
 * @param {string} answer
 * @param {typeof WORDS.en} words
 */
function difference(expected, answer, words) {
  if (typeof expected === "number") return words.differs(`${expected}`, answer);
  const actual = JSON.parse(answer);
  const [lacks, adds] = [notAmong(actual, expected), notAmong(expected, actual)];
  const details = [lacks && `${words.lacks} ${lacks}`, adds && `${words.adds} ${adds}`].join(" ").trim();
  return `${words.differsInPieces} ${details || words.order}`;
}

/**
 * @param {Remote} player
 * @param {InputBox} box
 */
export function summarize(player, box) {
  const { lang, quizzing } = player;
  const words = WORDS[lang];
  const { expected, notes, puzzle } = player.case;
  const first = h("p", {}, GUIDES[puzzle].words[lang].size(player.case));
  const lines = [first];
  if (puzzle === "blocks" && !quizzing) first.append(` · ${words.answer(player.answer())}`);
  if (expected !== undefined && !quizzing) {
    const answer = player.answer();
    if (JSON.stringify(expected) === answer) first.append(" · ", h("span", { class: "good" }, words.agrees));
    else lines.push(h("p", { class: "bad" }, difference(expected, answer, words)));
  }
  for (const note of /** @type {(Message & { place?: Place })[]} */ (notes)) {
    lines.push(h("p", {}, "ⓘ ", ...box.placed(note, note.place, lang)));
  }
  return lines;
}
