import { isReplacement } from "../site/earlier.js";

/** A browser takes longer to lay out more text than this than to solve it, so it is shown only on request. */
const SHOWN_LENGTH = 200_000;
const MOST_UNDONE = 20;

/** How many characters of `before` an edit has taken out. @type {(before: string, after: string) => number} */
function removedFrom(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail;
}

/** @typedef {"typed" | "pasted" | "other"} Change */

/** A textarea whose text the page may replace: it reports each text that goes, and Undo brings it back. */
export class TextBox {
  #box;
  #hooks;
  /** The text as of the last change. */
  #known;
  /** The text as the page last set it. The browser's own history knows nothing of that, and garbles it from there on. */
  #base = "";
  /** @type {string[]} */
  #beforeBase = [];
  /** @type {string[]} Those that Undo has taken back. */
  #undone = [];
  #isEditedSinceBase = false;
  #selected = 0;

  /**
   * @param {HTMLTextAreaElement} box
   * @param {{ onReplace(old: string): void, onChange(how: Change): void }} hooks `onChange` is for the reader's changes.
   */
  constructor(box, hooks) {
    this.#box = box;
    this.#hooks = hooks;
    this.#known = box.value;
    box.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    box.addEventListener("input", (event) => this.#afterInput(/** @type {InputEvent} */ (event)));
    box.addEventListener("focus", () => this.#fold(false));
  }

  get text() {
    return this.#box.value;
  }

  set text(text) {
    if (text === this.#known) return;
    this.#hooks.onReplace(this.#known);
    if (this.#known) this.#beforeBase = [...this.#beforeBase, this.#known].slice(-MOST_UNDONE);
    this.#undone = [];
    this.rewrite(text);
  }

  /** Sets a text that carries on from the present one. @param {string} text */
  rewrite(text) {
    this.#fold(text.length > SHOWN_LENGTH);
    this.#box.value = text;
    this.#base = this.#known = this.#box.value;
    this.#isEditedSinceBase = false;
  }

  /**
   * Undoes or redoes a replacement, and tells whether that is all. Typing is left to the browser's own history.
   * @param {-1 | 1} direction
   */
  travel(direction) {
    if (direction < 0 ? this.text !== this.#base : this.#isEditedSinceBase) return false;
    const [from, to] = direction < 0 ? [this.#beforeBase, this.#undone] : [this.#undone, this.#beforeBase];
    const text = from.pop();
    if (text === undefined) return true;
    to.push(this.text);
    this.#hooks.onReplace(this.text);
    this.rewrite(text);
    this.#hooks.onChange("other");
    return true;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  select(start, end) {
    // Focusing scrolls to the caret, but not to a selection.
    this.#box.blur();
    this.#box.setSelectionRange(start, start);
    this.#box.focus();
    this.#box.setSelectionRange(start, end);
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    const { value, selectionStart, selectionEnd } = this.#box;
    this.#selected = selectionEnd - selectionStart;
    if (event.inputType?.startsWith("history")) {
      if (this.travel(event.inputType === "historyUndo" ? -1 : 1)) event.preventDefault();
    } else if (event.data && event.data.length > SHOWN_LENGTH) {
      event.preventDefault();
      this.text = value.slice(0, selectionStart) + event.data + value.slice(selectionEnd);
      this.#hooks.onChange("pasted");
    }
  }

  /** @param {InputEvent} event */
  #afterInput({ inputType, data }) {
    const before = this.#known;
    this.#known = this.text;
    this.#isEditedSinceBase = true;
    this.#undone = [];
    if (isReplacement(before, Math.max(this.#selected, removedFrom(before, this.text)))) this.#hooks.onReplace(before);
    this.#selected = 0;
    const isTyped = data?.length === 1 || inputType?.startsWith("delete");
    this.#hooks.onChange(inputType === "insertFromPaste" ? "pasted" : isTyped ? "typed" : "other");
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
}
