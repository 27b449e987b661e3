// A solved case, with its author's words, as a reel.
import { GUIDES } from "../../site/guides.js";
import { tokensOf } from "../../viewer/player/listing.js";
import { readMarks } from "../../viewer/player/marks.js";
import { PUZZLES } from "../../viewer/puzzles.js";
import { WORDS } from "./words.js";

/** @import { Playable } from "../../viewer/player/playable.js" */
/** @import { Lang, Sentence } from "../../viewer/puzzle.js" */
/** @import { Reel, Slide } from "./types.js" */
/** @typedef {import("../../site/link.js").Link & { lang: Lang }} Figure */

/** More than the card has room for. */
const LONGEST_ANSWER = 2000;
/** An author's sentence stays up for as long as it takes to read. */
const MILLISECONDS_A_CHARACTER = 50;

/** The puzzle, the case's size and the method. @param {Figure} figure */
export function titleOf({ case: aCase, method = "", lang }) {
  const { name, methods } = PUZZLES[aCase.puzzle].words[lang];
  return [name, GUIDES[aCase.puzzle].words[lang].subject(aCase), methods[method]].filter(Boolean).join(", ");
}

/**
 * The first and last position of a figure.
 * @param {Playable} playable
 * @param {Pick<Figure, "start" | "end">} figure
 * @returns {[first: number, last: number]}
 */
export function rangeOf(playable, { start = 0, end = Infinity }) {
  const first = playable.positionOf(start);
  return [first, Math.max(first, end >= playable.steps ? playable.length : playable.positionOf(end))];
}

/**
 * The author's sentence for a main step, if any, and their marks on it.
 * @param {Playable} playable
 * @param {Figure} figure
 * @param {number} step
 */
export function authoredAt({ solved }, { marks = "", captions = [] }, step) {
  const caption = captions.find((each) => each.step === step) ?? captions.find((each) => each.step === undefined);
  const all = [marks, caption?.marks ?? ""].flatMap((text) => readMarks(text).marks);
  return { text: caption?.text.trim(), marks: all.filter(({ at }) => solved.has(at)) };
}

/**
 * @param {Playable} playable It follows the figure's method.
 * @param {Figure} figure
 * @param {number[]} [chosen] Positions, in order. Without them, all of the figure's range.
 * @returns {Reel}
 */
export function reelOf(playable, figure, chosen) {
  const { solved, about, method } = playable;
  const { lang, bare } = figure;
  const words = WORDS[lang];
  const [first, last] = chosen ? [chosen[0], chosen[chosen.length - 1]] : rangeOf(playable, figure);
  const [from, to] = [playable.stepAt(first), playable.stepUnderWay(last)];
  const captioned = (figure.captions ?? []).map(({ step = from }) => step).filter((step) => step >= from && step <= to);
  const allMarks = [from, ...captioned].flatMap((step) => authoredAt(playable, figure, step).marks);
  const bounds = method ? solved.bounds("walk", allMarks) : solved.boundsOver(from, to, allMarks);
  const lines = about?.pseudocode.map(tokensOf);

  /** @type {(position: number) => Slide} */
  function slideAt(position) {
    const step = playable.stepUnderWay(position);
    const { text, marks } = authoredAt(playable, figure, step);
    /** @type {Sentence} */
    const caption = text ? ["", text] : playable.tell(position, lang);
    const heading = solved.heading(step, lang);
    const labels = marks.flatMap(({ at, label }) => (label ? words.mark(at, label) : []));
    const [motion, rest] = playable.timing(position);
    /** @type {import("../../viewer/puzzle.js").Picture} */
    const picture = {
      bounds,
      extent: solved.extent,
      room: solved.room(method ? "walk" : undefined, marks),
      paintAxes: solved.paintAxes,
      paint(brush, t = 1) {
        playable.paint(brush, position, t);
        brush.ctx.globalAlpha = 1;
        solved.paintMarks(brush, marks);
      },
    };
    /** @type {Slide} */
    const slide = {
      number: position,
      alt: [`${heading}.`, caption[0], caption[1], ...labels].filter(Boolean).join(" "),
      pictures: [{ picture }],
      // Most lines of a walkthrough move nothing, and frames of them would only add weight.
      timing: method ? [0, motion + rest] : [motion, Math.max(rest, (text?.length ?? 0) * MILLISECONDS_A_CHARACTER)],
    };
    if (bare) return slide;
    const moment = playable.moment(position);
    const answer = position === playable.length ? solved.answer().slice(0, LONGEST_ANSWER) : "";
    return {
      ...slide,
      heading,
      tally: playable.tally(position, lang),
      caption,
      answer: answer && `${words.answer} ${answer.replaceAll("],[", "], [")}`,
      code: lines && { lines, current: moment?.line, variables: moment ? solved.watch(moment, lang) : [] },
    };
  }

  const title = titleOf(figure);
  const landmarks = about && !chosen ? [...about.finds, ...about.ends] : [];
  return {
    name: ["blockframe", figure.case.puzzle, method, ...(chosen ?? [from, to])]
      .filter((part) => part !== undefined)
      .join("-"),
    title,
    alt: `${title}: ${words.range(from, to)}`,
    lang,
    dark: figure.theme === "dark",
    length: chosen?.length ?? last - first + 1,
    slide: (index) => slideAt(chosen?.[index] ?? first + index),
    landmarks: landmarks.filter((at) => at > first && at < last).map((at) => at - first),
  };
}
