// The check of one version of the code: its search, the cases on offer, and the trace of the chosen one.
import { examplesOf } from "../kit.js";
import { Obstacle, remarkOf } from "../obstacle.js";
import { withCrashMark } from "./crash-mark.js";
import { LONGEST_CODE, remarkOnLanguage } from "./draft.js";
import { CASE_NAMES, statusOnStopping } from "./result.js";
import { JavaTester, SandboxTester } from "./testers.js";

/** @import { Attempt, Case, Finding, Progress } from "../types.js" */
/** @import { CaseName, Offer, Result } from "./result.js" */
/** @import { Options, Tracing } from "./testers.js" */

/** @type {(attempt: Attempt | undefined) => Offer | undefined} */
const offerOf = (attempt) => attempt && { case: attempt.comparison.case, attempt };

/** Nothing runs except on request, and then one thing at a time. */
export class Check {
  result;
  /** Of the chosen case. @type {Tracing | "running" | undefined} */
  tracing;
  #tester;
  #onChange;
  #progress;
  #stop = new AbortController();
  #queue = Promise.resolve();

  /**
   * @param {Result} result A new one, or one that was saved.
   * @param {{ onChange: () => void, progress: Progress }} listeners
   */
  constructor(result, { onChange, progress }) {
    this.result = result;
    this.#onChange = onChange;
    this.#progress = progress;
    const { code, puzzle, language } = result.source;
    this.#tester = language === "java" ? new JavaTester(result.source) : new SandboxTester(code, puzzle, language);
  }

  /** Runs the first suite, or more suites after one that found nothing. For Java it makes the file. */
  search() {
    this.#interrupt();
    return this.#find(async (options) => {
      const { code } = this.result.source;
      if (!code.trim()) throw new Obstacle({ code: "empty" });
      if (code.length > LONGEST_CODE) throw new Obstacle({ code: "too-long" });
      return this.#tester.search(this.result, options);
    });
  }

  /** @param {string} report What the Java file printed. */
  readReport(report) {
    const [tester, { java }] = [this.#tester, this.result];
    if (!java || !(tester instanceof JavaTester)) return;
    java.report = report;
    this.#interrupt();
    return this.#find(() => tester.read(java));
  }

  /** Shows a case, and traces the code on it. @param {CaseName} name */
  choose(name) {
    this.result.chosen = name;
    this.#setTracing("running");
    return this.#enqueue(async (options) => {
      const offer = this.result.offers[name];
      const isWanted = () => this.result.chosen === name && this.result.offers[name] === offer;
      if (!offer || !isWanted()) return;
      await this.#attempt(offer, options);
      this.#onChange();
      /** @type {Tracing | undefined} */
      const tracing =
        offer.attempt &&
        (await this.#tester.trace(offer.attempt, options).catch((error) => ({ obstacle: remarkOf(error) })));
      if (isWanted() && !options.signal.aborted) this.#setTracing(tracing);
      else tracing?.trace?.free();
    });
  }

  /** Java needs a new file for it, with the same suite as the last. @param {Case} aCase */
  tryOwn(aCase) {
    const [tester, { result }] = [this.#tester, this];
    result.offers.own = { case: aCase };
    result.chosen = "own";
    if (!(tester instanceof JavaTester)) return this.choose("own");
    this.#interrupt();
    return this.#find(() => tester.makeFile(result, result.seed - 1));
  }

  /** Takes up a saved result where it was left. */
  resume() {
    const { java, finding, chosen } = this.result;
    if (java) return this.readReport(java.report);
    if (finding && chosen) this.#follow(chosen);
  }

  stop() {
    this.#interrupt();
    this.#tester.close();
    this.result.status = statusOnStopping(this.result);
    this.#onChange();
  }

  close() {
    this.#onChange = () => {};
    this.stop();
  }

  #interrupt() {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#setTracing(undefined);
  }

  /** @param {(options: Options) => Promise<void>} task It is dropped if stopped before its turn. */
  #enqueue(task) {
    const options = { signal: this.#stop.signal, progress: this.#progress };
    this.#queue = this.#queue.then(() => (options.signal.aborted ? undefined : withCrashMark(() => task(options))));
    return this.#queue;
  }

  /** @param {(options: Options) => Promise<Finding | undefined>} find */
  #find(find) {
    const { result } = this;
    Object.assign(result, { status: "running", obstacle: undefined });
    this.#onChange();
    return this.#enqueue(async (options) => {
      try {
        const finding = await find(options);
        const offers = finding ? await this.#offersFor(finding, options) : result.offers;
        options.signal.throwIfAborted();
        Object.assign(result, { status: finding ? "done" : "waiting", finding, offers });
      } catch (error) {
        if (options.signal.aborted) return;
        const obstacle = remarkOnLanguage(result.source.code) ?? remarkOf(error);
        Object.assign(result, { status: "done", finding: undefined, obstacle });
      }
      if (!result.finding) return this.#onChange();
      // A Java file is made again for a case that was chosen beforehand.
      const names = /** @type {const} */ ([result.java && result.chosen, "smallest", "stray", "own", "last"]);
      this.#follow(names.find((name) => name && result.offers[name]) || "example-1");
    });
  }

  /**
   * @param {Finding} finding
   * @param {Options} options
   * @returns {Promise<Result["offers"]>}
   */
  async #offersFor({ state, failure, call, second, gaveUp, stray }, options) {
    const { source, offers } = this.result;
    const [first, other] = await examplesOf(source.puzzle);
    const [last, own] = [offers.last, offers.own].map((offer) => offer && { case: offer.case });
    // The verdict says how it does now.
    if (last) await this.#attempt(last, options);
    return {
      smallest: offerOf(failure && { state, comparison: failure, call: call ?? {}, breaches: [] }),
      another: offerOf(second),
      "gave-up": offerOf(gaveUp),
      stray: offerOf(stray),
      last,
      "example-1": { case: first },
      "example-2": { case: other },
      own,
    };
  }

  /** Traces one case, and then runs the others for their chips. @param {CaseName} name */
  #follow(name) {
    this.choose(name);
    for (const offer of CASE_NAMES.flatMap((other) => this.result.offers[other] ?? [])) {
      this.#enqueue((options) => this.#attempt(offer, options).then(this.#onChange));
    }
  }

  /**
   * @param {Offer} offer
   * @param {Options} options
   */
  async #attempt(offer, options) {
    if (offer.attempt || offer.obstacle) return;
    try {
      offer.attempt = await this.#tester.attempt(offer.case, options);
    } catch (error) {
      if (!options.signal.aborted) offer.obstacle = remarkOf(error);
    }
  }

  /** @param {Check["tracing"]} tracing */
  #setTracing(tracing) {
    const replaced = this.tracing;
    this.tracing = tracing;
    this.#onChange();
    if (typeof replaced === "object") replaced.trace?.free();
  }
}
