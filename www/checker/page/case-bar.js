// The chips of the cases on offer, and the form for the learner's own.
import { recall, remember } from "../../site/storage.js";
import { byId, h, setText } from "../../viewer/dom.js";
import { parse } from "../../viewer/engine/parse.js";
import { say, sayPlace } from "../../viewer/engine/words.js";
import { keyOf } from "../trial.js";
import { CASE_NAMES } from "./result.js";
import { lang, words } from "./say.js";

/** @import { Problem } from "../../viewer/engine/problem.js" */
/** @import { Case, Puzzle } from "../types.js" */
/** @import { CaseName, Result } from "./result.js" */

const SIGNS = { pass: "✓", wrong: "✕", error: "✕", slow: "✕", partial: "?", pending: "·" };

/** @param {{ choose: (name: CaseName) => void, tryOwn: (aCase: Case) => void }} actions */
export function makeCaseBar({ choose, tryOwn }) {
  const form = byId("own", HTMLFormElement);
  const input = byId("own-input", HTMLTextAreaElement);
  const chips = CASE_NAMES.map((name) => {
    const [sign, label, state] = [h("span", { "aria-hidden": "true" }), h("span"), h("span", { class: "unseen" })];
    const button = h("button", { class: "chip", "data-case": name, onclick: () => press(name) }, sign, label, state);
    return { name, button, sign, label, state };
  });
  /** @type {Result | undefined} */
  let shown;
  /** @type {import("./result.js").Offer | undefined} */
  let revealed;
  /** What is said under the form. It is a function, so that it follows the page's language. */
  let message = () => "";

  /** @param {CaseName} name */
  function press(name) {
    form.hidden = name !== "own" || !form.hidden;
    if (!form.hidden && !shown?.offers.own) input.focus();
    if (shown?.offers[name] && shown.chosen !== name) choose(name);
    if (shown) update(shown);
  }

  /** @param {Puzzle} puzzle */
  function submit(puzzle) {
    try {
      input.ariaInvalid = "false";
      const cases = parse(input.value);
      const aCase = cases.find((found) => found.puzzle === puzzle);
      const notes = () =>
        aCase?.notes.map((note) => say({ values: [], ...note }, lang)) ?? [words[`own-other-${puzzle}`]];
      message = () => [...(aCase && cases.length > 1 ? [words["own-first"](cases.length)] : []), ...notes()].join(" ");
      form.hidden = !message();
      if (form.hidden) chips.at(-1)?.button.focus();
      if (aCase) tryOwn(aCase);
    } catch (error) {
      input.ariaInvalid = "true";
      const problem = /** @type {Problem} */ (error);
      message = () => [sayPlace(problem, lang), say(problem, lang)].filter(Boolean).join(": ");
    }
    if (shown) update(shown);
  }

  /** @param {Result} result */
  function update(result) {
    shown = result;
    const { offers, chosen, finding, status, source } = result;
    byId("case-bar").hidden = !finding || status !== "done";
    form.hidden ||= byId("case-bar").hidden;
    input.placeholder = words[`own-hint-${source.puzzle}`];
    setText(byId("own-message"), message());
    const { smallest, last } = offers;
    const isRepeat = smallest && last && keyOf(smallest.case) === keyOf(last.case);
    for (const { name, button, sign, label, state } of chips) {
      const offer = offers[name];
      const outcome = offer?.attempt?.state ?? (offer?.obstacle ? "partial" : "pending");
      button.hidden = name !== "own" && (!offer || (name === "last" && Boolean(isRepeat)));
      button.dataset.state = offer ? outcome : "empty";
      button.ariaPressed = `${name === chosen}`;
      setText(sign, offer ? SIGNS[outcome] : "+");
      setText(label, words.cases[name]);
      setText(state, offer ? `, ${words.outcomes[outcome]}` : "");
    }
    // On a phone the row scrolls, and must show which case is on the screen.
    const [bar, offer] = [byId("case-bar"), chosen && offers[chosen]];
    const chip = chips.find(({ name }) => name === chosen)?.button;
    if (!chip || bar.hidden || offer === revealed) return;
    revealed = offer;
    bar.scrollLeft = chip.offsetLeft - (bar.clientWidth - chip.offsetWidth) / 2;
  }

  byId("cases").append(...chips.map(({ button }) => button));
  input.value ||= `${recall("check-own") ?? ""}`;
  input.addEventListener("input", () => remember("check-own", input.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (shown) submit(shown.source.puzzle);
  });
  return update;
}
