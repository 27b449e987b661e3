import { defaultTheme } from "../draw/theme.js";
import { clamp } from "../numbers.js";
import { Edits } from "./edits.js";
import { makeLayout } from "./layout.js";
import { Playable } from "./playable.js";
import { Playback, wantsStillness } from "./playback.js";
import { makeQuiz } from "./quiz.js";
import { Stage } from "./stage.js";
import { WORDS } from "./words.js";

/** @import { Brush, EditorHost, Lang, Press, Spot, Tool } from "../puzzle.js" */
/** @import { Case } from "../types/index.js" */
/** @import { Problem } from "../engine/problem.js" */
/** @typedef {{ step: number, paint(brush: Brush): void }} Overlay A page's own drawing over one step. */
/**
 * @typedef {object} Options The element's attributes, read.
 * @property {Lang} lang
 * @property {string} [theme]
 * @property {string} [method]
 * @property {string} [controls]
 * @property {number} [speed]
 * @property {number} [start] In main steps.
 * @property {number} [end]
 * @property {boolean} [autoplay]
 * @property {boolean} [loop]
 * @property {boolean} [quiz]
 * @property {boolean} [editable]
 */

/**
 * The state behind the element. Its events are `move` (to another position), `edit` (the reader changed the case)
 * and `render` (anything at all has changed, and has been drawn).
 * @implements {EditorHost}
 */
export class Player extends EventTarget {
  /** @type {Options} */
  options = { lang: "en" };
  theme = defaultTheme(false);
  /** @type {Problem | undefined} */
  problem;
  /** @type {Overlay | undefined} */
  overlay;
  /** @type {Spot | undefined} What the reader points at. */
  spot;
  /** @type {"mouse" | "touch" | "keys"} What put it there. */
  pointer = "mouse";
  /** Counts the changes of case. */
  edition = 0;
  /** @type {Case | undefined} */
  #case;
  /** @type {Playable | undefined} */
  #playable;
  /** @type {Tool | undefined} */
  #editor;
  /** @type {ReturnType<typeof makeQuiz> | undefined} */
  #quiz;
  #dirty = false;
  #awake = false;

