import { clamp } from "../numbers.js";
import { Annotations } from "./annotations.js";
import { Cursor } from "./cursor.js";
import { History } from "./history.js";
import { Playable } from "./playable.js";
import { Playback, wantsStillness } from "./playback.js";
import { makeQuiz } from "./quiz.js";
import { WORDS } from "./words.js";

/** @import { Brush, EditorHost, Press, Spot, Tool } from "../puzzle.js" */
/** @import { Case } from "../types/index.js" */
/** @import { Problem } from "../engine/problem.js" */
/** @import { Markup } from "./annotations.js" */
/** @import { Options } from "./options.js" */
/** @typedef {{ step: number, paint(brush: Brush): void }} StepOverlay A page's own drawing over one step. */

/**
 * The state behind the element; layout.js shows it. Its events are `load` (a new case), `edit` (the reader changed
 * the case), `move` (to another position), `render` (anything at all has changed) and `frame` (of a motion).
 * @implements {EditorHost}
 */
export class Player extends EventTarget {
  /** @type {Options} */
  options = { lang: "en" };
  /** @type {Problem | undefined} Why input could not be read. The last good picture stays. */
  problem;
  /** @type {StepOverlay | undefined} */
  overlay;
  /** @type {Tool | undefined} A page's own, which outranks the editor and the quiz. */
  pageTool;
  /** Counts the changes of case. */
  edition = 0;
  /** @type {Map<number, boolean>} The quiz: whether each step was predicted rightly. */
  results = new Map();
  history = new History();
  /** @type {Cursor} */
  cursor = new Cursor(() => this.render());
  /** @type {Playback} */
  playback = new Playback({
    range: () => [...this.range, this.playable.length],
    timing: (position) => this.playable.timing(position),
    loops: () => Boolean(this.options.loop),
    waits: () => Boolean(this.#quiz?.asking),
    changed: (moved) => (moved ? this.#moved() : this.render()),
    draw: () => this.#emit("frame"),
  });
  /** @type {Case | undefined} */
  #case;
  /** @type {Playable | undefined} */
  #playable;
  /** @type {Markup} */
  #markup = { marks: "", captions: [] };
  /** @type {Annotations | undefined} */
  #annotations;
  /** @type {Tool | undefined} */
  #editor;
  /** @type {ReturnType<typeof makeQuiz> | undefined} */
  #quiz;
  #dirty = false;
  #awake = false;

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

  get annotations() {
    this.#annotations ??= new Annotations(this.#markup, this.solved, this.playable.steps);
    return this.#annotations;
  }

  get lang() {
    return this.options.lang;
  }

  get words() {
    return WORDS[this.lang];
  }

  get spot() {
    return this.cursor.spot;
  }

  /** The number of main steps finished. */
  get step() {
    return this.playable.stepAt(this.playback.position);
  }

  get stepUnderWay() {
    return this.playable.stepUnderWay(this.playback.position);
  }

  /** The step that the reader is looking at, or being asked about. */
  get subject() {
    return this.#quiz?.askedStep ?? this.stepUnderWay;
  }

  /**
   * The positions that the controls reach.
   * @returns {[first: number, last: number]}
   */
  get range() {
    return this.playable.range(this.options);
  }

  get quizzing() {
    return Boolean(this.options.quiz && !this.options.editable);
  }

  /** @returns {Tool | undefined} */
  get tool() {
    if (this.options.editable) this.#editor ??= this.playable.puzzle.editor(this);
    else if (this.quizzing) this.#quiz ??= makeQuiz(this);
    return this.pageTool ?? this.#editor ?? this.#quiz;
  }

  /** @param {Options} options */
  configure(options) {
    const before = this.options;
    const switched = this.hasCase && options.method !== before.method;
    const [step, atEnd] = switched ? [this.step, this.playback.position === this.playable.length] : [];
    this.options = options;
    if (options.speed !== before.speed) this.playback.setSpeed(options.speed ?? 1);
    if (!options.editable || options.lang !== before.lang) this.#editor = undefined;
    if (!this.quizzing) this.#endQuiz();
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

  /** @param {Markup} markup */
  annotate(markup) {
    this.#markup = markup;
    this.#annotations = undefined;
    this.render();
  }

  /** @param {Case} aCase */
  load(aCase, step = this.options.start ?? 0) {
    this.#editor = this.overlay = undefined;
    this.cursor.clear();
    this.history = new History();
    this.#replace(aCase, step);
    this.#emit("load");
    this.#autoplay();
  }

  /** @param {Problem | undefined} problem */
  fail(problem) {
    this.problem = problem;
    this.render();
  }

  /** @type {EditorHost["edit"]} */
  edit(aCase, step, continues) {
    if (!continues) this.history.record([this.case, this.step]);
    this.#showEdited(aCase, step);
  }

  /** Undoes or redoes an edit, and tells whether there was one. @param {-1 | 1} direction */
  travel(direction) {
    const version = this.history.travel(direction, [this.case, this.step]);
    if (version) this.#showEdited(...version);
    return Boolean(version);
  }

  /** Moves as the controls do: within the range, and pausing. @param {number} position */
  jump(position) {
    this.playback.pause();
    this.playback.go(clamp(position, ...this.range));
  }

  /**
   * @param {Spot | undefined} spot
   * @param {Press} how
   */
  press(spot, how) {
    const again = this.cursor.isAt(spot);
    // A second tap puts a tip away.
    this.cursor.point(again && how.touch && !this.tool ? undefined : spot, how.touch ? "touch" : "mouse");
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

  /** Has it shown once, after the changes that are being made now. */
  render() {
    if (this.#dirty) return;
    this.#dirty = true;
    queueMicrotask(() => {
      this.#dirty = false;
      if (this.#awake) this.#emit("render");
    });
  }

  /** @param {"load" | "edit" | "move" | "render" | "frame"} type */
  #emit(type) {
    this.dispatchEvent(new Event(type));
  }

  #release() {
    this.#playable?.free();
    this.#playable = this.#annotations = this.#quiz = undefined;
  }

  #endQuiz() {
    this.#quiz = undefined;
    this.results.clear();
  }

  /**
   * @param {Case} aCase
   * @param {number} step
   */
  #replace(aCase, step) {
    this.playback.pause();
    this.#endQuiz();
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
    this.#replace(aCase, step);
    if (this.spot?.some((value, axis) => value >= this.solved.spots[axis])) this.cursor.clear();
    this.#emit("edit");
  }

  #moved() {
    // A finger has left the picture, so its tip must not hang over the next step.
    if (this.cursor.pointer === "touch") this.cursor.clear();
    this.render();
    this.#emit("move");
  }

  #autoplay() {
    const { autoplay, controls } = this.options;
    // A reader who asked for less motion can press play, if there is a button to press.
    if (autoplay && (controls === "none" || !wantsStillness())) this.playback.play(true);
  }
}
