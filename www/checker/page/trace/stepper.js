// The place in a trace, and the ways to move it.
import { clamp } from "../../../viewer/numbers.js";

/** @import { Storyboard } from "./storyboard.js" */

const SPEEDS = [1, 4, 16];
/** Milliseconds on a line at the lowest speed, and on one that has changed the picture. */
const REST = { line: 240, change: 600 };

export class Stepper {
  step;
  speed = SPEEDS[0];
  isPlaying = false;
  #storyboard;
  #onChange;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Storyboard} storyboard
   * @param {() => void} onChange
   */
  constructor(storyboard, onChange) {
    this.#storyboard = storyboard;
    this.#onChange = onChange;
    const { opening, changes } = storyboard.summary;
    // At the very start there may be nothing to draw.
    this.step = opening || (changes[0] ?? 0);
  }

  get summary() {
    return this.#storyboard.summary;
  }

  /** The first difference, or else the crash. */
  get faultStep() {
    const { difference, ending, steps } = this.summary;
    return difference?.step ?? (ending === "crashed" ? steps - 1 : undefined);
  }

  /** The nearest step that way at which the picture changes. Going back ends at the start. @param {number} direction */
  nextChange(direction) {
    const { changes } = this.summary;
    return direction > 0
      ? changes.find((step) => step > this.step)
      : [0, ...changes].findLast((step) => step < this.step);
  }

  /** @param {number} step */
  jump(step) {
    this.stop();
    this.step = clamp(step, 0, this.summary.steps - 1);
    this.#onChange();
  }

  /** @param {number} direction */
  byLine(direction) {
    this.jump(this.step + direction);
  }

  /** @param {number} direction */
  byChange(direction) {
    this.jump(this.nextChange(direction) ?? this.step);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#onChange();
  }

  toggle() {
    if (this.isPlaying) return this.jump(this.step);
    this.isPlaying = true;
    this.#playAt(this.step < this.summary.steps - 1 ? this.step + 1 : 0);
  }

  stop() {
    clearTimeout(this.#timer);
    this.isPlaying = false;
  }

  /** Playing stops at the fault and at the end. @param {number} step */
  #playAt(step) {
    if (step === this.faultStep || step === this.summary.steps - 1) return this.jump(step);
    this.step = step;
    const rest = this.summary.changes.includes(step) ? REST.change : REST.line;
    this.#timer = setTimeout(() => this.#playAt(step + 1), rest / this.speed);
    this.#onChange();
  }
}
