// One solution in the sandbox: starts its runtime, and calls it on cases.
import { Obstacle } from "./obstacle.js";
import { RUNTIMES } from "./runtimes.js";
import { Sandbox } from "./sandbox/sandbox.js";

/** @import { Call, Case, Crash, Progress, Puzzle, Remark, Runtime } from "./types.js" */

/** In milliseconds, as all times here are. */
const START_LIMIT = 120_000;

export class Runner {
  /** @type {Remark[]} What there is to say of the code, once it has started. */
  notes = [];
  #code;
  #puzzle;
  #language;
  /** @type {Runtime | undefined} */
  #runtime;
  /** @type {Sandbox | undefined} */
  #sandbox;

  /**
   * @param {string} code
   * @param {Puzzle} puzzle
   * @param {keyof typeof RUNTIMES} language
   */
  constructor(code, puzzle, language) {
    this.#code = code;
    this.#puzzle = puzzle;
    this.#language = RUNTIMES[language];
  }

  /**
   * Loads the solution, unless it is loaded. It must be loaded again after a call that did not finish.
   * @param {AbortSignal} signal
   * @param {Progress} progress
   */
  async start(signal, progress) {
    if (this.#sandbox) return;
    this.#runtime ??= await this.#language.prepare(this.#code, this.#puzzle, signal, progress);
    progress({ code: "starting" });
    const sandbox = await Sandbox.open(this.#runtime.worker, signal);
    this.#sandbox = sandbox;
    sandbox.send({ type: "load", setup: this.#runtime.setup });
    if (!(await sandbox.receive(START_LIMIT, signal))) throw new Obstacle({ code: "no-start" });
    const reply = await sandbox.receive(this.#language.patience, signal);
    if (reply?.type !== "loaded") throw new Obstacle({ code: "top-level-hangs" });
    this.notes = [...(this.#runtime.notes ?? []), ...reply.notes];
  }

  /**
   * The calls of one batch as they end, until `budget` is spent. One that outlasts `limit` is the last.
   * @param {Case[]} cases
   * @param {{ budget: number, limit: () => number, signal: AbortSignal }} options
   * @returns {AsyncGenerator<Call>}
   */
  async *calls(cases, { budget, limit, signal }) {
    this.#sandbox?.send({ type: "call", cases, budget });
    while (this.#sandbox?.isBusy) yield (await this.#nextCall(limit(), signal)).call;
  }

  /**
   * Calls the solution with its recorder on. The chunks are what that emitted, even if the call outlasts `limit`.
   * @param {Case} aCase
   * @param {{ limit: number, signal: AbortSignal, progress: Progress }} options
   */
  async record(aCase, { limit, signal, progress }) {
    await this.start(signal, progress);
    this.#sandbox?.send({ type: "record", case: aCase });
    return this.#nextCall(limit, signal);
  }

  /**
   * The user's line of a crash that has only addresses.
   * @param {Crash} crash
   * @param {AbortSignal} signal
   */
  async locate(crash, signal) {
    return this.#runtime?.locate?.(crash, signal);
  }

  close() {
    if (this.#runtime?.isReusable) this.#sandbox?.release();
    else this.#sandbox?.close();
    this.#sandbox = undefined;
    this.#runtime?.close?.();
    this.#runtime = undefined;
  }

  /**
   * @param {number} limit
   * @param {AbortSignal} signal
   */
  async #nextCall(limit, signal) {
    const deadline = performance.now() + limit;
    /** @type {Call} */
    let call = {};
    /** @type {string[]} */
    const chunks = [];
    for (;;) {
      const reply = await this.#sandbox?.receive(deadline - performance.now(), signal);
      if (reply?.type === "printed") call.prints = reply.prints;
      else if (reply?.type === "recorded") chunks.push(reply.chunk);
      else {
        if (reply?.type === "called") call = reply.call;
        if (!reply || call.obstacle) {
          this.#sandbox?.close();
          this.#sandbox = undefined;
        }
        return { call, chunks };
      }
    }
  }
}
