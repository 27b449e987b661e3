/** @import { Spot } from "../puzzle.js" */
/** @typedef {"mouse" | "touch" | "keys"} Pointer */

/** What the reader points at, and with what. */
export class Cursor {
  /** @type {Spot | undefined} */
  spot;
  /** @type {Pointer} */
  pointer = "mouse";
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {Spot | undefined} spot */
  isAt(spot) {
    return `${spot}` === `${this.spot}`;
  }

  /**
   * @param {Spot | undefined} spot
   * @param {Pointer} pointer
   */
  point(spot, pointer = "mouse") {
    if (this.isAt(spot)) return;
    this.spot = spot;
    this.pointer = pointer;
    this.#changed();
  }

  clear() {
    this.point(undefined);
  }
}
