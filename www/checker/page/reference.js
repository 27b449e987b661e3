// The right solver on the chosen case, beside the input and both answers.
import { byId } from "../../viewer/dom.js";
import { paintMarks } from "../../viewer/frame/paint.js";
import "../../viewer/player/define.js";
import { Remote } from "../../viewer/player/remote.js";
import { comparisonOf } from "./explain.js";
import { words } from "./say.js";
import { ring } from "./trace/marks.js";

/** @import { BlockframePlayer } from "../../viewer/player/element.js" */
/** @import { Attempt } from "../types.js" */

const box = byId("reference", HTMLDetailsElement);
const element = /** @type {BlockframePlayer} */ (byId("player"));
const player = new Remote(element);

export const playerReady = element.ready;

/** @param {Attempt | undefined} attempt */
export function showReference(attempt) {
  box.hidden = !attempt;
  player.pause();
  byId("comparison").replaceChildren(...(attempt ? comparisonOf(attempt) : []));
  if (!attempt || (player.hasCase && player.case === attempt.comparison.case)) return;
  const { case: aCase, missing, extra } = attempt.comparison;
  // A board waits at its first squares, and a plan at the wall that the answers are about.
  const step = aCase.puzzle === "frame" ? aCase.commands.length : 1;
  player.load(aCase, step);
  if (aCase.puzzle === "blocks") return;
  const marks = () => [
    ...ring(missing, { tone: "bad", label: words.missing }),
    ...ring(extra, { tone: "bad", dashed: true, label: words.extra }),
  ];
  player.overlay({ step, paint: (brush) => paintMarks(brush, marks()) });
}
