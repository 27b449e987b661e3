// The package's solvers: the wasm classes behind checked arguments and a small, fixed surface.
import * as wasm from "../generated/engine.js";
import { boardArguments, planArguments, positionArgument, toPieces } from "./crossing.js";
import { problem } from "./problem.js";

/** @import * as api from "../types/index.js" */

/** @type {typeof api.solveBlocks} */
export function solveBlocks(rows) {
  const [lines, height] = boardArguments(rows);
  return wasm.solveBlocks(lines, height);
}

/** @type {typeof api.solveFrame} */
export function solveFrame(n, commands) {
  const [size, numbers] = planArguments(n, commands);
  return toPieces(wasm.solveFrame(size, numbers));
}

/**
 * @template {wasm.BlocksSolver | wasm.FrameSolver} Main
 * @template Answer
 */
class Solver {
  /** @type {Main | undefined} */
  #main;
  #answer;

  /**
   * @param {Main} main
   * @param {(main: Main) => Answer} answer
   */
  constructor(main, answer) {
    this.#main = main;
    this.#answer = answer;
  }

  get #live() {
    if (!this.#main) throw problem("freed");
    return this.#main;
  }

  get position() {
    return this.#live.position;
  }

  get length() {
    return this.#live.length;
  }

  step() {
    return this.#live.step();
  }

  back() {
    this.#live.back();
  }

  /** @param {number} position */
  seek(position) {
    this.#live.seek(positionArgument(position));
  }

  snapshot() {
    return this.#live.snapshot();
  }

  answer() {
    return this.#answer(this.#live);
  }

  free() {
    this.#main?.free();
    this.#main = undefined;
  }
}

/**
 * @extends {Solver<wasm.BlocksSolver, number>}
 * @implements {api.BlocksSolver}
 */
export class BlocksSolver extends Solver {
  /** @param {readonly string[]} rows */
  constructor(rows) {
    super(new wasm.BlocksSolver(...boardArguments(rows)), (main) => main.answer());
  }
}

/**
 * @extends {Solver<wasm.FrameSolver, api.Piece[]>}
 * @implements {api.FrameSolver}
 */
export class FrameSolver extends Solver {
  /**
   * @param {number} n
   * @param {readonly (readonly number[])[]} commands
   */
  constructor(n, commands) {
    super(new wasm.FrameSolver(...planArguments(n, commands)), (main) => toPieces(main.answer()));
  }
}
