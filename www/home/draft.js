// What the reader last had in the text box, and for each puzzle. docs/links.md describes the format.
import { GUIDES } from "../site/guides.js";
import { recall, remember } from "../site/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} text As typed, whether it can be read or not.
 * @property {number} pick Which of its cases was showing.
 * @property {string} shown A digest of the case that was showing, to tell a reload from somebody else's link.
 */

const VERSION = 1;

/** For as long as the page is open, even where storage is blocked. @type {Map<string, Draft>} */
const kept = new Map();

/** @param {import("../viewer/types/index.js").Case} aCase */
export function digest(aCase) {
  const text = GUIDES[aCase.puzzle].oneLine(aCase);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length}:${hash}`;
}

/**
 * @param {string} puzzle The one that is showing.
 * @param {Draft} draft
 */
export function saveDraft(puzzle, draft) {
  kept.set(puzzle, draft);
  remember(`draft:${puzzle}`, { v: VERSION, ...draft });
  remember("puzzle", puzzle);
}

/**
 * @param {string} puzzle
 * @returns {Draft | undefined}
 */
export function draftOf(puzzle) {
  const stored = recall(`draft:${puzzle}`);
  return kept.get(puzzle) ?? (stored?.v === VERSION && typeof stored.text === "string" ? stored : undefined);
}

export const lastPuzzle = () => `${recall("puzzle")}`;
