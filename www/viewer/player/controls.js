import { h, setIdle, setText } from "../dom.js";
import { grouped } from "../numbers.js";
import { iconButton, setIcon } from "./icons.js";
import { changeDetector } from "./parts.js";

/** @import { Words } from "./words.js" */
/**
 * @typedef {object} ControlsState
 * @property {Words} words
 * @property {[first: number, last: number]} range In positions.
 * @property {number} length The positions in the whole run.
 * @property {number} step
 * @property {number} steps
 * @property {readonly number[]} ticks The positions to mark on the scrubber.
 */

/** More ticks than this would be a smear. */
const TICK_SLOTS = 24;

/**
 * "12 / 672", whose first number can be typed over.
 * @param {() => void} pause
 * @param {(step: number) => void} goToStep
 */
function makeCounter(pause, goToStep) {
  const field = h("input", { type: "number", inputmode: "numeric", min: 0 });
  const total = h("span");
  const hasChanged = changeDetector();
  let shown = 0;
  field.addEventListener("focus", () => {
    pause();
    field.select();
  });
  field.addEventListener("change", () => {
    if (field.value) goToStep(Math.floor(field.valueAsNumber));
    // If that led anywhere, an update follows.
    field.value = `${shown}`;
  });
  return {
    element: h("span", { class: "counter" }, field, total),
    /** @param {ControlsState} state */
    update({ words, step, steps }) {
      if (!hasChanged(words, step, steps)) return;
      shown = step;
      Object.assign(field, { max: steps, value: step, title: words.goToStep });
      field.setAttribute("aria-label", words.goToStep);
      field.style.setProperty("--digits", `${`${steps}`.length}`);
      setText(total, `/ ${grouped(steps)}`);
    },
  };
}

/** @param {(position: number) => void} jump */
function makeScrubber(jump) {
  const slider = h("input", { type: "range", oninput: () => jump(slider.valueAsNumber) });
  const marks = h("div", { class: "ticks" });
  const hasChanged = changeDetector();
  return {
    element: h("div", { class: "track" }, marks, slider),
    /** @type {(state: ControlsState, position: number) => void} */
    update({ words, range: [first, last], length, ticks }, position) {
      const shareOf = (/** @type {number} */ at) => (at - first) / (last - first || 1);
      Object.assign(slider, { min: first, max: last, value: position });
      slider.setAttribute("aria-label", words.position);
      slider.setAttribute("aria-valuetext", `${grouped(position)} / ${grouped(length)}`);
      slider.style.setProperty("--share", `${shareOf(position)}`);
      if (!hasChanged(ticks, first, last)) return;
      const shares = ticks.filter((tick) => tick > first && tick <= last).map(shareOf);
      marks.replaceChildren();
      for (const share of new Map(shares.map((share) => [Math.round(share * TICK_SLOTS), share])).values()) {
        marks.appendChild(h("i")).style.left = `${share * 100}%`;
      }
    },
  };
}

/**
 * The buttons, the scrubber, the step's number and the speed.
 * @param {HTMLElement} element
 * @param {import("./playback.js").Playback} playback
 * @param {{ jump(position: number): void, goToStep(step: number): void }} actions
 */
export function buildControls(element, playback, { jump, goToStep }) {
  const buttons = [
    iconButton(() => jump(-Infinity)),
    iconButton(() => jump(playback.position - 1)),
    iconButton(() => playback.toggle()),
    iconButton(() => jump(playback.position + 1)),
    iconButton(() => jump(Infinity)),
  ];
  buttons[2].classList.add("main");
  const scrubber = makeScrubber(jump);
  const counter = makeCounter(() => playback.pause(), goToStep);
  const speed = h("select", { onchange: () => playback.chooseSpeed(Number(speed.value)) });
  const haveSpeedsChanged = changeDetector();
  element.append(...buttons, scrubber.element, counter.element, speed);

  return (/** @type {ControlsState} */ state) => {
    const { position, playing, speeds } = playback;
    const [first, last] = state.range;
    /** @type {import("./icons.js").Icon[]} */
    const icons = ["first", "back", playing ? "pause" : "play", "forward", "last"];
    buttons.forEach((button, index) => {
      setIcon(button, icons[index], state.words);
      setIdle(button, index < 2 ? position <= first : index > 2 ? position >= last : first >= last);
    });
    scrubber.update(state, position);
    counter.update(state);
    speed.setAttribute("aria-label", state.words.speed);
    if (haveSpeedsChanged(...speeds))
      speed.replaceChildren(...speeds.map((value) => h("option", { value }, `${value}×`)));
    speed.value = `${playback.speed}`;
  };
}
