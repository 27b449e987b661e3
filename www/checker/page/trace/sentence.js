// What a trace showed, in one sentence and its explanation.
import { WORDS as FRAME_WORDS } from "../../../viewer/frame/words.js";
import { isBeforeFall } from "./marks.js";
import { WORDS } from "./words.js";

/** @import { Fault, Trace } from "../../../site/generated/check.js" */
/** @import { Lang, Sentence } from "../../../viewer/puzzle.js" */
/** @import { Attempt, Case } from "../../types.js" */

/** Runs of numbers, as in "4–6" and "9". @param {number[]} lines In order. */
function spansOf(lines) {
  const starts = lines.filter((line) => !lines.includes(line - 1));
  const ends = lines.filter((line) => !lines.includes(line + 1));
  return starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}–${ends[index]}`));
}

/** @type {(fault: Extract<Fault, { code: "command" }>, lang: Lang) => string} */
function tellDeed({ event, missing, extra }, lang) {
  const words = WORDS[lang];
  /** @param {readonly number[]} piece */
  const isOther = (piece) => `${piece}` !== `${event.piece}`;
  const rule = FRAME_WORDS[lang].reason(event);
  const isAboutItsPiece = ![...missing, ...extra].every(isOther);
  const deed = event.outcome === "illegal" ? "" : words.deeds[`${event.kind} ${event.outcome}`](event.piece);
  const [lacks, adds] = deed ? [missing.filter(isOther), extra.filter(isOther)] : [missing, extra];
  const sentences = [
    ...(isAboutItsPiece ? [deed, rule] : []),
    lacks.length && words.wallLacks(lacks),
    adds.length && words.wallAdds(adds),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {(fault: Fault, where: string, aCase: Case, lang: Lang) => Sentence} */
function tellFault(fault, where, aCase, lang) {
  const words = WORDS[lang];
  switch (fault.code) {
    case "setup":
      return words.setup(where, fault.cells);
    case "vanish":
      return words.vanish(where, fault.round, fault.kept, fault.taken);
    case "fall": {
      const { round, count, letter, from, to, found } = fault;
      const { stays, gap, unknown } = words.fates;
      const fate = !found ? unknown : `${found}` === `${from}` ? stays : gap(found);
      return words.fall(where, round, count, letter, from, to[0], fate);
    }
    case "board":
      return words.board(where, fault.round, fault.cells);
    case "stops-early":
      return words.stopsEarly(where, fault.round, fault.cells);
    case "stops-late":
      return words.stopsLate(where, fault.rounds, fault.cells);
    case "count":
      return words.count(where, fault.expected, fault.actual);
    case "command": {
      const command = aCase.puzzle === "frame" ? aCase.commands[fault.command - 1] : [];
      return [words.command(where, fault.command, `[${command.join(", ")}]`), tellDeed(fault, lang)];
    }
    case "listing":
      return words.listing(where, fault.missing, fault.extra);
    case "order":
      return words.order(where, fault.early, fault.late);
    case "shape":
      return words.shape(where);
    case "no-return":
      return words.noReturn(where, aCase.puzzle, fault.line);
  }
}

/**
 * @param {Trace} trace
 * @param {Attempt} attempt
 * @param {Lang} lang
 * @returns {Sentence}
 */
export function tellTrace(trace, { state, comparison }, lang) {
  const words = WORDS[lang];
  const { difference, lines, ending, steps, isFound, agrees } = trace.summary();
  const { puzzle } = comparison.case;
  const caveats = [!isFound && words.notFound[puzzle], (ending === "cut" || ending === "endless") && words.cut(steps)];
  /** @type {(tone: Sentence[2], headline: string, ...details: (string | false | undefined)[]) => Sentence} */
  const sentence = (tone, headline, ...details) => [headline, [...details, ...caveats].filter(Boolean).join(" "), tone];
  if (difference) {
    const { fault, step } = difference;
    const where = lines.length > 0 ? words.lines(spansOf(lines), lines.length === 1) : "";
    const [headline, detail] = tellFault(fault, where, comparison.case, lang);
    const haveMoved = fault.code === "vanish" && !isBeforeFall(trace.at(step).right);
    return sentence("bad", headline, detail?.trim(), haveMoved && words.haveMoved);
  }
  if (ending === "crashed") return sentence("bad", words.crashed(trace.at(steps - 1).line), words.crashedHelp);
  if (ending === "endless") return sentence(state === "slow" ? "bad" : undefined, words.endless, words.endlessHelp);
  if (state !== "pass") return sentence(undefined, state === "wrong" ? words.unlocated : words.unjudged);
  const { expected } = comparison;
  return sentence(
    "good",
    Array.isArray(expected) ? words.rightList : words.rightCount(`${expected}`),
    agrees && words.agrees[puzzle],
  );
}
