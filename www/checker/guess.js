// What pasted code is written in, and which puzzle it solves.

/** @import { Language, Puzzle } from "./types.js" */

/** @type {Record<Language, RegExp[]>} */
const LANGUAGE_SIGNS = {
  cpp: [/^[ \t]*#[ \t]*include\b/m, /\busing namespace\b/, /\bvector\s*</, /\bstd::/],
  java: [
    /^import java\./m,
    /\bString\s*\[\]/,
    /\bint\s*\[\]/,
    /\b(public|private) (static |class |int\b)/,
    /\bSystem\.out\b/,
  ],
  python: [/^[ \t]*def \w+\(/m, /^[ \t]*(for|while|if|elif) .*:[ \t]*$/m, /\bin range\(/, /^from \w+ import /m],
  javascript: [/\bfunction\b[\w\s]*\(/, /\b(const|let|var) [\w$[\]{}, ]+=/, /=>/, /===|!==/, /\bconsole\.log\b/],
};

/** @type {Record<Puzzle, RegExp[]>} */
const PUZZLE_SIGNS = {
  blocks: [
    /\( ?(int )?m, ?(int )?n,/,
    /vector ?< ?(std::)?string/,
    /String ?\[\] \w+\) ?\{/,
    /블록/,
    /["'][A-Z]{2,}["'], ?["'][A-Z]{2,}["']/,
  ],
  frame: [/build_?frame/i, /pillar|beam|기둥/i, /\bx, ?y, ?\w+, ?\w+\]? (=|in|of) /, /\d, ?\d, ?[01], ?[01][\]}]/],
};

/**
 * The one name with the most signs in `text`.
 * @template {string} Name
 * @param {Record<Name, RegExp[]>} signs
 * @param {string} text
 */
function likeliest(signs, text) {
  const names = /** @type {Name[]} */ (Object.keys(signs));
  const scores = names.map((name) => signs[name].filter((sign) => sign.test(text)).length);
  const best = names.filter((_, index) => scores[index] === Math.max(...scores));
  return best.length === 1 ? best[0] : undefined;
}

/**
 * Either is undefined where the code does not tell.
 * @param {string} code
 * @returns {{ language?: Language, puzzle?: Puzzle }}
 */
export function guess(code) {
  // Long lines are test data, and would make the patterns slow.
  const text = code.replace(/^(.{200}).+/gm, "$1").replace(/\n\s+\n/g, "\n");
  const definition = /\bsolution(?: ?= ?(?:function ?)?)? ?\(([^()[\]"']{1,160}(?:\[\][^()[\]"']{0,40}){0,2})\)/;
  const parameters = text
    .match(definition)?.[1]
    .split(",")
    .filter((name) => !/^\s*(self)?\s*$|=/.test(name));
  /** @type {Record<number, Puzzle>} */
  const byArity = { 2: "frame", 3: "blocks" };
  return {
    language: likeliest(LANGUAGE_SIGNS, text),
    puzzle: byArity[parameters?.length ?? 0] ?? likeliest(PUZZLE_SIGNS, text),
  };
}
