// Wraps a pasted class and a kit of cases in one Solution.java. The pasted lines keep their numbers.
import { withKit } from "../kit.js";
import { Obstacle } from "../obstacle.js";
import { bare, findFunction, replaceInCode } from "../source.js";

/** @import { AnsweredCase, Puzzle } from "../types.js" */

const RENAMED = "PastedSolution";

const PARAMETERS = {
  blocks: /^[^,[]*\bint\b[^,[]*,[^,[]*\bint\b[^,[]*,[^,]*\bString\b[^,]*\[[^,]*$/,
  frame: /^[^,[]*\bint\b[^,[]*,[^,]*\bint\b[^,]*\[[^,]*\[[^,]*$/,
};

const FOR_THE_JUDGE = {
  blocks:
    "int solution(int m, int n, String[] board) { return (Integer) BlockframeHarness.answerJudge(-1, m, n, board); }",
  frame:
    "int[][] solution(int n, int[][] frame) { return (int[][]) BlockframeHarness.answerJudge(new int[0][], n, frame); }",
};

/**
 * A case as Harness.java reads it.
 * @param {AnsweredCase} answered
 */
function encode({ case: aCase, expected, applied }) {
  if (aCase.puzzle === "blocks") return `${expected} ${aCase.board.join(" ")}`;
  const digits = aCase.commands.flatMap(([x, y, a, b], index) => {
    const number = (x * 101 + y) * 8 + a * 4 + b * 2 + Number(applied[index]);
    return [2500, 50, 1].map((place) => "(".charCodeAt(0) + (Math.floor(number / place) % 50));
  });
  return `${aCase.n} ${String.fromCharCode(...digits)}`;
}

/**
 * Names the kit in a report. The hash tells when a later release makes other cases from the same seed.
 * @param {Puzzle} puzzle
 * @param {number} seed
 * @param {AnsweredCase[]} cases
 */
export function headerOf(puzzle, seed, cases) {
  const text = cases.map(encode).join();
  return `${puzzle} ${seed} ${[...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0)}`;
}

/**
 * The pasted code, with its names out of the way of a new `Solution` that comes first and holds `main`.
 * @param {string} pasted
 * @param {Puzzle} puzzle
 */
function makeRoom(pasted, puzzle) {
  let code = replaceInCode(pasted, /\bpackage\s+[^;\s]+\s*;/g, () => "");
  // A class with a Korean name makes a file that not every system can write.
  code = replaceInCode(code, /[\u0080-\uffff]/g, (letter) => `_${letter.charCodeAt(0)}`);
  code = replaceInCode(code, /\bSolution\b/g, () => RENAMED);
  code = replaceInCode(code, /\bpublic(?=\s+((final|abstract)\s+)?(class|enum|interface|record)\b)/g, () => "");
  const text = bare(code);
  const entry = findFunction(text, PARAMETERS[puzzle]);
  if (!entry) throw new Obstacle({ code: `no-solution-${puzzle}` });
  if (entry.arity === (puzzle === "blocks" ? 2 : 3)) throw new Obstacle({ code: `other-puzzle-${puzzle}` });

  const lastImport = [...text.matchAll(/\bimport\s[^;]{1,200};/g)].at(-1);
  const split = lastImport ? lastImport.index + lastImport[0].length : 0;
  const main = "public static void main(String[] args) { BlockframeHarness.printReport(); }";
  // People often copy a class without the imports above it.
  const front = `import java.util.*; public class Solution { ${main} public ${FOR_THE_JUDGE[puzzle]} } `;
  const isLoose = entry.owners.length === 0;
  const rest = isLoose ? `class ${RENAMED} { ${code.slice(split)}\n}` : code.slice(split);
  return {
    code: code.slice(0, split) + front + rest,
    CLASS: entry.owners.map(({ name }) => name).join("$") || RENAMED,
    METHOD: entry.name,
    // Reloading is slow, so it is only for code that has a static field or block.
    HAS_STATIC_FIELDS: /\bstatic\b(\s*\{|[^(){};=]{1,200}[;=])|\benum\b/.test(text.slice(split)),
  };
}

/**
 * @param {string} harness The text of Harness.java.
 * @param {{ code: string, puzzle: Puzzle, seed: number }} request
 */
export function wrapJava(harness, { code: pasted, puzzle, seed }) {
  const { code, ...facts } = makeRoom(pasted, puzzle);
  return withKit(puzzle, seed, (cases) => {
    /** @type {Record<string, unknown>} */
    const blanks = {
      ...facts,
      IS_FRAME: puzzle === "frame",
      HEADER: headerOf(puzzle, seed, cases),
      CASES: cases.map((aCase) => `"${encode(aCase)}",`).join("\n"),
    };
    const file = `${code}\n\n${harness.replace(/\$([A-Z_]+)/g, (_, name) => `${blanks[name]}`)}`;
    // Before Java 18, javac reads a file in the system's own encoding.
    const text = file.replace(
      /[\u0080-\uffff]/g,
      (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    return { text, cases: cases.length };
  });
}
