// The text that clang gets: the pasted code, a call of its solution, and mends for how libc++ differs from the judge.
import { Obstacle } from "../obstacle.js";
import { bare, findFunction, replaceInCode } from "../source.js";

/** @typedef {{ code: string, isLenient: boolean }} Attempt A lenient one has every header, and C++20. */

export const FILE = "solution.cpp";

const HEADERS = `algorithm array bitset cassert cctype cfloat chrono climits cmath cstdint cstdio cstdlib cstring ctime
  deque functional iomanip iostream iterator limits list map memory numeric optional queue set sstream stack string
  string_view tuple unordered_map unordered_set utility vector`;

/** Stands in for GCC's `bits/stdc++.h`. */
export const ALL_HEADERS = HEADERS.split(/\s+/)
  .map((header) => `#include <${header}>\n`)
  .join("");

const PARAMETERS = {
  blocks: /^[^,<]*\bint\b[^,]*,[^,<]*\bint\b[^,]*,[^,]*vector\s*<\s*(std::)?string[^,]*$/,
  frame: /^[^,<]*\bint\b[^,]*,[^,]*vector\s*<\s*(std::)?vector\s*<\s*int[^,]*$/,
};

/**
 * @param {Attempt} attempt
 * @param {import("../types.js").Puzzle} puzzle
 */
export function translationUnit({ code, isLenient }, puzzle) {
  const text = bare(code);
  const entry = findFunction(text, PARAMETERS[puzzle]);
  if (!entry) throw new Obstacle({ code: `no-solution-${puzzle}` });
  if (entry.arity === (puzzle === "blocks" ? 2 : 3)) throw new Obstacle({ code: `other-puzzle-${puzzle}` });
  // Static, so that its members start as zero, as globals do.
  const owner = entry.owners
    .map(({ name }) => `::${name ?? ""}`)
    .join("")
    .replaceAll("::::", "::");
  const isMethod = /class|struct/.test(entry.owners.at(-1)?.keyword ?? "");
  const callee = isMethod ? `static ${owner} object; return object.` : `return ${owner.replace(/::$/, "")}::`;
  const source = `${isLenient ? "#include <bits/stdc++.h>" : ""}
#line 1 "${FILE}"
${code}

#line 1 "the call of ${entry.name}"
void blockframe::call_solution() { blockframe::${puzzle}([](auto&... arguments) { ${callee}${entry.name}(arguments...); }); }
`;
  const notes = [
    ...(entry.name === "solution" ? [] : [{ code: "other-name", values: [entry.name] }]),
    ...(/\bmain\s*\(/.test(text) ? [{ code: "skipped-main" }] : []),
  ];
  return { source, notes };
}

/**
 * A next attempt, if the errors may come from libc++'s headers pulling in other names than the judge's do.
 * @param {Attempt} attempt
 * @param {string} log
 * @returns {Attempt | undefined}
 */
export function mend({ code, isLenient }, log) {
  const clashes = log.matchAll(
    /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/g,
  );
  const names = [...clashes].map(([, ambiguous, redefined]) => ambiguous ?? redefined);
  if (names.length > 0) {
    const uses = new RegExp(`(?<!std::|\\.|->|#include\\s{0,9}<)\\b(${names.join("|")})\\b`, "g");
    return { code: replaceInCode(code, uses, (name) => `${name}_`), isLenient };
  }
  const lacksName = /error: (use of undeclared|no template named|no member named|unknown type|implicit instantiation)/;
  return !isLenient && lacksName.test(log) ? { code, isLenient: true } : undefined;
}
