// A finding as elements. Whatever came from the user's code goes in as text.
import { h } from "../../viewer/dom.js";
import { printCase } from "../../viewer/engine/print.js";
import { tell, tellMistake, words } from "./say.js";

/** @import { Answer, Call, Failure, Finding, Piece, Remark } from "../types.js" */

const MOST_ROUNDS = 30;

/** @type {(title: string, ...content: (Node | string)[]) => HTMLElement} */
const panel = (title, ...content) => h("div", { class: "panel" }, h("h3", { class: "heading" }, title), ...content);

/** It can scroll, so the keyboard must be able to reach it. @param {string} text */
const listing = (text) => h("pre", { tabindex: "0" }, text);

/** @param {string} text */
const quiet = (text) => h("p", { class: "quiet" }, text);

/** @param {Piece} piece */
const nameOf = ([x, y, a]) => (a === 0 ? words.pillar : words.beam)(x, y);

/**
 * @param {{ detail?: string, line?: number }} fault
 * @param {string} code
 */
function faultIn({ detail, line }, code) {
  const source = line && code.split("\n")[line - 1]?.trim().slice(0, 300);
  const place = h("p", { class: "source" }, h("strong", {}, words.line(line ?? 0)), " ", h("code", {}, source || ""));
  return [...(detail ? [listing(`${detail}`)] : []), ...(line ? [place] : [])];
}

/** @param {Failure} failure */
function difference({ case: aCase, expected, actual, missing, extra, lastCommandDiffers }) {
  if (typeof actual !== typeof expected) return words[`bad-shape-${aCase.puzzle}`];
  if (aCase.puzzle === "blocks")
    return words["wrong-blocks"](aCase.board.length, aCase.board[0].length, `${expected}`, `${actual}`);
  const { length } = aCase.commands;
  const where = lastCommandDiffers
    ? words["first-differs"](length, `[${aCase.commands[length - 1].join(", ")}]`)
    : words.differs;
  return missing.length + extra.length > 0 ? where : `${where} ${words["only-order"]}`;
}

/** @param {NonNullable<Failure["diagnosis"]>} diagnosis */
function likelyMistake({ code, value, cases }) {
  const box = panel(words.likely, h("p", {}, tellMistake({ code, value })), quiet(words.evidence(cases)));
  box.id = "diagnosis";
  box.dataset.code = code;
  return box;
}

/**
 * The headline, and the sentences that go with it.
 * @param {Finding} finding
 * @param {string} code
 */
export function summaryOf({ state, passed, failure, call }, code) {
  const headline = h("p", { class: "headline" }, words[state]);
  if (call?.crash) return [headline, ...faultIn(call.crash, code)];
  if (state === "pass" || state === "partial") return [headline, h("p", {}, words[`${state}-help`](passed))];
  if (!failure || state !== "wrong") return [headline, h("p", {}, words["slow-help"])];
  return [headline, h("p", {}, difference(failure)), ...(failure.diagnosis ? [likelyMistake(failure.diagnosis)] : [])];
}

/**
 * @param {Remark} remark
 * @param {string} code
 */
export const obstacleOf = (remark, code) => [
  h("p", { class: "headline" }, words.obstacle),
  h("p", {}, tell(remark)),
  ...faultIn(remark, code),
];

/**
 * @param {Answer | undefined} answer
 * @param {Piece[]} marked
 */
function answerListing(answer, marked) {
  if (!Array.isArray(answer)) return listing(`${answer ?? words["no-result"]}`);
  const keys = new Set(marked.map(String));
  const pieces = answer.flatMap((piece) => [", ", h(keys.has(`${piece}`) ? "mark" : "span", {}, `[${piece}]`)]);
  return h("pre", { tabindex: "0", class: "pieces" }, "[", ...pieces.slice(1), "]");
}

/**
 * What goes beside the player.
 * @param {Failure} failure
 */
export function comparisonOf({ case: aCase, expected, actual, missing, extra }) {
  /** @type {(title: string, pieces: Piece[]) => HTMLElement[]} */
  const named = (title, pieces) =>
    pieces.length > 0
      ? [quiet(`${title}: ${pieces.slice(0, 8).map(nameOf).join(", ")}${pieces.length > 8 ? ", …" : ""}`)]
      : [];
  return [
    Object.assign(panel(words.expected, answerListing(expected, missing), ...named(words.missing, missing)), {
      id: "expected",
    }),
    Object.assign(panel(words.yours, answerListing(actual, extra), ...named(words.extra, extra)), { id: "yours" }),
    Object.assign(panel(words.input, listing(printCase(aCase))), { id: "failing-input" }),
  ];
}

/** @param {Failure["rounds"]} rounds */
function roundsOf(rounds) {
  const boards = rounds.slice(0, MOST_ROUNDS).map(({ rows, removed }, round) => {
    const caption = round === 0 ? words["round-start"] : words.round(round, removed);
    return h("figure", {}, h("figcaption", {}, caption), listing(rows.join("\n")));
  });
  const rest = rounds.length > MOST_ROUNDS ? ["…"] : [];
  return Object.assign(panel(words.rounds, h("div", { class: "boards" }, ...boards, ...rest)), { id: "rounds" });
}

/**
 * @param {Call["prints"]} prints
 * @param {boolean} hung
 */
function printsOf(prints, hung) {
  const caveat = prints?.isCut ? [quiet(words["prints-cut"])] : hung ? [quiet(words["prints-early"])] : [];
  const content = prints?.text ? [listing(`${prints.text}`), ...caveat] : [quiet(words["no-prints"])];
  return Object.assign(panel(words.prints, ...content), { id: "prints" });
}

/**
 * What goes under the player.
 * @param {Finding} finding
 */
export const detailsOf = ({ state, failure, call, notes }) => [
  ...(failure?.rounds.length ? [roundsOf(failure.rounds)] : []),
  ...(failure ? [printsOf(call?.prints, state === "slow")] : []),
  ...(notes.length > 0
    ? [h("ul", { id: "notes", class: "quiet" }, ...notes.map((note) => h("li", {}, tell(note))))]
    : []),
];
