// The package's solvers: the wasm classes behind checked arguments and a small, fixed surface.
import * as wasm from "../generated/engine.js";
import { boardArguments, METHODS, methodArgument, planArguments, positionArgument, toPieces } from "./crossing.js";
import { problem } from "./problem.js";

/** @import * as api from "../types/index.js" */

/** @type {typeof api.solveBlocks} */
export function solveBlocks(rows) {
  const [cells, width, checked] = boardArguments(rows);
  return wasm.solveBlocks(cells, width, checked);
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
  /** @type {wasm.BlocksWalk | wasm.FrameWalk | undefined} */
  #walk;
  #answer;

  /**
   * @param {Main} main
   * @param {(main: Main) => Answer} answer
   * @param {readonly string[]} methods
   * @param {unknown} options
   */
  constructor(main, answer, methods, options) {
    this.#main = main;
    this.#answer = answer;
    try {
      const method = methodArgument(options, methods);
      if (method !== undefined) this.#walk = main.walkthrough(method);
    } catch (error) {
      main.free();
      throw error;
    }
  }

  get #solved() {
    if (!this.#main) throw problem("freed");
    return this.#main;
  }

  get #live() {
    return this.#walk ?? this.#solved;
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
    return this.#answer(this.#solved);
  }

  free() {
    this.#main?.free();
    this.#walk?.free();
    this.#main = this.#walk = undefined;
  }
}

/**
 * @extends {Solver<wasm.BlocksSolver, number>}
 * @implements {api.BlocksSolver}
 */
export class BlocksSolver extends Solver {
  /**
   * @param {readonly string[]} rows
   * @param {{ method?: string }} [options]
   */
  constructor(rows, options) {
    super(new wasm.BlocksSolver(...boardArguments(rows)), (main) => main.answer(), METHODS.blocks, options);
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
   * @param {{ method?: string }} [options]
   */
  constructor(n, commands, options) {
    super(
      new wasm.FrameSolver(...planArguments(n, commands)),
      (main) => toPieces(main.answer()),
      METHODS.frame,
      options,
    );
  }
}
