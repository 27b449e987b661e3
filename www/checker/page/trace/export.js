// The dialog that turns a range of steps into a GIF or images. It loads on demand.
import { showUntilBack } from "../../../share/dialog.js";
import { makeImageExports } from "../../../share/images.js";
import { h, setText } from "../../../viewer/dom.js";
import { clamp } from "../../../viewer/numbers.js";
import { lang } from "../say.js";
import { isDark } from "./figure.js";
import { reelOf, stepsOf } from "./reel.js";
import { WORDS } from "./words.js";
import "./export.css";

/** A longer range starts with only its changes ticked. */
const MOST_LINES = 60;

/**
 * @param {HTMLElement} parent
 * @param {import("./storyboard.js").Storyboard} storyboard
 */
export function openExport(parent, storyboard) {
  const words = WORDS[lang];
  const { summary } = storyboard;
  const { steps: total, difference, changes } = summary;
  const end = difference?.step ?? total - 1;
  /** @param {number} step */
  const field = (step) => h("input", { type: "number", min: 1, max: total, value: step + 1, inputmode: "numeric" });
  /** @param {boolean} checked */
  const box = (checked) => h("input", { type: "checkbox", checked });
  const [from, to] = [field(changes[0] < end ? changes[0] : 0), field(end)];
  const [onlyChanges, withRight] = [box(end > MOST_LINES && changes.length > 0), box(Boolean(difference))];
  const count = h("span", { class: "quiet", role: "status" });

  function chosenSteps() {
    const ends = [from, to].map(({ valueAsNumber }) => clamp(Math.round(valueAsNumber) || 1, 1, total) - 1);
    return stepsOf(summary, { from: Math.min(...ends), to: Math.max(...ends), onlyChanges: onlyChanges.checked });
  }
  /** The preview shows the end of the range that is being chosen. @param {Event} [event] */
  function describe(event) {
    const steps = chosenSteps();
    exports.reset();
    exports.preview(event?.target === from ? 0 : steps.length - 1);
    setText(count, words.frames(steps.length, steps[0] + 1, steps[steps.length - 1] + 1));
  }
  function close() {
    exports.reset();
    dialog.remove();
  }

  const exports = makeImageExports(
    () => reelOf(storyboard, chosenSteps(), { withRight: withRight.checked, lang, dark: isDark() }),
    lang,
  );
  const dialog = h(
    "dialog",
    { "aria-labelledby": "export-title", closedby: "any", oninput: describe, onclose: close },
    h(
      "header",
      {},
      h("h3", { id: "export-title" }, words.exportTitle),
      h("button", { class: "chip", onclick: () => dialog.close() }, words.close),
    ),
    h("p", { class: "row" }, h("label", {}, words.from, from), h("label", {}, words.to, to)),
    h("label", { hidden: changes.length === 0 }, onlyChanges, words.onlyChanges),
    h("label", { hidden: !summary.isFound }, withRight, words.withRight),
    count,
    exports.element,
  );
  describe();
  parent.append(dialog);
  showUntilBack(dialog);
}
