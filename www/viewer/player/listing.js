import { h } from "../dom.js";

/** @typedef {[text: string, kind: string]} Token Its kind is keyword, number, string, comment or empty. */

const PSEUDOCODE =
  /(?<comment>#.*)|\b(?<keyword>and|break|continue|def|elif|else|for|if|in|is|loop|not|or|repeat|return|while)\b|\b(?<number>\d+)\b|\w+|[^\w#]+/g;

/**
 * Colours a line of a walkthrough.
 * @param {string} line
 * @returns {Token[]}
 */
export const tokensOf = (line) =>
  [...line.matchAll(PSEUDOCODE)].map(({ 0: text, groups = {} }) => [
    text,
    Object.keys(groups).find((kind) => groups[kind]) ?? "",
  ]);

/** @param {Token[]} tokens */
function makeLine(tokens) {
  const line = h("li", {}, ...tokens.map(([text, kind]) => (kind ? h("span", { class: kind }, text) : text)));
  line.style.setProperty("--indent", `${Math.max(0, line.textContent.search(/\S/))}ch`);
  return line;
}

/**
 * Code with one line lit. Its styles are in styles/listing.css. Lines count from 1.
 * @param {(line: number) => void} [onPick] For a click on a line.
 */
export function makeListing(onPick) {
  const element = h("ol", { class: onPick ? "listing picks" : "listing", tabindex: 0 });
  element.addEventListener("click", ({ target }) => {
    const index = [...element.children].findIndex((line) => line.contains(/** @type {Node} */ (target)));
    if (index >= 0) onPick?.(index + 1);
  });
  /** @type {HTMLElement | undefined} */
  let lit;

  /** Not scrollIntoView, which would move the page too. */
  function reveal() {
    if (!lit) return;
    const [top, room] = [lit.offsetTop, Math.max(0, element.clientHeight - lit.offsetHeight)];
    if (top < element.scrollTop || top > element.scrollTop + room) element.scrollTop = top - room / 2;
  }
  new ResizeObserver(reveal).observe(element);

  return {
    element,
    /**
     * @param {Token[][]} lines
     * @param {readonly number[]} marked
     */
    setLines(lines, marked = []) {
      element.replaceChildren(...lines.map(makeLine));
      for (const line of marked) element.children[line - 1]?.classList.add("marked");
    },
    /** Lights a line, or none, and scrolls to it. @param {number} [line] */
    light(line = 0) {
      const next = /** @type {HTMLElement | undefined} */ (element.children[line - 1]);
      if (next === lit) return;
      lit?.removeAttribute("aria-current");
      lit = next;
      lit?.setAttribute("aria-current", "step");
      reveal();
    },
  };
}
