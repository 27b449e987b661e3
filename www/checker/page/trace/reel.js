// Steps of a trace, in the form that the exporters take.
import { tokenLines } from "../colouring.js";
import { MOTION } from "./figure.js";
import { shortVariables } from "./watch.js";
import { WORDS } from "./words.js";

/** @import { Reel } from "../../../share/export/types.js" */
/** @import { Lang } from "../../../viewer/puzzle.js" */
/** @import { Storyboard } from "./storyboard.js" */

/** In milliseconds. */
const REST = { line: 450, change: 700, difference: 3000 };

/**
 * The steps of a range, both ends included.
 * @param {Storyboard["summary"]} summary
 * @param {{ from: number, to: number, onlyChanges: boolean }} range
 */
export function stepsOf({ changes, difference }, { from, to, onlyChanges }) {
  const wanted = new Set([from, to, difference?.step, ...changes]);
  const steps = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return onlyChanges ? steps.filter((step) => wanted.has(step)) : steps;
}

/**
 * @param {Storyboard} storyboard
 * @param {number[]} steps
 * @param {{ withRight: boolean, lang: Lang, dark: boolean }} look
 * @returns {Reel}
 */
export function reelOf(storyboard, steps, { withRight, lang, dark }) {
  const { trace, summary, source } = storyboard;
  const words = WORDS[lang];
  const lines = tokenLines(source);
  const sentence = storyboard.sentence(lang);
  const fault = withRight ? summary.difference?.step : undefined;
  const changes = new Set(summary.changes);
  return {
    name: `${source.puzzle}-my-code`,
    title: words.heading,
    alt: fault === undefined ? words.heading : sentence[0],
    lang,
    dark,
    length: steps.length,
    landmarks: steps.flatMap((step, index) => (changes.has(step) || step === fault ? [index] : [])),
    slide(index) {
      const step = steps[index];
      const moment = trace.at(step);
      const moves = index > 0 && changes.has(step);
      const before = moves ? trace.at(steps[index - 1]) : undefined;
      const { own, right } = storyboard.panesOf(moment, lang, { before, isCompared: withRight });
      const place = words.position(step + 1, summary.steps, moment.line);
      return {
        number: step + 1,
        alt: [place, step === fault ? sentence[0] : own?.text].filter(Boolean).join(". "),
        pictures: [own, right].flatMap((pane) =>
          pane?.picture ? { picture: pane.picture, title: `${pane.title} ${pane.name ?? ""}`.trim() } : [],
        ),
        tally: place,
        caption: step === fault ? sentence : undefined,
        code: {
          lines,
          current: moment.line,
          marked: withRight ? summary.lines : [],
          variables: shortVariables(moment).map(({ name, text }) => [name, text]),
        },
        timing: [moves ? MOTION : 0, step === fault ? REST.difference : moves ? REST.change : REST.line],
      };
    },
  };
}
