// What the page says under the text box: an error, or the cases, how pasted answers compare, and the notes.
import { GUIDES } from "../site/guides.js";
import { byId, h } from "../viewer/dom.js";
import { say, sayPlace } from "../viewer/engine/words.js";
import { PUZZLES } from "../viewer/puzzles.js";
import { keepTogether } from "../viewer/text.js";
import { WORDS } from "./words.js";

/** @import { Case, Piece } from "../viewer/types/index.js" */
/** @import { Message } from "../viewer/engine/problem.js" */
/** @import { Source } from "./source.js" */
/** @typedef {{ line?: number, column?: number, start?: number, end?: number }} Place */
/** @typedef {typeof WORDS.en} Words */

const MAX_LISTED = 12;

/** @type {WeakMap<Case, string>} */
const answers = new WeakMap();

/** In the judge's format. @param {Case} aCase */
function answerOf(aCase) {
  if (!answers.has(aCase)) {
    const solved = PUZZLES[aCase.puzzle].open(aCase);
    answers.set(aCase, solved.answer());
    solved.solver.free();
  }
  return answers.get(aCase);
}

/** @param {Case} aCase */
const disagrees = (aCase) => aCase.expected !== undefined && JSON.stringify(aCase.expected) !== answerOf(aCase);

/** @type {(these: Piece[], those: Piece[]) => string} */
function notAmong(these, those) {
  const others = new Set(those.map(String));
  const rest = these.filter((piece) => !others.has(`${piece}`)).map((piece) => `[${piece}]`);
  return rest.slice(0, MAX_LISTED).join(" ") + (rest.length > MAX_LISTED ? ` … (${rest.length})` : "");
}

/** @type {(expected: number | Piece[], answer: string, words: Words) => string} */
function difference(expected, answer, words) {
  if (typeof expected === "number") return words.differs(`${expected}`, answer);
  const actual = JSON.parse(answer);
  const [lacks, adds] = [notAmong(actual, expected), notAmong(expected, actual)];
  const details = [lacks && `${words.lacks} ${lacks}`, adds && `${words.adds} ${adds}`].join(" ").trim();
  return `${words.differsInPieces} ${details || words.order}`;
}

/**
 * @param {Pick<Source, "reading" | "pick" | "box">} source
 * @param {Pick<import("../viewer/player/remote.js").Remote, "lang" | "quizzing" | "case" | "answer">} player
 */
export function drawSummary({ reading: { cases, problem, isOnlyCode }, pick, box }, player) {
  const { lang, quizzing } = player;
  const words = WORDS[lang];
  /** @param {Case} aCase */
  const sizeOf = (aCase) => GUIDES[aCase.puzzle].words[lang].size(aCase);

  /** A message, after a button that selects its place in the text. @type {(message: Message, place?: Place) => (Node | string)[]} */
  function placed(message, place) {
    if (!place?.line) return [say(message, lang)];
    const { start = 0, end = start } = place;
    const button = h("button", { class: "place", onclick: () => box.select(start, end) }, sayPlace(place, lang));
    return [button, `: ${say(message, lang)}`];
  }

  function aboutShownCase() {
    const { expected, notes } = cases[pick];
    const first = h("p", {}, sizeOf(player.case));
    const lines = [first];
    const answer = player.answer();
    if (/^\d+$/.test(answer) && !quizzing) first.append(` · ${words.answer(answer)}`);
    if (expected !== undefined && !quizzing) {
      if (JSON.stringify(expected) === answer) first.append(" · ", h("span", { class: "good" }, words.agrees));
      else lines.push(h("p", { class: "bad" }, difference(expected, answer, words)));
    }
    const placedNotes = /** @type {(Message & { place?: Place })[]} */ (notes);
    return [...lines, ...placedNotes.map((note) => h("p", {}, "ⓘ ", ...placed(note, note.place)))];
  }

  const picker = byId("cases", HTMLSelectElement);
  const listed = cases.length > 1 ? cases : [];
  const differing = new Set(quizzing ? [] : listed.filter(disagrees));
  /** @type {(aCase: Case, index: number) => HTMLElement} */
  function option(aCase, index) {
    const name = `${words.nth(index + 1, cases.length)}: ${sizeOf(aCase)}`;
    return h("option", {}, differing.has(aCase) ? `✕ ${name} · ${words.unexpected}` : name);
  }
  picker.hidden = !listed.length;
  picker.replaceChildren(...listed.map(option));
  picker.selectedIndex = pick;

  const lines = cases.length ? aboutShownCase() : [h("p", {}, words.lastGoodCase)];
  const withAnswers = listed.filter(({ expected }) => expected !== undefined).length;
  if (differing.size) lines.push(h("p", { class: "bad" }, words.someDiffer(differing.size, cases.length)));
  else if (withAnswers > 1 && !quizzing) lines.push(h("p", { class: "good" }, words.allAgree(withAnswers)));
  byId("summary").replaceChildren(...lines);
  keepTogether(byId("summary"));

  // Code is no mistake: the page offers it to the checker.
  const error = isOnlyCode ? undefined : problem;
  byId("input").setAttribute("aria-invalid", `${Boolean(error)}`);
  byId("problem").replaceChildren(...(error ? placed(error, error) : []));
}
