// Texts that were replaced rather than typed over. docs/links.md describes how they are stored.
import { recall, remember } from "./storage.js";

/** @typedef {{ text: string, at: number }} Entry `at` is when it was replaced, as `Date.now()` gives it. */

const VERSION = 1;
const MOST_ENTRIES = 10;
/** In characters. A site has room for about five million, and the drafts need their share. */
const MOST_STORED = 1_500_000;
/** Losing fewer characters than this, from a longer text, is ordinary editing. */
const LARGE_CUT = 200;

/**
 * Whether an edit that took `removed` characters out of a text has replaced it.
 * @param {string} before
 * @param {number} removed
 */
export const isReplacement = (before, removed) => removed > 2 && removed >= Math.min(before.length / 2, LARGE_CUT);

/** A short list, newest first, that every tab shares. It fires `change`. */
export class EarlierTexts extends EventTarget {
  #key;
  /** @type {Entry[]} Those for which storage has no room. They last as long as the page. */
  #unstored = [];

  /** @param {"cases" | "code"} name */
  constructor(name) {
    super();
    this.#key = `earlier:${name}`;
    addEventListener("storage", ({ key }) => key?.endsWith(this.#key) && this.dispatchEvent(new Event("change")));
  }

  /** @returns {Entry[]} */
  get entries() {
    const stored = recall(this.#key);
    const entries = stored?.v === VERSION && Array.isArray(stored.entries) ? stored.entries : [];
    return [...this.#unstored, ...entries]
      .filter((entry) => typeof entry?.text === "string")
      .sort((a, b) => b.at - a.at);
  }

  set entries(entries) {
    const kept = entries.slice(0, MOST_ENTRIES);
    let room = MOST_STORED;
    const fitting = kept.filter(({ text }) => {
      const fits = text.length <= room;
      if (fits) room -= text.length;
      return fits;
    });
    const isStored = remember(this.#key, fitting.length ? { v: VERSION, entries: fitting } : undefined);
    this.#unstored = kept.filter((entry) => !(isStored && fitting.includes(entry)));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Entry} entry */
  survivesReload(entry) {
    return !this.#unstored.includes(entry);
  }

  /** Puts a text first. A blank one is not worth keeping. @param {string} text */
  keep(text) {
    if (text.trim()) this.entries = [{ text, at: Date.now() }, ...this.entries.filter((entry) => entry.text !== text)];
  }

  /** For a text that is back in its box. @param {string} text */
  forget(text) {
    this.entries = this.entries.filter((entry) => entry.text !== text);
  }
}
