/** @import { Rect, View } from "./types.js" */

/** What is taken is kept in squares of this many pixels. */
export const GRAIN = 3;

/** The parts of a canvas that are taken. */
export class Floorplan {
  #columns;
  #rows;
  #taken;

  /** @param {View} view */
  constructor({ width, height }) {
    this.#columns = Math.ceil(width / GRAIN);
    this.#rows = Math.ceil(height / GRAIN);
    this.#taken = new Uint8Array(this.#columns * this.#rows);
  }

  /** The first column and row of the squares that a rectangle touches, and those just past them. @param {Rect} rect */
  #squares([x, y, width, height]) {
    return [
      Math.max(Math.floor(x / GRAIN), 0),
      Math.max(Math.floor(y / GRAIN), 0),
      Math.min(Math.ceil((x + width) / GRAIN), this.#columns),
      Math.min(Math.ceil((y + height) / GRAIN), this.#rows),
    ];
  }

  /** @param {Rect} rect */
  take(rect) {
    const [left, top, right, bottom] = this.#squares(rect);
    for (let row = top; row < bottom && left < right; row++) {
      this.#taken.fill(1, row * this.#columns + left, row * this.#columns + right);
    }
  }

  /** @param {Rect} rect */
  isClear(rect) {
    const [left, top, right, bottom] = this.#squares(rect);
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) if (this.#taken[row * this.#columns + col]) return false;
    }
    return true;
  }
}
