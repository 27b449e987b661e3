// Reads what Harness.java prints, and has Rust judge it.
import { withKit } from "../kit.js";
import { Obstacle } from "../obstacle.js";
import { toAnswer } from "../sandbox/answer.js";
import { keyOf, outcomeOf, withCalls } from "../trial.js";
import { headerOf } from "./wrap.js";

/** @import { Call, Case, Finding } from "../types.js" */
/** @typedef {{ index: number, commands: number, answer?: unknown, error?: string, line?: number, prints?: string }} Sample */

/** Harness.java keeps this many bytes of what a call prints. */
const KEPT_PRINTS = 1000;
const LONGEST_REPORT = 50_000;

/** @param {string} pasted */
async function readReport(pasted) {
  const start = pasted.lastIndexOf("<<<blockframe");
  const packed = pasted.slice(start, start + LONGEST_REPORT).match(/^<<<blockframe([^>]*)blockframe>>>/)?.[1];
  const bytes = Uint8Array.from(atob(packed ?? ""), (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { header, marks, samples } = await new Response(json).json();
  const [, puzzle, seed] = header.match(/^(blocks|frame) (\d+) /);
  return {
    header,
    puzzle,
    seed: Number(seed),
    right: [...marks].map((mark) => mark === "1"),
    samples: samples.map(readSample),
  };
}

/** @param {Sample} sample */
function readSample({ index, commands, answer, error, line, prints }) {
  /** @type {Call} */
  const call = {
    answer: answer === undefined ? undefined : toAnswer(answer, () => JSON.stringify(answer)),
    crash: error === undefined ? undefined : { detail: `${error}`.slice(0, 500), line: Number(line) || undefined },
    prints: { text: `${prints ?? ""}`, isCut: new Blob([prints ?? ""]).size >= KEPT_PRINTS },
  };
  return { index, commands, call, outcome: outcomeOf(call) };
}

/**
 * @param {string} pasted Anything that contains the report.
 * @returns {Promise<Finding>}
 */
export async function judgeReport(pasted) {
  const unreadable = new Obstacle({ code: "bad-report" });
  const report = await readReport(pasted).catch(() => Promise.reject(unreadable));
  /** @type {ReturnType<typeof readSample>[]} */
  const samples = report.samples;
  return withKit(report.puzzle, report.seed, (cases, judge) => {
    if (report.header !== headerOf(report.puzzle, report.seed, cases)) throw new Obstacle({ code: "old-report" });
    const verdict = judge({ kit: report, quick: [], shrunk: [] });
    if (!verdict) throw unreadable;
    /** @type {(whole: Case, length: number) => Case} */
    const cut = (whole, length) =>
      whole.puzzle === "frame" ? { ...whole, commands: whole.commands.slice(0, length) } : whole;
    const shown = verdict.failure && keyOf(verdict.failure.case);
    const sample = samples.find(({ index, commands }) => keyOf(cut(cases[index].case, commands)) === shown);
    return { ...withCalls(verdict, new Map()), call: sample?.call, notes: [] };
  });
}
