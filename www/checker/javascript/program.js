// Calls pasted JavaScript, each time from a clean slate.
import { Obstacle } from "../obstacle.js";
import { toAnswer } from "../sandbox/answer.js";
import { inspect, nodeGlobals } from "./node.js";
import { prepare } from "./prepare.js";

/** @import { Call, Program, Puzzle } from "../types.js" */

const FILE = "pasted-solution.js";
const SILENT = { isFull: true, write() {} };
const EXTENDABLE = [globalThis, Object.prototype, Array.prototype, String.prototype, Set.prototype, Map.prototype];

/**
 * @param {unknown} thrown
 * @returns {Call}
 */
function explain(thrown) {
  const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
  const line = Number(stack.match(`${FILE}:(\\d+)`)?.[1]) || undefined;
  if (thrown instanceof Obstacle) return { obstacle: { ...thrown.remark, line } };
  return { crash: { detail: inspect(thrown).slice(0, 500), line } };
}

/** Returns a function that deletes whatever has since been added to the globals and the common prototypes. */
function watchGlobals() {
  const { defineProperty } = Object;
  // The top level runs again for each case, so what it defines must be removable.
  Object.defineProperty = (target, key, descriptor) =>
    defineProperty(
      target,
      key,
      EXTENDABLE.some((one) => one === target) ? { ...descriptor, configurable: true } : descriptor,
    );
  const known = EXTENDABLE.map((target) => new Set(Reflect.ownKeys(target)));
  return () => {
    for (const [index, target] of EXTENDABLE.entries()) {
      for (const key of Reflect.ownKeys(target)) if (!known[index].has(key)) Reflect.deleteProperty(target, key);
    }
  };
}

/**
 * @param {{ code: string, puzzle: Puzzle }} setup
 * @param {Parameters<typeof nodeGlobals>[0]} printer
 * @param {() => void} started
 * @returns {Program}
 */
export function loadProgram({ code, puzzle }, printer, started) {
  const { body, names, notes } = prepare(code, puzzle);
  // An implicit global may be called `location` or `name`, which are free in Node but not in a worker.
  const shadowed = names.filter(
    (name) => /^[a-z]/.test(name) && name !== "eval" && name !== "undefined" && name in globalThis,
  );
  const browserGlobals = Object.fromEntries(shadowed.map((name) => [name, Reflect.get(globalThis, name)]));
  const parameters = Object.keys({ ...browserGlobals, ...nodeGlobals(SILENT) });
  const sweep = watchGlobals();
  /** @type {typeof printer} What the top level prints belongs to no case. */
  let output = SILENT;
  /** @type {typeof printer} */
  const gate = {
    get isFull() {
      return output.isFull;
    },
    write: (text) => output.write(text),
  };
  /** @type {Function} */
  let scope;
  const runTopLevel = () => {
    // biome-ignore lint/security/noGlobalEval: this is the sandbox, and `new Function` would shift line numbers
    scope ??= globalThis.eval(`(function (${parameters}) { return function () { ${body} } })\n//# sourceURL=${FILE}`);
    output = SILENT;
    const solution = scope(...Object.values({ ...browserGlobals, ...nodeGlobals(gate) })).call({});
    output = printer;
    return solution;
  };

  started();
  try {
    if (typeof runTopLevel() !== "function") throw new Obstacle({ code: `no-solution-${puzzle}` });
  } catch (thrown) {
    const { obstacle, crash } = explain(thrown);
    throw new Obstacle(obstacle ?? { code: "top-level-fails", ...crash });
  } finally {
    sweep();
  }
  return {
    notes,
    call(args) {
      try {
        const value = runTopLevel()(...args);
        return { answer: toAnswer(value, () => inspect(value)) };
      } catch (thrown) {
        return explain(thrown);
      } finally {
        sweep();
      }
    },
  };
}
