import { byId, h } from "../viewer/dom.js";
import { parse } from "../viewer/engine/parse.js";
import { say, sayPlace } from "../viewer/engine/words.js";
import { WORDS } from "./words.js";

/** @import { Lang } from "../viewer/puzzle.js" */
/** @import { Case } from "../viewer/types/index.js" */
/** @import { Message } from "../viewer/engine/problem.js" */
/** @typedef {{ line?: number, column?: number, start?: number, end?: number }} Place */

const MAX_FILE_BYTES = 8 * 2 ** 20;
/** Longer text is read when typing pauses, rather than at every key. */
const QUICK_LENGTH = 50_000;
/** A browser takes longer to lay out more text than this than to solve it, so it is shown only on request. */
const SHOWN_LENGTH = 200_000;

/** The text box, the files that go into it, and its error. */
export class InputBox {
  #box = byId("input", HTMLTextAreaElement);
  /** @type {((lang: Lang) => (Node | string)[]) | undefined} */
  #complaint;
  /** @type {Lang} */
  #lang = "en";
  #timer = 0;
  #onRead;

  /** @param {(cases: Case[] | undefined) => void} onRead Gets no cases if the text cannot be read. */
  constructor(onRead) {
    this.#onRead = onRead;
    this.#box.addEventListener("input", (event) => {
      clearTimeout(this.#timer);
      const typed = /** @type {InputEvent} */ (event).data?.length === 1 || event.inputType?.startsWith("delete");
      if (typed && this.#box.textLength > QUICK_LENGTH) this.#timer = window.setTimeout(() => this.read(), 400);
      else this.read();
    });
    this.#box.addEventListener("beforeinput", (event) => {
      if (!event.data || event.data.length <= SHOWN_LENGTH) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.#box;
      this.text = value.slice(0, selectionStart) + event.data + value.slice(selectionEnd);
      this.read();
    });
    this.#box.addEventListener("focus", () => this.#fold(false));
    const picker = byId("file", HTMLInputElement);
    byId("open").addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      await this.#open(picker.files?.[0]);
      picker.value = "";
    });
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      document.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", type === "dragover");
        if (type === "drop") this.#open(event.dataTransfer.files[0]);
      });
    }
  }

  get text() {
    return this.#box.value;
  }

  /** Replaces the text without reading it. */
  set text(text) {
    clearTimeout(this.#timer);
    this.#fold(text.length > SHOWN_LENGTH);
    this.#box.value = text;
    this.#complain(undefined);
  }

  /** @param {Lang} lang */
  set lang(lang) {
    this.#lang = lang;
    this.#complain(this.#complaint);
  }

  read() {
    this.#onRead(this.check());
  }

  /** Shows the text's error, if it has one, and otherwise gives its cases. */
  check() {
    let cases;
    try {
      cases = this.text.trim() ? parse(this.text) : undefined;
      this.#complain(undefined);
    } catch (error) {
      const problem = /** @type {Message & Place} */ (error);
      this.#complain((lang) => this.placed(problem, problem, lang));
    }
    return cases;
  }

  /**
   * A message, after a button that selects its place in the text.
   * @param {Message} message
   * @param {Place | undefined} place
   * @param {Lang} lang
   */
  placed(message, place, lang) {
    if (!place?.line) return [say(message, lang)];
    const { start = 0, end = start } = place;
    const onclick = () => {
      // Focusing scrolls to the caret, but not to a selection.
      this.#box.blur();
      this.#box.setSelectionRange(start, start);
      this.#box.focus();
      this.#box.setSelectionRange(start, end);
    };
    return [h("button", { class: "place", onclick }, sayPlace(place, lang)), `: ${say(message, lang)}`];
  }

  /** @param {boolean} folded */
  #fold(folded) {
    if (folded && document.activeElement === this.#box) {
      // A box that holds the caret is laid out, folded or not.
      this.#box.blur();
      getSelection()?.removeAllRanges();
    }
    this.#box.classList.toggle("folded", folded);
  }

  /** @param {((lang: Lang) => (Node | string)[]) | undefined} complaint */
  #complain(complaint) {
    this.#complaint = complaint;
    this.#box.setAttribute("aria-invalid", `${Boolean(complaint)}`);
    byId("problem").replaceChildren(...(complaint?.(this.#lang) ?? []));
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return this.#complain((lang) => [WORDS[lang].fileTooLarge(file.name)]);
    const reader = new FileReader();
    // Unlike `file.text()`, this follows a UTF-16 byte order mark, which Windows tools often write.
    reader.readAsText(file);
    await new Promise((resolve) => reader.addEventListener("loadend", resolve));
    if (typeof reader.result !== "string") return this.#complain((lang) => [WORDS[lang].fileUnreadable(file.name)]);
    this.text = reader.result;
    this.read();
  }
}
