// The form: what is in it, what is guessed from it, and its copy in storage, which outlives a crashed tab.
import { EarlierTexts, isReplacement } from "../../site/earlier.js";
import { makeEarlierRow } from "../../site/earlier-row.js";
import { takeHandover } from "../../site/handover.js";
import { recall, remember } from "../../site/storage.js";
import { byId } from "../../viewer/dom.js";
import { runtimeSize } from "../download.js";
import { guess } from "../guess.js";
import { tidy } from "../source.js";
import { CodeEditor } from "./editor.js";
import { page } from "./elements.js";
import { lang, tell, words } from "./say.js";

/** @import { Language, Puzzle } from "../types.js" */
/** @typedef {{ code: string, puzzle: Puzzle, language: Language }} Source */

export const LONGEST_CODE = 100_000;

const CHOICES = /** @type {const} */ (["puzzle", "language"]);

/** @param {string} code */
const guessFrom = (code) => guess(code.slice(0, LONGEST_CODE));

/** @param {"localStorage" | "sessionStorage"} [area] */
const storedCode = (area) => `${recall("check-code", area) ?? ""}`;

/** @type {(select: HTMLSelectElement, value: unknown) => boolean} */
const offers = (select, value) => [...select.options].some((option) => option.value === value);

/** @param {Language} language */
async function aboutLanguage(language) {
  if (language === "javascript" || language === "java") return words[`about-${language}`];
  const size = await runtimeSize(language).catch(() => "?");
  return size ? words[`about-${language}`](size) : tell({ code: `no-${language}` });
}

/** It fires `change` for the code and for the choices. */
export class Draft extends EventTarget {
  editor;
  #earlier = new EarlierTexts("code");
  #drawEarlier = makeEarlierRow(byId("earlier"), this.#earlier, (code) => this.editor.replace(code));
  /** What this tab last saw in the shared storage. Anything else there is another tab's work. */
  #saved;
  #guessed;

  constructor() {
    super();
    const arriving = takeHandover() ?? page.code.value;
    // A reloaded tab gets its own code back, and a new one the latest.
    const area = storedCode("sessionStorage") ? "sessionStorage" : "localStorage";
    page.code.value = this.#saved = storedCode(area);
    for (const name of CHOICES) {
      const value = recall(`check-${name}`, area);
      if (offers(page[name], value)) page[name].value = value;
      page[name].addEventListener("change", () => this.#follow());
    }
    this.#guessed = guessFrom(this.#saved);
    this.editor = new CodeEditor(page.code);
    this.editor.colourAs(this.source.language);
    this.editor.onEdit = (before, removed) => {
      if (isReplacement(before, removed)) this.#earlier.keep(before);
      this.#guess();
    };
    if (arriving) this.editor.replace(arriving);
  }

  /** @returns {Source} */
  get source() {
    return {
      code: tidy(page.code.value),
      puzzle: /** @type {Puzzle} */ (page.puzzle.value),
      language: /** @type {Language} */ (page.language.value),
    };
  }

  /** The language that the code seems to be in, if it is none of the four. */
  get otherLanguage() {
    const { language } = this.#guessed;
    return offers(page.language, language) ? undefined : language;
  }

  /** A guess is applied only when it changes, so that typing does not undo the user's own choice. */
  #guess() {
    const earlier = this.#guessed;
    this.#guessed = guessFrom(page.code.value);
    for (const name of CHOICES) {
      const value = this.#guessed[name];
      if (value !== earlier[name] && offers(page[name], value)) page[name].value = `${value}`;
    }
    if (this.otherLanguage && this.otherLanguage !== earlier.language) page.otherLanguage.open = true;
    this.#follow();
  }

  #follow() {
    this.save();
    this.editor.colourAs(this.source.language);
    this.#describe();
    this.dispatchEvent(new Event("change"));
  }

  save() {
    const shared = storedCode();
    if (shared !== this.#saved && shared !== page.code.value) this.#earlier.keep(shared);
    this.#saved = page.code.value;
    for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
      for (const name of /** @type {const} */ (["code", ...CHOICES])) remember(`check-${name}`, page[name].value, area);
    }
  }

  /** Says what the chosen language needs, and what the chosen puzzle's cases look like as text. */
  async #describe() {
    const { language, puzzle } = this.source;
    byId("format").textContent = words[`format-${puzzle}`];
    const key = `${lang} ${language}`;
    const note = byId("runtime");
    if (note.dataset.about === key) return;
    note.dataset.about = key;
    const about = await aboutLanguage(language);
    if (note.dataset.about === key) note.textContent = about;
  }

  relabel() {
    this.editor.label({ name: words.code, hint: words["paste-here"], helpId: "editor-keys" });
    this.#drawEarlier(lang);
    this.#describe();
  }
}
