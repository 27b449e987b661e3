// One solution in the sandbox. Rust chooses the cases and judges the answers; this keeps the clock.

import { loadChecker } from "../site/check-module.js";
import { search } from "../site/generated/check.js";
import { Obstacle } from "./obstacle.js";
import { RUNTIMES } from "./runtimes.js";
import { Sandbox } from "./sandbox/sandbox.js";
import { keyOf, outcomeOf } from "./trial.js";

/** @import { Call, Case, Finding, Outcome, Progress, Puzzle, Remark, Runtime, Stage, Verdict } from "./types.js" */

/** In milliseconds, as all times here are. The judge allows a case this long. */
const JUDGE_LIMIT = 10_000;
const START_LIMIT = 120_000;

export class Session {
  #code;
  #puzzle;
  #language;
  /** @type {Runtime | undefined} */
  #runtime;
  /** @type {Sandbox | undefined} */
  #sandbox;
  /** @type {Remark[]} */
  #notes = [];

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
   * Runs the suite that `seed` makes. `generosity` multiplies its time budgets.
   * @param {{ seed: number, generosity: number, signal: AbortSignal, progress: Progress }} options
   * @returns {Promise<Finding>}
   */
  async check({ seed, generosity, signal, progress }) {
    const { budgets, patience } = this.#language;
    /** @type {Map<string, Call>} */
    const calls = new Map();
    /** @type {Partial<Record<Stage, number>>} */
    const deadlines = {};

    /** @type {(stage: Stage, cases: Case[]) => Promise<Outcome[]>} */
    const run = async (stage, cases) => {
      if (performance.now() > (deadlines[stage] ?? Infinity)) return [];
      const sandbox = await this.#start(signal, progress);
      deadlines[stage] ??= performance.now() + budgets[stage] * generosity;
      const deadline = deadlines[stage];
      const limits = { small: patience, medium: JUDGE_LIMIT, shrink: patience };
      const limit = () => (stage === "large" ? deadline - performance.now() : limits[stage]);
      /** @type {Outcome[]} */
      const outcomes = [];
      sandbox.send({ cases, budget: deadline - performance.now() });
      for await (const call of this.#calls(sandbox, limit, signal)) {
        // The browser's stack is shallower than the judge's, which says nothing against the solution.
        if (call.obstacle && !(stage === "large" && call.obstacle.code === "too-deep")) {
          throw new Obstacle(call.obstacle);
        }
        calls.set(keyOf(cases[outcomes.length]), call);
        outcomes.push(outcomeOf(call));
        if (stage === "shrink") progress({ code: "shrinking" });
        else
          progress(
            { code: `running-${stage}`, values: [outcomes.length, cases.length] },
            outcomes.length / cases.length,
          );
      }
      return outcomes;
    };

    try {
      await Promise.all([loadChecker(), this.#start(signal, progress)]);
      /** @type {Verdict} */
      const verdict = await search(this.#puzzle, seed, run);
      const call = verdict.failure && calls.get(keyOf(verdict.failure.case));
      if (call?.crash?.addresses) call.crash.line = await this.#runtime?.locate?.(call.crash, signal);
      const isFlood = !call && [...calls.values()].some(({ prints }) => prints?.isCut);
      signal.throwIfAborted();
      return { ...verdict, call, notes: [...this.#notes, ...(isFlood ? [{ code: "prints-a-lot" }] : [])] };
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close() {
    if (this.#runtime?.isReusable) this.#sandbox?.release();
    else this.#sandbox?.close();
    this.#sandbox = undefined;
    this.#runtime?.close?.();
    this.#runtime = undefined;
  }

  #stop() {
    this.#sandbox?.close();
    this.#sandbox = undefined;
  }

  /**
   * The sandbox with the solution loaded. After a call that did not finish, that is a new one.
   * @param {AbortSignal} signal
   * @param {Progress} progress
   */
  async #start(signal, progress) {
    if (this.#sandbox) return this.#sandbox;
    this.#runtime ??= await this.#language.prepare(this.#code, this.#puzzle, signal, progress);
    progress({ code: "starting" });
    const sandbox = await Sandbox.open(this.#runtime.worker, signal);
    this.#sandbox = sandbox;
    sandbox.send({ setup: this.#runtime.setup });
    let reply = await sandbox.receive(START_LIMIT, signal);
    if (!reply) throw new Obstacle({ code: "no-start" });
    if (reply.started) reply = await sandbox.receive(this.#language.patience, signal);
    if (!reply || reply.obstacle) throw new Obstacle(reply?.obstacle ?? { code: "top-level-hangs" });
    this.#notes = [...(this.#runtime.notes ?? []), ...reply.notes];
    return sandbox;
  }

  /**
   * The calls of one batch as they end. One that outlasts `limit` is the last.
   * @param {Sandbox} sandbox
   * @param {() => number} limit
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Call>}
   */
  async *#calls(sandbox, limit, signal) {
    for (let isLast = false; !isLast; ) {
      const deadline = performance.now() + limit();
      let prints;
      let reply;
      do {
        reply = await sandbox.receive(deadline - performance.now(), signal);
        prints = reply?.prints ?? prints;
      } while (reply?.prints);
      if (reply?.obstacle) throw new Obstacle(reply.obstacle);
      if (!reply || reply.call.obstacle) this.#stop();
      isLast = reply?.isLast ?? true;
      yield reply?.call ?? { prints };
    }
  }
}
