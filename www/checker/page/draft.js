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

const LANGUAGE_NAMES = {
  javascript: "JavaScript",
  python: "Python",
  cpp: "C++",
  java: "Java",
  kotlin: "Kotlin",
  swift: "Swift",
  go: "Go",
  csharp: "C#",
};

const CHOICES = /** @type {const} */ (["puzzle", "language"]);

/** @param {string} code */
const guessFrom = (code) => guess(code.slice(0, LONGEST_CODE));

/** @param {"localStorage" | "sessionStorage"} [area] */
const storedCode = (area) => `${recall("check-code", area) ?? ""}`;

/** @type {(select: HTMLSelectElement, value: unknown) => boolean} */
const offers = (select, value) => [...select.options].some((option) => option.value === value);

/** Every solution begins alike, so an earlier one goes by its language and its length. @param {string} code */
function nameOf(code) {
  const { language } = guessFrom(code);
  const lines = code.trim().split("\n");
  return words["earlier-code"](language ? LANGUAGE_NAMES[language] : lines[0].slice(0, 12), lines.length);
}

/** Why code could not be checked, if the reason is that it is in none of the four languages. @param {string} code */
export function remarkOnLanguage(code) {
  const { language } = guessFrom(code);
  return language && !offers(page.language, language)
    ? { code: "looks-like", values: [LANGUAGE_NAMES[language]] }
    : undefined;
}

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
  #drawEarlier = makeEarlierRow(byId("earlier"), this.#earlier, (code) => this.editor.replace(code), nameOf);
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

  /** A guess is applied only when it changes, so that typing does not undo the user's own choice. */
  #guess() {
    const earlier = this.#guessed;
    this.#guessed = guessFrom(page.code.value);
    for (const name of CHOICES) {
      const value = this.#guessed[name];
      if (value !== earlier[name] && offers(page[name], value)) page[name].value = `${value}`;
    }
    const { language } = this.#guessed;
    page.otherLanguage.open ||= Boolean(language) && language !== earlier.language && !offers(page.language, language);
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
