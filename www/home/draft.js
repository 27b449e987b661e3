// What the reader last had in the text box, for each puzzle, and what they had before. docs/links.md has the formats.
import { EarlierTexts } from "../site/earlier.js";
import { GUIDES } from "../site/guides.js";
import { recall, remember } from "../site/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} text As typed, whether it can be read or not.
 * @property {number} pick Which of its cases was showing.
 * @property {string} shown A digest of the case that was showing, to tell whether an address belongs to this text.
 */

const VERSION = 1;

/** @param {import("../viewer/types/index.js").Case} aCase */
export function digest(aCase) {
  const text = GUIDES[aCase.puzzle].oneLine(aCase);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length}:${hash}`;
}

export const lastPuzzle = () => `${recall("puzzle")}`;

/** @type {(puzzle: string) => Draft | undefined} */
function stored(puzzle) {
  const draft = recall(`draft:${puzzle}`);
  return draft?.v === VERSION && typeof draft.text === "string" ? draft : undefined;
}

/** @type {(puzzle: string, draft: Draft | undefined) => boolean} */
const store = (puzzle, draft) => remember(`draft:${puzzle}`, draft && { v: VERSION, ...draft });

/** Only typing changes a draft in place. A text that goes in any other way, in any tab, joins the earlier ones. */
export class Drafts {
  earlier = new EarlierTexts("cases");
  /** Examples, random cases and links: not the reader's work, and no reason to push any of it out. */
  #supplied = new Set(Object.values(GUIDES).flatMap(({ presets }) => Object.values(presets)));
  /** For as long as the page is open, even where storage is blocked. @type {Map<string, Draft>} */
  #inThisTab = new Map();
  /** @type {{ puzzle: string, text: string, displaced?: Draft } | undefined} Where the box's text was last saved. */
  #home;

  /** @param {string} text */
  supply(text) {
    this.#supplied.add(text);
  }

  /** @param {string} text */
  isOwn(text) {
    return !this.#supplied.has(text);
  }

  /** @param {string} puzzle */
  of(puzzle) {
    return this.#inThisTab.get(puzzle) ?? stored(puzzle);
  }

  /** A text is leaving the box. @param {string} text */
  retire(text) {
    this.#keep(text);
    this.#home = undefined;
  }

  /**
   * @param {string} puzzle The one that is showing.
   * @param {Draft} draft
   */
  save(puzzle, draft) {
    if (this.#home?.puzzle !== puzzle) this.#moveOut();
    this.#inThisTab.set(puzzle, draft);
    remember("puzzle", puzzle);
    const { text } = draft;
    if (!this.isOwn(text)) return;
    const [home, last] = [this.#home, stored(puzzle)];
    const other = last?.text === (home?.text ?? text) ? undefined : last;
    if (other) this.#keep(other.text);
    if (store(puzzle, draft) && !home) this.earlier.forget(text);
    this.#home = { puzzle, text, displaced: other ?? home?.displaced };
  }

  /** @param {string} text */
  #keep(text) {
    if (this.isOwn(text)) this.earlier.keep(text);
  }

  /** The text has turned out to be another puzzle's, as a plan does once its typo is mended. */
  #moveOut() {
    if (!this.#home) return;
    const { puzzle, text, displaced } = this.#home;
    if (stored(puzzle)?.text === text) store(puzzle, displaced);
    this.#inThisTab.delete(puzzle);
    this.#home = undefined;
  }
}
