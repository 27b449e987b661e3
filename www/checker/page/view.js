// The result card. It shows one display at a time, and can say it again in another language.

import { writeLink } from "../../site/link.js";
import { h } from "../../viewer/dom.js";
import { paintDifference } from "../../viewer/frame/difference.js";
import { Remote } from "../../viewer/player/remote.js";
import { page } from "./elements.js";
import { comparisonOf, detailsOf, obstacleOf, summaryOf } from "./explain.js";
import { tell, words } from "./say.js";

/** @import { Failure, Finding, Progress, Remark } from "../types.js" */

/**
 * @typedef {object} Display
 * @property {"idle" | "running" | "stopped" | "waiting"} [status] Waiting is for a Java report.
 * @property {Finding} [finding]
 * @property {Remark} [obstacle]
 * @property {string} [code] The code that the finding or the obstacle is about.
 * @property {number} [javaCases] How many cases the Java file holds, when there is one.
 */

/** @type {Display} */
let display = { status: "idle" };
let link = "";

const { player } = page;
const remote = new Remote(player);

function headOf({ status = "idle", finding, obstacle, code = "" } = display) {
  if (finding) return summaryOf(finding, code);
  if (obstacle) return obstacleOf(obstacle, code);
  if (status === "waiting") return [];
  const help = status === "idle" ? [h("p", { class: "quiet" }, words["idle-help"])] : [];
  return [h("p", { class: "headline" }, words[status]), ...help];
}

export function render() {
  const { status, finding, obstacle, javaCases } = display;
  const isRunning = status === "running";
  const state = isRunning ? status : obstacle ? "error" : finding?.state;
  page.verdict.replaceChildren(...headOf());
  if (state) page.verdict.dataset.state = state;
  else delete page.verdict.dataset.state;

  const focused = document.activeElement;
  page.stop.hidden = page.progress.hidden = !isRunning;
  page.more.hidden = state !== "pass" && state !== "partial";
  // A button that hides while it has the focus would send the keyboard back to the top of the page.
  if (focused instanceof HTMLElement && focused.hidden) page.verdict.focus({ preventScroll: true });

  page.java.hidden = !javaCases;
  page.javaStep.textContent = words["java-file"](javaCases ?? 0);
  page.counterexample.hidden = !finding?.failure;
  const open = h("a", { href: link }, words.open);
  page.comparison.replaceChildren(...(finding?.failure ? [...comparisonOf(finding.failure), open] : []));
  page.details.replaceChildren(...(finding ? detailsOf(finding) : []));
}

/**
 * A board plays from its start. A plan waits at the command where the results part.
 * @param {Failure} failure
 */
async function stage({ case: aCase, missing, extra }) {
  const position = aCase.puzzle === "frame" ? aCase.commands.length : 0;
  await player.ready;
  remote.load(aCase, position);
  if (aCase.puzzle === "frame")
    remote.overlay({ step: position, paint: (brush) => paintDifference(brush, { missing, extra }) });
  link = `./#${await writeLink({ case: aCase, step: position })}`;
}

/** @param {Display} next */
export async function show(next) {
  display = next;
  const failure = next.finding?.failure;
  if (failure) await stage(failure);
  else player.pause();
  if (display !== next) return;
  render();
  if (failure?.case.puzzle === "blocks" && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
}

/** @type {Parameters<Progress> | undefined} */
let latest;

/**
 * Called for every case, so it draws at most once a frame.
 * @type {Progress}
 */
export function showProgress(...progress) {
  if (!latest) {
    requestAnimationFrame(() => {
      const [remark, fraction] = latest ?? progress;
      latest = undefined;
      page.activity.textContent = tell(remark);
      // Not an indeterminate bar: without a GPU, its animation takes a core from the compiler.
      page.bar.value = fraction ?? 0;
    });
  }
  latest = progress;
}
