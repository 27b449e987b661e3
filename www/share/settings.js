// The share panel's options, and the preview that follows them.

import { recall, remember } from "../site/storage.js";
import { h, setText } from "../viewer/dom.js";
import { clamp } from "../viewer/numbers.js";
import { Remote } from "../viewer/player/remote.js";
import { PUZZLES } from "../viewer/puzzles.js";
import { isLocal, readSite, servedSite } from "./site.js";

/** @import { Words } from "./parts.js" */
/** @import { Lang } from "../viewer/puzzle.js" */

/** @type {(id: string, options: [value: string, text: string][], chosen?: string) => HTMLSelectElement} */
const select = (id, options, chosen = "") =>
  h(
    "select",
    { id, class: "chip" },
    ...options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

/**
 * @param {Words} words
 * @param {() => void} onChange
 */
export function makeSiteSetting(words, onChange) {
  const saved = recall("site");
  const input = h("input", {
    id: "share-site",
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    value: typeof saved === "string" ? saved : servedSite(),
    placeholder: servedSite(),
    "aria-describedby": "share-site-warning",
  });
  const warning = h("p", { id: "share-site-warning", class: "warning", role: "status" });
  const typed = () => (input.value.trim() ? readSite(input.value) : servedSite());
  const address = () => typed() ?? servedSite();

  function warn() {
    input.setAttribute("aria-invalid", `${!typed()}`);
    setText(warning, typed() ? (isLocal(address()) ? words.localSite : "") : words.badSite);
  }
  input.addEventListener("input", () => {
    remember("site", address() === servedSite() ? undefined : address());
    warn();
    onChange();
  });
  warn();
  return { element: h("div", { class: "site" }, h("label", { for: input.id }, words.site), input, warning), address };
}

/**
 * @param {Remote} player The page's own, which the options start from.
 * @param {Words} words
 * @param {() => void} onChange
 */
export function makeFigureSettings(player, words, onChange) {
  const { steps, case: aCase, method: followed } = player;
  /** @type {(id: string, value: number) => HTMLInputElement} */
  const stepField = (id, value) => h("input", { id, type: "number", min: 0, max: steps, value });
  const [start, end] = [stepField("share-start", 0), stepField("share-end", steps)];
  const [autoplay, loop] = ["share-autoplay", "share-loop"].map((id) => h("input", { id, type: "checkbox" }));
  const quiz = h("input", { id: "share-quiz", type: "checkbox", checked: player.quizzing });
  const methods = Object.entries(PUZZLES[aCase.puzzle].words[player.lang].methods);
  const method = select("share-method", [["", words.noMethod], ...methods], followed);
  const lang = select("share-lang", Object.entries(words.languages), player.lang);
  const theme = select("share-theme", Object.entries(words.themes));
  const preview = h("blockframe-player");
  const previewed = new Remote(preview, async () => {
    previewed.load(aCase);
    preview.seek(player.position);
  });

  /** @type {(field: HTMLInputElement, low: number, blank: number) => number} */
  const stepIn = (field, low, blank) => clamp(field.value ? Math.floor(field.valueAsNumber) : blank, low, steps);
  const range = () => ({ start: stepIn(start, 0, 0), end: stepIn(end, stepIn(start, 0, 0), steps) });

  /** What embeds are made from. Defaults are left out, to keep snippets short. */
  function link() {
    const { start, end } = range();
    return {
      case: aCase,
      method: method.value || undefined,
      start: start || undefined,
      end: end < steps ? end : undefined,
      lang: /** @type {Lang} */ (lang.value),
      theme: theme.value || undefined,
      autoplay: autoplay.checked,
      loop: loop.checked,
      quiz: quiz.checked,
    };
  }

  /** What images are made from: the preview as it looks. @returns {import("./export/figure.js").Figure} */
  function figure() {
    const { options, method } = previewed;
    const dark = options.theme ? options.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    return { case: aCase, method, ...range(), lang: options.lang, dark };
  }

  function dressPreview() {
    const { case: _, ...attributes } = { ...link(), theme: theme.value || player.options.theme };
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined || value === false) preview.removeAttribute(name);
      else preview.setAttribute(name, value === true ? "" : `${value}`);
    }
  }

  /** @type {(text: string, field: HTMLElement) => HTMLElement} */
  const named = (text, field) => h("div", { class: "setting" }, h("label", { for: field.id }, text), field);
  /** @type {(text: string, box: HTMLElement) => HTMLElement} */
  const ticked = (text, box) => h("label", { class: "setting" }, box, text);
  const options = h(
    "div",
    { class: "options" },
    h("div", { class: "row" }, named(words.start, start), named(words.end, end)),
    h("div", { class: "row" }, ticked(words.autoplay, autoplay), ticked(words.loop, loop), ticked(words.quiz, quiz)),
    h("div", { class: "row" }, named(words.method, method), named(words.language, lang), named(words.theme, theme)),
  );
  options.addEventListener("input", ({ target }) => {
    dressPreview();
    if (target === autoplay && !autoplay.checked) preview.pause();
    onChange();
  });
  // A number that was out of range is put right only now, as it may have been the start of a longer one.
  options.addEventListener("change", () => {
    const steps = range();
    [start.valueAsNumber, end.valueAsNumber] = [steps.start, steps.end];
  });
  dressPreview();
  return { preview, options, ready: preview.ready, link, figure };
}
