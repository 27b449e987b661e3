// Puts pasted Java, the harness and a kit of cases in one Solution.java. The pasted lines keep their numbers.
import { base64 } from "@scure/base";
import { probes } from "../../site/generated/check.js";
import { examplesOf, withKit } from "../kit.js";
import { applyEdits } from "../syntax.js";
import { refuseIfHuge } from "../trial.js";
import { instrument } from "./instrument.js";
import { prepare } from "./prepare.js";
import { encodeCase, hashOf, hashOfKit, KEPT_PRINTS, PATIENCE } from "./wire.js";

/** @import { Case, Puzzle } from "../types.js" */

const PUZZLES = {
  blocks: {
    file: "BlocksCase",
    forTheJudge:
      "int solution(int m, int n, String[] board) { return (Integer) BlockframeHarness.answerJudge(-1, m, n, board); }",
  },
  frame: {
    file: "FrameCase",
    forTheJudge:
      "int[][] solution(int n, int[][] frame) { return (int[][]) BlockframeHarness.answerJudge(new int[0][], n, frame); }",
  },
};

const MAIN = "public static void main(String[] args) { BlockframeHarness.report(); }";
const NOTICE = "// Added by blockframe: runs the code above on generated cases, and prints a report to paste back.";

/** As lines of a Java array. @param {string} text */
async function deflated(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return base64
    .encode(new Uint8Array(await new Response(stream).arrayBuffer()))
    .replace(/.{1,1000}/g, '"$&",\n')
    .trim();
}

/**
 * @param {Record<string, string>} sources As in sources.js.
 * @param {{ code: string, puzzle: Puzzle, seed: number, cases?: Case[] }} request `cases` are run besides the kit's.
 */
export async function wrapJava(sources, { code: pasted, puzzle, seed, cases = [] }) {
  cases.forEach(refuseIfHuge);
  const prepared = prepare(pasted, puzzle);
  const { code, split, imports, edits } = prepared;
  const { file, forTheJudge } = PUZZLES[puzzle];
  /** Without comments and indentation, as the judge's limit on length is unknown. @param {string[]} names */
  const classes = (...names) =>
    names.map((name) => sources[`./${name}.java`].replace(/^\s*(\/\/.*\n\s*)*/gm, "")).join("");

  const traced = applyEdits(code, [{ from: split, text: imports }, ...instrument(prepared), ...edits]);
  const kit = await withKit(puzzle, seed, (answered) => answered);
  const lists = [kit.map((answered) => answered.case), [...(await examplesOf(puzzle)), ...cases], probes(puzzle)];
  const parts = [...lists.map((list) => list.map(encodeCase).join("\n")), `${traced}\n${classes("Recorder", "Value")}`];
  /** @type {Record<string, unknown>} */
  const blanks = {
    CLASS: prepared.className,
    METHOD: prepared.method,
    HAS_STATIC_FIELDS: prepared.hasStaticFields,
    HEADER: [puzzle, seed, hashOfKit(kit), hashOf(pasted)].join(" "),
    STANDARD: kit.filter(({ isStandard }) => isStandard).length,
    DATA: await deflated(parts.join("\n\n")),
    PATIENCE,
    KEPT_PRINTS,
  };
  const harness = classes(file, "Call", "Shrinker", "Tracer", "Harness").replace(
    /\$([A-Z_]+)/g,
    (_, name) => `${blanks[name]}`,
  );
  // `java Solution.java` runs the first class.
  const front = `${imports} public class Solution { ${MAIN} public ${forTheJudge} } `;
  const whole = `${applyEdits(code, [{ from: split, text: front }, ...edits])}\n\n${NOTICE}\n${harness}`;
  // Before Java 18, javac reads a file in the system's own encoding.
  const text = whole.replace(
    /[\u0080-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return { text, cases: kit.length };
}
