// Notices that pasted code took its tab down. A run leaves a mark in storage and holds a lock, and only the mark
// outlives a crash. A mark with its lock is another tab at work.
import { recall, remember } from "../../site/storage.js";

const NAME = "check-running";

/**
 * @template Result
 * @param {() => Promise<Result>} run
 * @returns {Promise<Result>}
 */
export function withCrashMark(run) {
  const marked = () => run().finally(() => setRuns(runs - 1));
  setRuns(runs + 1);
  // A page on plain HTTP has no locks.
  return navigator.locks?.request(NAME, { mode: "shared" }, marked) ?? marked();
}

let runs = 0;

/** @param {number} count */
function setRuns(count) {
  runs = count;
  remember(NAME, runs > 0 || undefined);
}

/** Whether the last run ended in a crash. It says so once. */
export async function takeCrashMark() {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  if (!recall(NAME) || held.some(({ name }) => name === NAME)) return false;
  remember(NAME, undefined);
  return true;
}

// Leaving on purpose is no crash.
addEventListener("pagehide", () => runs > 0 && remember(NAME, undefined));
