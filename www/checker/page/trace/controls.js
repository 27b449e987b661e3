// The scrubber, the buttons and the keys that move through a trace.
import { h, setIdle, setText } from "../../../viewer/dom.js";
import { grouped } from "../../../viewer/numbers.js";
import { iconButton, setIcon } from "../../../viewer/player/icons.js";
import { WORDS as PLAYER_WORDS } from "../../../viewer/player/words.js";
import { lang } from "../say.js";
import { WORDS } from "./words.js";
import "./controls.css";

/** @import { Stepper } from "./stepper.js" */

/** More would run together. */
const MOST_TICKS = 40;

/**
 * @param {() => Stepper} stepper The one in use.
 * @param {() => void} onExport
 */
export function makeControls(stepper, onExport) {
  const slider = h("input", { type: "range", min: 0, oninput: () => stepper().jump(slider.valueAsNumber) });
  const ticks = h("div", { class: "ticks" });
  const position = h("span", { class: "quiet", "aria-hidden": "true" });
  /** @type {(name: string, onclick: () => void) => HTMLElement} */
  const button = (name, onclick) => h("button", { class: "chip", "data-do": name, onclick });
  const buttons = {
    backChange: button("back-change", () => stepper().byChange(-1)),
    backLine: button("back-line", () => stepper().byLine(-1)),
    play: iconButton(() => stepper().toggle()),
    forwardLine: button("forward-line", () => stepper().byLine(1)),
    forwardChange: button("forward-change", () => stepper().byChange(1)),
    speed: button("speed", () => stepper().changeSpeed()),
    fault: button("fault", () => stepper().jump(stepper().faultStep ?? 0)),
    export: button("export", onExport),
  };
  buttons.play.className = "primary";
  buttons.play.dataset.do = "play";
  const { speed, fault, export: exporter, ...moves } = buttons;
  const element = h(
    "div",
    { class: "controls" },
    h("div", { class: "scrubber" }, h("div", {}, ticks, slider), position),
    h("div", { class: "moves" }, ...Object.values(moves)),
    h("div", { class: "extras" }, speed, fault, exporter),
  );
  /** @type {unknown} */
  let ticked;

  function drawTicks() {
    const { summary, faultStep } = stepper();
    ticked = summary;
    /** @type {(step: number, name?: string) => HTMLElement} */
    const tick = (step, name) => h("i", { class: name, style: `left: ${(100 * step) / (summary.steps - 1 || 1)}%` });
    const milestones = summary.milestones.length > MOST_TICKS ? [] : summary.milestones;
    ticks.replaceChildren(
      ...milestones.map((step) => tick(step)),
      faultStep === undefined ? "" : tick(faultStep, "fault"),
    );
  }

  /** @param {number} line */
  function update(line) {
    const words = WORDS[lang];
    const current = stepper();
    const { summary, step, faultStep } = current;
    if (ticked !== summary) drawTicks();
    Object.assign(slider, { max: summary.steps - 1, value: step, ariaLabel: words.step });
    slider.ariaValueText = words.position(step + 1, summary.steps, line);
    const total = grouped(summary.steps);
    setText(position, `${grouped(step + 1).padStart(total.length, "\u2007")} / ${total}`);
    /** @type {(name: "backChange" | "backLine" | "forwardLine" | "forwardChange", text: string, idle: boolean) => void} */
    const label = (name, text, idle) => {
      setText(buttons[name], text);
      buttons[name].ariaLabel = buttons[name].title = words[name];
      setIdle(buttons[name], idle);
    };
    label("backChange", `« ${words.change}`, current.nextChange(-1) === undefined);
    label("backLine", `‹ ${words.line}`, step === 0);
    label("forwardLine", `${words.line} ›`, step === summary.steps - 1);
    label("forwardChange", `${words.change} »`, current.nextChange(1) === undefined);
    buttons.backChange.hidden = buttons.forwardChange.hidden = summary.chosen === undefined;
    setIcon(buttons.play, current.isPlaying ? "pause" : "play", PLAYER_WORDS[lang]);
    setText(speed, `${current.speed}×`);
    speed.ariaLabel = speed.title = `${words.speed}: ${current.speed}×`;
    fault.hidden = faultStep === undefined;
    setText(fault, summary.difference ? words.toDifference : words.toCrash);
    setIdle(fault, step === faultStep);
    setText(exporter, words.export);
  }

  return { element, update };
}

/**
 * Acts on a key, and tells whether it did. Fields and buttons keep the keys that they use.
 * @param {Stepper} stepper
 * @param {KeyboardEvent} event
 */
export function useKey(stepper, { key, shiftKey, altKey, ctrlKey, metaKey, target }) {
  const element = /** @type {HTMLElement} */ (target);
  if (altKey || ctrlKey || metaKey || element.closest("select, dialog")) return false;
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (direction && shiftKey) stepper.byChange(direction);
  else if (direction) stepper.byLine(direction);
  else if (key === "Home" || key === "End") stepper.jump(key === "End" ? Infinity : 0);
  else if (key === " " && !element.matches("button, summary, [type=checkbox]")) stepper.toggle();
  else return false;
  return true;
}
