// clang's messages as data, told in terms of the user's own lines.
import { WIDE } from "./dialect.js";
import { FILE } from "./unit.js";

/** @import { Problem } from "../types.js" */

const MOST_PROBLEMS = 6;

/** @param {string} message */
const inUsersWords = (message) =>
  message
    .replace(/ \(aka '[^']*'\)/g, "")
    .replace(/\bpasted::|\b__[12]::/g, "")
    .replace(/\b(std::)?basic_string<char>/g, "string")
    .replaceAll(WIDE, "long")
    .slice(0, 300);

/**
 * The errors and warnings, each at the first of its places that is in the user's code. An error that has no such place
 * is in `elsewhere`. An unclosed bracket is also given where it opens.
 * @param {string} log
 * @param {string} code
 */
export function readLog(log, code) {
  const lines = code.split("\n");
  /** @type {{ errors: Problem[], warnings: Problem[], elsewhere: string[] }} */
  const found = { errors: [], warnings: [], elsewhere: [] };
  /** @type {(line: number, bytes: number) => number} clang counts bytes, and an editor characters. */
  const columnAt = (line, bytes) =>
    new TextDecoder().decode(new TextEncoder().encode(lines[line - 1]).subarray(0, bytes - 1)).length + 1;
  for (const report of log.split(/^(?=[^\n]*?: (?:fatal error|error|warning): )/m)) {
    const [, kind, text] = report.match(/(error|warning): (.*)/) ?? [];
    if (!kind || text.startsWith("too many errors")) continue;
    const places = [...report.matchAll(new RegExp(`^${FILE}:(\\d+):(\\d+): [\\w ]+: (.*)`, "gm"))].map(
      ([, number, column, message]) => {
        const line = Math.min(Number(number), lines.length);
        return { line, column: columnAt(line, Number(column)), message };
      },
    );
    const isInCall = /^(call|appendix):/.test(report);
    if (places.length === 0 || isInCall) {
      if (kind === "error") found.elsewhere.push(inUsersWords(text));
    } else {
      const openings = places.filter(({ message }) => message.startsWith("to match this"));
      found[kind === "error" ? "errors" : "warnings"].push({ ...places[0], message: inUsersWords(text) }, ...openings);
    }
  }
  return { ...found, errors: found.errors.slice(0, MOST_PROBLEMS), isCallAtFault: /^call:/m.test(log) };
}
