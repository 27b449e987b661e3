// The search on one solution. Rust chooses the cases and judges the answers; this keeps the clock.

import { loadChecker } from "../site/check-module.js";
import { search } from "../site/generated/check.js";
import { Obstacle } from "./obstacle.js";
import { Runner } from "./runner.js";
import { RUNTIMES } from "./runtimes.js";
import { keyOf, outcomeOf } from "./trial.js";

/** @import { Call, Case, Finding, Outcome, Progress, Puzzle, Stage, Verdict } from "./types.js" */

/** In milliseconds, as all times here are. The judge allows a case this long. */
const JUDGE_LIMIT = 10_000;

export class Session {
  #puzzle;
  #language;
  #runner;

  /**
   * @param {string} code
   * @param {Puzzle} puzzle
   * @param {keyof typeof RUNTIMES} language
   */
  constructor(code, puzzle, language) {
    this.#puzzle = puzzle;
    this.#language = RUNTIMES[language];
    this.#runner = new Runner(code, puzzle, language);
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
      await this.#runner.start(signal, progress);
      deadlines[stage] ??= performance.now() + budgets[stage] * generosity;
      const deadline = deadlines[stage];
      const limits = { small: patience, medium: JUDGE_LIMIT, shrink: patience };
      const limit = () => (stage === "large" ? deadline - performance.now() : limits[stage]);
      /** @type {Outcome[]} */
      const outcomes = [];
      for await (const call of this.#runner.calls(cases, { budget: deadline - performance.now(), limit, signal })) {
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
      await Promise.all([loadChecker(), this.#runner.start(signal, progress)]);
      /** @type {Verdict} */
      const verdict = await search(this.#puzzle, seed, run);
      const call = verdict.failure && calls.get(keyOf(verdict.failure.case));
      if (call?.crash?.addresses) call.crash.line = await this.#runner.locate(call.crash, signal);
      const isFlood = !call && [...calls.values()].some(({ prints }) => prints?.isCut);
      signal.throwIfAborted();
      return { ...verdict, call, notes: [...this.#runner.notes, ...(isFlood ? [{ code: "prints-a-lot" }] : [])] };
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close() {
    this.#runner.close();
  }
}
