// Reads what Harness.java prints, and has Rust judge it. It is pasted text, so nothing in it is taken on trust.
import { base64 } from "@scure/base";
import { judgeCall, probes } from "../../site/generated/check.js";
import { withKit } from "../kit.js";
import { Obstacle } from "../obstacle.js";
import { toAnswer } from "../sandbox/answer.js";
import { keyOf, observationOf, outcomeOf, refuseIfHuge, withCalls } from "../trial.js";
import { readComplaint } from "./javac.js";
import { prepare, withOwnNames } from "./prepare.js";
import { decodeCase, hashOf, hashOfKit, KEPT_PRINTS, PATIENCE } from "./wire.js";

/** @import { Attempt, Call, Case, Finding, Puzzle, Remark } from "../types.js" */
/**
 * @typedef {{ answer?: unknown, error?: string, line?: number, hung?: true, prints?: string, trace?: string }} Ending
 * @typedef {Ending & { input: string, isRight: boolean }} Described
 * @typedef {object} Report
 * @property {string} header
 * @property {string} marks
 * @property {number} digest
 * @property {(Ending & { index: number, commands: number })[]} samples
 * @property {Described[]} shrunk
 * @property {Described[]} asked
 * @property {string[]} unasked The cases that were left out after one hung.
 * @typedef {Finding & { attempts: Attempt[], recordings: Map<string, Call[]> }} JavaFinding
 */

/** In bytes, once inflated. Four full recordings take less. */
const LONGEST_BLOCK = 8_000_000;
/** Far more than the harness writes in any list. */
const MOST_CALLS = 100;

/**
 * The last block between these markers. Consoles and chats rewrap what is copied from them.
 * @param {string} pasted
 * @param {string} marker
 */
async function readBlock(pasted, marker) {
  const end = pasted.lastIndexOf(`${marker}>>>`);
  const packed = pasted.slice(pasted.lastIndexOf(`<<<${marker}`, end) + `<<<${marker}`.length, end);
  let length = 0;
  const bounded = new TransformStream({
    transform(chunk, output) {
      length += chunk.length;
      if (length > LONGEST_BLOCK) output.error();
      else output.enqueue(chunk);
    },
  });
  const bytes = new Blob([new Uint8Array(base64.decode(packed.replace(/\s/g, "")))]).stream();
  return new Response(bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).json();
}

/** @type {(ending: Ending) => Call} */
function readCall({ answer, error, line, hung, prints, trace }) {
  // A recorder that is full ends its call with an exception, which is no crash.
  if (trace?.endsWith("\n!\n")) return { trace };
  const crash = { detail: withOwnNames(`${error}`.slice(0, 500)), line: Number(line) || undefined };
  return {
    answer: answer === undefined ? undefined : toAnswer(answer, () => JSON.stringify(answer)),
    crash: error === undefined ? undefined : crash,
    waited: hung ? PATIENCE : undefined,
    prints: prints === undefined ? undefined : { text: `${prints}`, isCut: new Blob([prints]).size >= KEPT_PRINTS },
    trace: trace ?? undefined,
  };
}

/**
 * @param {Report} report
 * @param {string} code
 */
async function verify({ header, marks, digest, samples, shrunk, asked, unasked }, code) {
  const [name, seed, kitHash, codeHash] = header.split(" ");
  const puzzle = /** @type {Puzzle} */ (name);
  const finding = await withKit(puzzle, Number(seed), (kit, judge) => {
    if (!codeHash || Number(kitHash) !== hashOfKit(kit)) throw new Obstacle({ code: "old-report" });
    if (Number(codeHash) !== hashOf(code)) throw new Obstacle({ code: "other-code" });
    if ([samples, shrunk, asked, unasked].some(({ length }) => length > MOST_CALLS)) throw new RangeError();
    const right = [...marks].map((mark) => mark !== "0");
    const rightAnswers = kit.filter((_, index) => right[index]).map(({ expected }) => JSON.stringify(expected));

    /** @type {Map<string, Call>} */
    const calls = new Map();
    /** @type {(aCase: Case, ending: Ending) => import("../types.js").Outcome} */
    const keep = (aCase, ending) => {
      const call = readCall(ending);
      calls.set(keyOf(aCase), call);
      return outcomeOf(call);
    };
    /** @type {(whole: Case, length: number) => Case} */
    const cut = (whole, length) =>
      whole.puzzle === "frame" ? { ...whole, commands: whole.commands.slice(0, length) } : whole;
    const sampled = samples.map(({ index, commands, ...ending }) => {
      return { index, commands, outcome: keep(cut(kit[index].case, commands), ending) };
    });
    const claims = shrunk.map(({ input, isRight, ...ending }) => {
      const aCase = decodeCase(puzzle, input);
      return { case: aCase, isRight, outcome: keep(aCase, ending) };
    });
    const quick = [...marks].map((mark) => mark === "2");
    const findings = judge({ kit: { right, samples: sampled }, quick, shrunk: claims });
    if (!findings || digest !== hashOf(rightAnswers.join(""))) throw new Obstacle({ code: "false-report" });
    return withCalls(findings, calls);
  });

  /** @type {(input: string, call?: Call) => Attempt} */
  const attempt = (input, call) => {
    const aCase = decodeCase(puzzle, input);
    refuseIfHuge(aCase);
    return { ...judgeCall(aCase, call ? observationOf(call) : {}), call: call ?? {} };
  };
  const attempts = [
    ...asked.map((call) => attempt(call.input, readCall(call))),
    ...unasked.map((input) => attempt(input)),
  ];
  return { puzzle, finding, attempts };
}

/**
 * For each traced case, the probes' calls and then its own. The verdict stands without them.
 * @param {string} pasted
 * @param {string} header
 * @param {Puzzle} puzzle
 * @returns {Promise<{ recordings: Map<string, Call[]>, notes: Remark[] }>}
 */
async function readRecordings(pasted, header, puzzle) {
  /** @param {string} code */
  const none = (code) => ({ recordings: new Map(), notes: [{ code }] });
  try {
    /** @type {{ header: string, problem?: string, calls: Described[] }} */
    const block = await readBlock(pasted, "trace");
    if (block.header !== header) return none("java-trace-missing");
    if (block.problem) return none(block.problem === "no-compiler" ? "java-trace-no-compiler" : "java-trace-no-copy");
    const probed = block.calls.slice(0, probes(puzzle).length).map(readCall);
    const shown = block.calls.slice(probed.length);
    const recordings = new Map(
      shown.map((call) => [keyOf(decodeCase(puzzle, call.input)), [...probed, readCall(call)]]),
    );
    return { recordings, notes: [] };
  } catch {
    return none("java-trace-missing");
  }
}

/**
 * @param {string} pasted Anything that contains the report, or javac's errors.
 * @param {{ code: string }} source What the file was made from.
 * @returns {Promise<JavaFinding>}
 */
export async function judgeReport(pasted, { code }) {
  try {
    /** @type {Report} */
    const report = await readBlock(pasted, "blockframe");
    const { puzzle, finding, attempts } = await verify(report, code);
    const { recordings, notes } = await readRecordings(pasted, report.header, puzzle);
    return { ...finding, attempts, recordings, notes: [...prepare(code, puzzle).notes, ...notes] };
  } catch (error) {
    throw error instanceof Obstacle ? error : new Obstacle(readComplaint(pasted, code) ?? { code: "bad-report" });
  }
}
