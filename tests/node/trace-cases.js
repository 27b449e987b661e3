// Shorthands for the tests of a trace's findings.
import assert from "node:assert/strict";
import { solution } from "../solutions/index.js";
import { load } from "./tracing.js";

export const marks = (...edits) => ({ puzzle: "blocks", code: solution("blocks-marks.js", ...edits) });
export const neighbours = (...edits) => ({ puzzle: "frame", code: solution("frame-neighbours.js", ...edits) });
export const board = (...rows) => ({ puzzle: "blocks", board: rows });
export const plan = (...commands) => ({ puzzle: "frame", n: 5, commands });
export const TWO_ROUNDS = board("BB", "AA", "AA", "BB");

export async function summaryOf(source, aCase) {
  const loaded = await load(source);
  const { trace, problem } = await loaded.trace(aCase ?? (await loaded.counterexample()));
  assert.equal(problem, undefined);
  const summary = trace.summary();
  trace.free();
  return summary;
}

export function assertLocated({ isFound, lines }, faulty) {
  assert.ok(isFound);
  assert.ok(lines.length <= 15 && lines.some((line) => faulty.includes(line)), `${faulty} is not among ${lines}`);
}