  /** @type {Playback} */
  playback = new Playback({
    range: () => [...this.range, this.playable.length],
    timing: (position) => this.playable.timing(position),
    loops: () => Boolean(this.options.loop),
    waits: () => this.quizzing && Boolean(this.#quiz?.asking),
    changed: (moved) => (moved ? this.#moved() : this.render()),
    draw: () => this.stage.draw(),
  });
  /** @type {Stage} */
  stage = new Stage(this);
  /** @type {Edits} */
  edits = new Edits(this, (aCase, step) => this.#showEdited(aCase, step));
  layout = makeLayout(this);

  get hasCase() {
    return Boolean(this.#case);
  }

  get case() {
    return /** @type {Case} */ (this.#case);
  }

  /** Solved on first use, and again after sleep. */
  get playable() {
    this.#playable ??= new Playable(this.case, this.options.method);
    return this.#playable;
  }

  get solved() {
    return this.playable.solved;
  }

  get lang() {
    return this.options.lang;
  }

  get words() {
    return WORDS[this.lang];
  }

  /** The number of main steps finished. */
  get step() {
    return this.playable.stepAt(this.playback.position);
  }

  /** The step that the picture is about: in a walkthrough, the one that is not finished yet. */
  get stepUnderWay() {
    const { playable, step } = this;
    return Math.min(step + Number(this.playback.position > playable.positionOf(step)), playable.steps);
  }

  /**
   * The positions that the controls reach.
   * @returns {[first: number, last: number]}
   */
  get range() {
    const { start = 0, end = Infinity } = this.options;
    const first = this.playable.positionOf(start);
    return [first, Math.max(first, end >= this.playable.steps ? this.playable.length : this.playable.positionOf(end))];
  }

  get quizzing() {
    return Boolean(this.options.quiz && !this.options.editable);
  }

  /** @returns {Tool | undefined} */
  get tool() {
    if (this.options.editable) this.#editor ??= this.playable.puzzle.editor(this);
    else if (this.quizzing) this.#quiz ??= makeQuiz(this);
    return this.#editor ?? this.#quiz;
  }

  /** @param {Options} options */
  configure(options) {
    const before = this.options;
    const switched = this.hasCase && options.method !== before.method;
    const [step, atEnd] = switched ? [this.step, this.playback.position === this.playable.length] : [];
    this.options = options;
    if (options.speed !== before.speed) this.playback.speed = options.speed ?? 1;
    if (!options.editable || options.lang !== before.lang) this.#editor = undefined;
    if (!this.quizzing) this.#quiz = undefined;
    this.render();
    if (!this.hasCase) return;
    if (step !== undefined) {
      this.playable.follow(options.method);
      this.playback.place(atEnd && step ? this.playable.length : this.playable.positionOf(step));
      this.#moved();
    }
    if (options.start !== before.start) this.playback.go(this.range[0], false);
    else if (options.end !== before.end && this.playback.position > this.range[1])
      this.playback.go(this.range[1], false);
    if (options.autoplay && !before.autoplay) this.#autoplay();
  }

  /**
   * Shows a new case.
   * @param {Case} aCase
   */
  load(aCase, step = this.options.start ?? 0) {
    this.#editor = this.#quiz = this.overlay = this.spot = undefined;
    this.edits.clear();
    this.stage.camera.reset();
    this.#replace(aCase, step);
    this.#autoplay();
  }

  /** Shows why input could not be read, above the last good picture. @param {Problem | undefined} problem */
  fail(problem) {
    this.problem = problem;
    this.render();
  }

  /** @type {EditorHost["edit"]} */
  edit(aCase, step, continues) {
    if (!continues) this.edits.record();
    this.#showEdited(aCase, step);
  }

  /** @param {Overlay | undefined} overlay */
  setOverlay(overlay) {
    this.overlay = overlay;
    this.render();
  }

  /** Moves as the controls do: within the range, and pausing. @param {number} position */
  jump(position) {
    this.playback.pause();
    this.playback.go(clamp(position, ...this.range));
  }

  toggle() {
    if (this.playback.playing) this.playback.pause();
    else this.playback.play();
  }

  /**
   * @param {Spot | undefined} spot
   * @param {Player["pointer"]} pointer
   */
  point(spot, pointer = "mouse") {
    if (`${spot}` === `${this.spot}`) return;
    this.spot = spot;
    this.pointer = pointer;
    this.render();
  }

  /**
   * @param {Spot | undefined} spot
   * @param {Press} how
   */
  press(spot, how) {
    const again = `${spot}` === `${this.spot}`;
    // A second tap puts a tip away.
    this.point(again && how.touch && !this.tool ? undefined : spot, how.touch ? "touch" : "mouse");
    if (this.spot) this.tool?.press(this.spot, { ...how, again });
    this.render();
  }

  /** Asleep, as when out of the document, it draws nothing and holds no wasm memory. @param {boolean} awake */
  set awake(awake) {
    this.#awake = awake;
    this.render();
    if (awake) return;
    this.playback.seen = false;
    if (!this.playback.unasked) this.playback.pause();
    this.#release();
  }

  /** Draws once, after the changes that are being made now. */
  render() {
    if (this.#dirty) return;
    this.#dirty = true;
    queueMicrotask(() => {
      this.#dirty = false;
      if (!this.#awake) return;
      this.layout.update();
      if (this.hasCase) this.stage.draw();
      this.dispatchEvent(new Event("render"));
    });
  }

  #release() {
    this.#playable?.free();
    this.#playable = undefined;
  }

  /**
   * @param {Case} aCase
   * @param {number} step
   */
  #replace(aCase, step) {
    this.playback.pause();
    this.#release();
    this.#case = aCase;
    this.problem = undefined;
    this.edition++;
    this.playback.place(step && this.playable.positionOf(step));
  }

  /**
   * @param {Case} aCase
   * @param {number} step
   */
  #showEdited(aCase, step) {
    this.#quiz = undefined;
    this.#replace(aCase, step);
    if (this.spot?.some((value, axis) => value >= this.solved.spots[axis])) this.spot = undefined;
    this.dispatchEvent(new Event("edit"));
  }

  #moved() {
    // A finger has left the picture, so its tip must not hang over the next step.
    if (this.pointer === "touch") this.spot = undefined;
    const { camera } = this.stage;
    const focus = camera.moved && this.solved.focus(this.stepUnderWay);
    if (focus) camera.reveal(focus);
    this.render();
    this.dispatchEvent(new Event("move"));
  }

  #autoplay() {
    const { autoplay, controls } = this.options;
    // A reader who asked for less motion can press play, if there is a button to press.
    if (autoplay && (controls === "none" || !wantsStillness())) this.playback.play(true);
  }
}
