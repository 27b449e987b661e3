// What instrumented JavaScript calls. It reads values without running any of the user's code.
import { asciiJson, TraceWriter } from "../trace/writer.js";

/** @typedef {[name: string, get: () => unknown][]} Getters */

const DEEPEST = 6;
const [MOST_SCALARS, CROPPED] = [50_000, 110];
const UNDEFINED = { text: "undefined" };
const LEFT_OUT = { text: "…" };

/**
 * Whether `value` is nested arrays of just the scalars that `last` has. This runs over whole grids at every step.
 * @param {unknown} value
 * @param {unknown} last
 */
function isSameGrid(value, last) {
  if (!Array.isArray(value) || !Array.isArray(last) || value.length !== last.length) return false;
  for (let at = 0; at < last.length; at++) if (value[at] !== last[at] && !isSameGrid(value[at], last[at])) return false;
  return true;
}

/**
 * A value in the trace's form. It is `last` itself if nothing has changed.
 * @param {any} value
 * @param {any} last
 * @param {object[]} within
 * @param {number} most How many items of a sequence are kept.
 * @returns {unknown}
 */
function snapshot(value, last, within, most) {
  if (isSameGrid(value, last)) return last;
  if (value === undefined) return UNDEFINED;
  if (typeof value === "function" || within.length >= DEEPEST || within.includes(value)) return LEFT_OUT;
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (typeof value !== "object") return last?.text === String(value) ? last : { text: String(value) };

  const path = [...within, value];
  /** @type {(items: ArrayLike<unknown>, old: any) => unknown[]} */
  const list = (items, old) => {
    const length = Math.min(items.length, most);
    let copy = Array.isArray(old) && old.length === length ? old : new Array(length).fill(UNDEFINED);
    for (let index = 0; index < length; index++) {
      if (items[index] === copy[index]) continue;
      const item = snapshot(items[index], copy[index], path, most);
      if (item === copy[index]) continue;
      if (copy === old) copy = [...old];
      copy[index] = item;
    }
    return copy;
  };
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return list(/** @type {unknown[]} */ (value), last);
  if (value instanceof Set || value instanceof Map) {
    const tag = value instanceof Set ? "set" : "map";
    const items = list([...value], last?.[tag]);
    return items === last?.[tag] ? last : { [tag]: items };
  }
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, field]) => "value" in field && typeof field.value !== "function")
    .map(([name, field]) => /** @type {const} */ ([name, field.value]));
  // An object with keys such as "3,1" is a map.
  if (fields.some(([name]) => /^[\d-]|[ ,]/.test(name))) return { map: list(fields, last?.map) };
  const copies = fields.map(([name, field]) => [name, snapshot(field, last?.fields?.[name], path, most)]);
  const old = last?.fields;
  const isSame =
    old && Object.keys(old).length === copies.length && copies.every(([name, copy]) => old[`${name}`] === copy);
  return isSame ? last : { fields: Object.fromEntries(copies) };
}

/** @param {any} value */
const isHuge = (value) => Array.isArray(value) && value.length * (value[0]?.length || 1) > MOST_SCALARS;

export class Recorder {
  /** @type {TraceWriter | undefined} The top level is not recorded. */
  #writer;
  /** @type {Getters} */
  #globals = [];
  /** @type {Map<string, { value: unknown, text: string }>} */
  #snapshots = new Map();

  start() {
    this.#writer = new TraceWriter();
  }

  /** @returns {{ text: string, isFull: boolean }} */
  finish() {
    return this.#writer ?? { text: "", isFull: false };
  }

  /** @param {string} text */
  print(text) {
    this.#writer?.print(text);
  }

  /** @param {Getters} globals */
  watch(globals) {
    this.#globals = globals;
  }

  /** @param {string} name */
  enter(name) {
    this.#writer?.enter(name);
  }

  leave() {
    this.#writer?.leave();
  }

  /**
   * @param {number} first
   * @param {number} last
   * @param {Getters} locals
   */
  step(first, last, locals) {
    if (!this.#writer) return;
    for (const [name, get] of locals) this.#look(name, get, false);
    for (const [name, get] of this.#globals) this.#look(name, get, true);
    this.#writer.step(first, last);
  }

  /**
   * @param {string} name
   * @param {() => unknown} get
   * @param {boolean} isGlobal
   */
  #look(name, get, isGlobal) {
    let current;
    try {
      current = get();
    } catch {
      // It is declared further down, or is `this` before `super()`.
      return;
    }
    if (typeof current === "function" || current === globalThis || (isGlobal && current === undefined)) return;
    let last = this.#snapshots.get(name);
    const value = snapshot(current, last?.value, [], isHuge(current) ? CROPPED : MOST_SCALARS);
    if (!last || last.value !== value) last = { value, text: asciiJson(value) };
    this.#snapshots.set(name, last);
    this.#writer?.variable(name, last.text, isGlobal);
  }
}
