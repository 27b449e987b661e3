// The fields for a figure's settings. Only those that the chosen output heeds are shown.
import { h, setText } from "../viewer/dom.js";
import { say } from "../viewer/engine/words.js";
import { clamp } from "../viewer/numbers.js";
import { isImage, OUTPUTS } from "./destinations.js";

/** @import { Playable } from "../viewer/player/playable.js" */
/** @import { Lang } from "../viewer/puzzle.js" */
/** @import { Words } from "./parts.js" */

/**
 * @param {ReturnType<typeof import("./settings.js").makeSettings>} settings
 * @param {Playable} playable
 * @param {Lang} lang
 * @param {Words} words
 */
export function makeOptions(settings, playable, lang, words) {
  const { steps } = playable;
  /** @type {Map<string, HTMLElement>} */
  const fields = new Map();

  /**
   * @template {HTMLElement} Field
   * @param {keyof Words["options"]} name
   * @param {Field} field
   */
  function named(name, field) {
    field.id = `share-${name}`;
    const label = h("label", { for: field.id }, words.options[name]);
    const parts = field.matches("[type=checkbox]") ? [field, label] : [label, field];
    fields.set(name, h("div", { class: "setting" }, ...parts));
    return field;
  }

  /** @type {(name: "start" | "end", value: number) => HTMLInputElement} */
  const stepField = (name, value) =>
    named(name, h("input", { type: "number", min: 0, max: steps, value, oninput: setRange, onchange: tidyRange }));
  const start = stepField("start", settings.values.start ?? 0);
  const end = stepField("end", settings.values.end ?? steps);

  function setRange() {
    /** @type {(field: HTMLInputElement, low: number, blank: number) => number} */
    const stepIn = (field, low, blank) => clamp(field.value ? Math.floor(field.valueAsNumber) : blank, low, steps);
    const first = stepIn(start, 0, 0);
    const last = stepIn(end, first, steps);
    settings.set({ start: first, end: last < steps ? last : undefined });
  }

  /** A number that was out of range is put right only now, as it may have been the start of a longer one. */
  function tidyRange() {
    [start.valueAsNumber, end.valueAsNumber] = [settings.values.start ?? 0, settings.values.end ?? steps];
  }

  for (const name of /** @type {const} */ (["bare", "autoplay", "loop", "quiz"])) {
    const box = named(name, h("input", { type: "checkbox", checked: settings.values[name] }));
    box.addEventListener("input", () => settings.set({ [name]: box.checked }));
  }

  /** @type {(name: "method" | "lang" | "theme", choices: Record<string, string>) => HTMLSelectElement} */
  function choice(name, choices) {
    const options = Object.entries(choices).map(([value, text]) => h("option", { value }, text));
    const select = named(name, h("select", { class: "chip" }, ...options));
    select.value = settings.values[name] ?? "";
    select.addEventListener("input", () => settings.set({ [name]: select.value }));
    return select;
  }
  choice("method", { "": words.noMethod, ...playable.puzzle.words[lang].methods });
  choice("lang", words.languages);
  const theme = choice("theme", words.themes);
  const refusal = h("p", { class: "warning", role: "status" });

  return {
    element: h("div", { class: "options" }, h("div", { class: "row" }, ...fields.values()), refusal),
    /**
     * @param {import("./destinations.js").Output} output
     * @param {import("./export/figure.js").Figure} figure
     */
    update(output, figure) {
      for (const [name, field] of fields) {
        field.hidden = !OUTPUTS[output].includes(name) || (name === "quiz" && Boolean(figure.bare));
      }
      theme.options[0].disabled = isImage(output);
      theme.value = figure.theme ?? "";
      setText(refusal, playable.refusal ? say(playable.refusal, lang) : "");
    },
  };
}
