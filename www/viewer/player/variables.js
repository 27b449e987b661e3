import { h } from "../dom.js";

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} text
 * @property {boolean} [isChanged]
 * @property {string} [summary] For a long value, which is then folded.
 */

/** Names and their values. Its styles are in styles/listing.css. */
export function makeVariables() {
  const element = h("dl", { class: "variables" });
  let shown = "";

  return {
    element,
    /** @param {Variable[]} variables */
    update(variables) {
      const state = JSON.stringify(variables);
      if (state === shown) return;
      shown = state;
      // Entries are kept by name, so that an unfolded one stays open, and keeps the focus.
      const entries = new Map([...element.children].map((entry) => [entry.firstChild?.textContent, entry]));
      const kept = variables.map((variable) => {
        const entry = entries.get(variable.name) ?? h("div", {}, h("dt", {}, variable.name), h("dd"));
        entries.delete(variable.name);
        fill(/** @type {HTMLElement} */ (entry.lastChild), variable);
        return entry;
      });
      for (const entry of [...element.children]) if (!kept.includes(entry)) entry.remove();
      kept.forEach((entry, index) => {
        if (element.children[index] !== entry) element.insertBefore(entry, element.children[index] ?? null);
      });
    },
  };
}

/**
 * @param {HTMLElement} value
 * @param {Variable} variable
 */
function fill(value, { text, summary, isChanged = false }) {
  value.classList.toggle("changed", isChanged);
  if (!summary) return value.replaceChildren(text);
  if (!value.firstElementChild) value.replaceChildren(h("details", {}, h("summary"), h("pre")));
  const [title, body] = value.children[0].children;
  [title.textContent, body.textContent] = [summary, text];
}
