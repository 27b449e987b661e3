// The text that clang gets: the pasted code without its tests, and a call of its solution.
import { Obstacle } from "../obstacle.js";
import { applyEdits, descendants, placeOf, textOf } from "../syntax.js";
import { asTheJudgeReads, WIDE } from "./dialect.js";
import { isResultUsed, outlineOf, testsIn } from "./outline.js";

/** @import { Problem, Puzzle, Remark } from "../types.js" */
/** @import { Definition, Outline } from "./outline.js" */

/**
 * @typedef {object} Unit
 * @property {string} code The pasted lines, under their own numbers.
 * @property {string[]} headers Those that it needs beyond the prelude's.
 * @property {Puzzle} puzzle
 * @property {Pick<Definition, "name" | "owners" | "isMethod">} [entry]
 * @property {boolean} isEnclosed Whether the code is in a namespace, where its own names hide the library's.
 * @property {Remark[]} notes
 */

export const FILE = "solution.cpp";

const PARAMETERS = { blocks: [/int/, /int/, /string/], frame: [/int/, /vector.*vector/] };

/** These take seconds to read, so each is included only if one of its names is used. */
const SLOW_HEADERS = {
  chrono: /\bchrono\b/,
  complex: /\bcomplex *</,
  forward_list: /\bforward_list\b/,
  fstream: /\b[io]?fstream\b/,
  random: /\b(mt19937\w*|random_device|default_random_engine)\b/,
  ranges: /\bviews::/,
  regex: /\bregex\w*\b/,
  span: /\bspan *</,
  valarray: /\bvalarray\b/,
  variant: /\bvariant *</,
};

/**
 * `solution` if there is one; else the outermost function with its parameters.
 * @param {Outline} outline
 * @param {Puzzle} puzzle
 * @returns {Unit["entry"]}
 */
function findEntry({ code, bare, functions }, puzzle) {
  const wanted = PARAMETERS[puzzle];
  /** @type {(definition: Definition, count: number) => boolean} */
  const takes = ({ parameters }, count) =>
    count <= parameters.length && parameters.slice(count).every(({ name }) => name.startsWith("Optional"));
  const named = functions.filter(({ name }) => name === "solution");
  const fitting = named.filter((definition) => takes(definition, wanted.length));
  const other = named.find((definition) => takes(definition, 5 - wanted.length));
  if (other && fitting.length === 0 && descendants(other.node, "⚠").length === 0) {
    throw new Obstacle({ code: `other-puzzle-${puzzle}`, line: placeOf(code, other.node.from).line });
  }
  if (named.length > 0) return fitting.find(({ isMethod }) => !isMethod) ?? fitting[0] ?? named[0];
  // A lambda, or a definition that Lezer cannot read. clang will tell.
  if (/\bsolution *(\(|= *\[)/.test(bare)) return { name: "solution", owners: [], isMethod: false };
  const fits = functions.filter(
    (one) => takes(one, wanted.length) && wanted.every((type, at) => type.test(textOf(one.parameters[at], bare))),
  );
  /** @type {(caller: Definition, callee: Definition) => boolean} */
  const calls = (caller, callee) => caller !== callee && textOf(caller.node, bare).split(/\W+/).includes(callee.name);
  const outermost = fits.filter((callee) => !fits.some((caller) => calls(caller, callee)));
  return outermost.findLast(({ name }) => /sol/i.test(name)) ?? outermost.at(-1);
}

/**
 * @param {string} pasted
 * @param {Puzzle} puzzle
 * @returns {Unit}
 */
export function unitOf(pasted, puzzle) {
  const outline = outlineOf(pasted);
  const entry = findEntry(outline, puzzle);
  const tests = testsIn(outline, entry?.name ?? "");
  const includes = descendants(outline.tree, "PreprocDirective").filter((line) => line.getChild("#include"));
  const removals = [...includes, ...tests.map(({ node }) => node)].map(({ from, to }) => ({ from, to, text: "" }));
  const kept = applyEdits(outline.bare, removals);
  const included = includes.map((line) => textOf(line.getChild("SystemLibString"), pasted).slice(1, -1));
  return {
    code: applyEdits(pasted, [...removals, ...asTheJudgeReads(outline)]),
    headers: [
      ...included.filter((header) => header && !Object.hasOwn(SLOW_HEADERS, header)),
      ...Object.entries(SLOW_HEADERS).flatMap(([header, names]) => (names.test(kept) ? [header] : [])),
    ],
    puzzle,
    entry,
    isEnclosed: true,
    notes: [
      ...(!entry || entry.name === "solution" ? [] : [{ code: "other-name", values: [entry.name] }]),
      ...(tests.length > 0 ? [{ code: "skipped-main" }] : []),
    ],
  };
}

/**
 * Notes the functions that can end without their `return`, and makes that a crash wherever the result is used.
 * @param {Unit} unit
 * @param {Problem[]} ends Their closing braces.
 * @returns {Unit}
 */
export function guardReturns(unit, ends) {
  const outline = outlineOf(unit.code);
  const lines = unit.code.split("\n");
  const notes = [...unit.notes];
  const guards = ends.flatMap(({ line, column = 1 }) => {
    const from = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
    const definition = outline.functions.find(({ node }) => node.to === from + 1);
    notes.push({ code: "missing-return", values: [definition?.name ?? "lambda", line], line });
    const isUsed = !definition || definition.name === unit.entry?.name || isResultUsed(outline, definition);
    return isUsed && unit.code[from] === "}" ? [{ from, text: `blockframe::missing_return(${line});` }] : [];
  });
  return { ...unit, code: applyEdits(unit.code, guards), notes };
}

/**
 * The pasted code with all that goes before it.
 * @param {Unit} unit
 * @param {string} [appendix] More code in the same scope.
 */
export const declarationsOf = ({ code, headers, isEnclosed }, appendix = "") => `#include "driver.hpp"
${headers.map((header) => `#if __has_include(<${header}>)\n#include <${header}>\n#endif\n`).join("")}
#define ${WIDE} long long
namespace pasted {}
using namespace pasted;
${isEnclosed ? "namespace pasted {" : ""}
#line 1 "${FILE}"
${code}
${isEnclosed || appendix ? `#line 1 "appendix"\n${appendix}\n${isEnclosed ? "}" : ""}` : ""}`;

/** @param {Unit} unit */
export function callOf({ entry, puzzle, isEnclosed }) {
  const { name, owners, isMethod } = entry ?? { name: "solution", owners: [] };
  const scope = ["", ...(isEnclosed ? ["pasted"] : []), ...owners].join("::");
  // Static, so that its members start as zero, as globals do.
  const callee = isMethod ? `static ${scope} object; return object.${name}` : `return ${scope}::${name}`;
  return `
#line 1 "call"
void blockframe::call_solution() { blockframe::${puzzle}([](auto&... arguments) { ${callee}(arguments...); }); }
`;
}
