// As much of Node as solutions lean on.
import { Obstacle } from "../obstacle.js";

/**
 * A value on one line, much as Node prints it.
 * @param {unknown} value
 * @returns {string}
 */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 3) return "…";
  /** @type {(items: any) => string} */
  const list = (items) => {
    const shown = [];
    for (const item of items) if (shown.push(shown.length < 120 ? inspect(item, depth + 1) : "…") > 120) break;
    return shown.join(", ");
  };
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) return `[${list(value)}]`;
  if (value instanceof Set || value instanceof Map) return `${value.constructor.name} {${list(value)}}`;
  if (value instanceof Promise) return "Promise";
  const fields = Object.entries(value).slice(0, 120);
  return `{${fields.map(([key, field]) => `${key}: ${inspect(field, depth + 1)}`).join(", ")}}`;
}

/**
 * A grid is printed a row a line, so that it can be read beside the right board.
 * @param {unknown} value
 */
function forConsole(value) {
  if (typeof value === "string") return value;
  const isGrid = Array.isArray(value) && value.length > 1 && value.length <= 120 && value.every(Array.isArray);
  return isGrid ? `[${value.map((row) => inspect(row, 1)).join(",\n ")}]` : inspect(value);
}

/**
 * Something that may be named and passed around, but ends the check when it is called.
 * @param {import("../types.js").Remark} remark
 * @returns {any}
 */
export const unavailable = (remark) =>
  new Proxy(class {}, {
    get: () => unavailable(remark),
    apply() {
      throw new Obstacle(remark);
    },
    construct() {
      throw new Obstacle(remark);
    },
  });

/**
 * WebKit would give it a line of this file.
 * @type {(name: string, message: string) => Error}
 */
const nodeError = (name, message) => Object.assign(new Error(message), { name, line: undefined });

/** @type {(one: unknown, other: unknown) => boolean} */
const isDeepEqual = (one, other) => inspect(one, -9) === inspect(other, -9);

function makeAssert() {
  /** @type {(holds: unknown, message?: string) => void} */
  const ok = (holds, message = "Assertion failed") => {
    if (!holds) throw nodeError("AssertionError", message);
  };
  /** @type {(test: (one: any, other: any) => boolean, wanted: boolean) => Function} */
  const comparing =
    (test, wanted) =>
    (/** @type {any[]} */ ...[one, other, message]) =>
      ok(test(one, other) === wanted, message);
  // biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal does
  const isLooselyEqual = (/** @type {unknown} */ one, /** @type {unknown} */ other) => one == other;
  const tests = { Equal: isLooselyEqual, StrictEqual: Object.is, DeepEqual: isDeepEqual, DeepStrictEqual: isDeepEqual };
  const comparisons = Object.entries(tests).flatMap(([name, test]) => [
    [name[0].toLowerCase() + name.slice(1), comparing(test, true)],
    [`not${name}`, comparing(test, false)],
  ]);
  const fail = (/** @type {string} */ message) => ok(false, message);
  return Object.assign(ok, { ok, fail, strict: ok }, Object.fromEntries(comparisons));
}

/**
 * Fresh globals for one run of the code.
 * @param {Pick<import("../sandbox/printer.js").Printer, "write" | "isFull">} printer
 */
export function nodeGlobals(printer) {
  /** @param {unknown[]} values */
  const log = (...values) => {
    if (!printer.isFull) printer.write(`${values.map(forConsole).join(" ")}\n`);
  };
  const printing = { log, info: log, debug: log, warn: log, error: log, dir: log, table: log };
  const console = new Proxy(printing, { get: (methods, name) => Reflect.get(methods, name) ?? (() => {}) });
  const stdout = { write: (/** @type {unknown} */ text) => printer.write(`${text}`) };
  const stdin = unavailable({ code: "reads-input" });
  const exit = () => {
    throw nodeError("Error", "process.exit() was called");
  };
  const hrtime = Object.assign(() => [0, 0], { bigint: () => BigInt(Math.round(performance.now() * 1e6)) });
  const process = { stdout, stderr: stdout, stdin, exit, hrtime, argv: [], env: {}, platform: "linux" };
  /** @type {Record<string, () => unknown>} */
  const modules = {
    assert: makeAssert,
    "assert/strict": makeAssert,
    console: () => console,
    fs: () => stdin,
    perf_hooks: () => ({ performance }),
    process: () => process,
    readline: () => stdin,
    util: () => ({ inspect: (/** @type {unknown} */ value) => inspect(value), isDeepStrictEqual: isDeepEqual }),
  };
  /** @param {string} name */
  const require = (name) =>
    modules[name.replace(/^node:/, "")]?.() ?? unavailable({ code: "no-module", values: [name] });
  const module = { exports: {} };
  return { console, process, require, module, exports: module.exports, global: globalThis, prompt: stdin };
}
