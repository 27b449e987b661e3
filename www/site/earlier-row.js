import { h } from "../viewer/dom.js";
import { WORDS } from "./earlier-words.js";
import "./earlier.css";

/** @import { EarlierTexts, Entry } from "./earlier.js" */
/** @import { Lang } from "../viewer/puzzle.js" */

const GLIMPSE = 60;

/**
 * Fills `row` with a button for each earlier text, and one that clears them. It is hidden while there is none.
 * @param {HTMLElement} row
 * @param {EarlierTexts} earlier
 * @param {(text: string) => void} reopen
 * @param {(text: string) => string} [nameOf] For texts that all begin alike. By default a text goes by its start.
 * @returns {(lang: Lang) => void} Draws it in a language. After that it keeps itself up to date.
 */
export function makeEarlierRow(row, earlier, reopen, nameOf) {
  /** @type {Lang} */
  let lang = "en";
  /** @type {Entry[]} For a tap on Clear that was a slip. */
  let cleared = [];

  /** @param {Entry} entry */
  function chip(entry) {
    const { text, at } = entry;
    const isToday = new Date(at).toDateString() === new Date().toDateString();
    const when = new Date(at).toLocaleString(
      lang,
      isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" },
    );
    const glimpse = text.trimStart().slice(0, GLIMPSE).replace(/\s+/g, " ");
    const name = nameOf ? h("span", {}, nameOf(text)) : h("code", {}, glimpse);
    const note = earlier.survivesReload(entry) ? when : WORDS[lang].untilReload;
    // A double tap's second half would land on whichever text has moved under it.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && reopen(text);
    return h("button", { class: "chip", title: glimpse, onclick }, name, " ", h("small", {}, note));
  }

  function clearOrRestore() {
    const { entries } = earlier;
    const next = entries.length ? [] : cleared;
    cleared = entries;
    earlier.entries = next;
  }

  const [heading, chips] = [h("span"), h("div")];
  const clear = h("button", { class: "link", onclick: clearOrRestore });
  row.classList.add("earlier");
  row.append(heading, clear, chips);

  function draw() {
    const { entries } = earlier;
    const words = WORDS[lang];
    row.hidden = !entries.length && !cleared.length;
    heading.textContent = entries.length ? words.heading : words.cleared;
    clear.textContent = entries.length ? words.clear : words.restore;
    chips.replaceChildren(...entries.map(chip));
  }

  earlier.addEventListener("change", draw);
  return (language) => {
    lang = language;
    draw();
  };
}
