import { h, setIdle } from "../dom.js";
import { iconButton, setIcon } from "./icons.js";

/** @import { Player } from "./player.js" */
/** @typedef {[aCase: import("../types/index.js").Case, step: number]} Version */

const MAX_UNDO = 100;

/** Undo and redo. Versions share their unchanged rows and commands, so they are cheap. */
export class Edits {
  /** @type {Version[]} */
  #past = [];
  /** @type {Version[]} */
  #future = [];
  #buttons = [iconButton(() => this.travel(-1)), iconButton(() => this.travel(1))];
  element = h("div", {}, ...this.#buttons);
  #player;
  #show;

  /**
   * @param {Player} player
   * @param {(...version: Version) => void} show
   */
  constructor(player, show) {
    this.#player = player;
    this.#show = show;
  }

  clear() {
    this.#past = [];
    this.#future = [];
  }

  /** Keeps the present version, which is about to be replaced. */
  record() {
    this.#past = [...this.#past.slice(1 - MAX_UNDO), [this.#player.case, this.#player.step]];
    this.#future = [];
  }

  /** @param {-1 | 1} direction */
  travel(direction) {
    const [from, to] = direction < 0 ? [this.#past, this.#future] : [this.#future, this.#past];
    const version = from.pop();
    if (!version) return;
    to.push([this.#player.case, this.#player.step]);
    this.#show(...version);
  }

  update() {
    const [undo, redo] = this.#buttons;
    setIcon(undo, "undo", this.#player.words);
    setIcon(redo, "redo", this.#player.words);
    setIdle(undo, !this.#past.length);
    setIdle(redo, !this.#future.length);
  }
}
