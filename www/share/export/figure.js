// What every exporter starts from.

import { GUIDES } from "../../site/guides.js";
import { Playable } from "../../viewer/player/playable.js";
import { PUZZLES } from "../../viewer/puzzles.js";

/**
 * @typedef {object} Figure
 * @property {import("../../viewer/types/index.js").Case} case
 * @property {string} [method]
 * @property {number} start In main steps.
 * @property {number} end
 * @property {import("../../viewer/puzzle.js").Lang} lang
 * @property {boolean} dark
 */

/**
 * Lends `use` a run of its own, so that the players on the page stay where they are.
 * @template Result
 * @param {Pick<Figure, "case" | "method">} figure
 * @param {(playable: Playable) => Promise<Result>} use
 */
export async function withPlayable(figure, use) {
  const playable = new Playable(figure.case, figure.method);
  try {
    return await use(playable);
  } finally {
    playable.free();
  }
}

/** The puzzle, the case's size and the method. @param {Pick<Figure, "case" | "method" | "lang">} figure */
export function titleOf({ case: aCase, method = "", lang }) {
  const { name, methods } = PUZZLES[aCase.puzzle].words[lang];
  return [name, GUIDES[aCase.puzzle].words[lang].subject(aCase), methods[method]].filter(Boolean).join(", ");
}

/** Lets the page handle input and paint. A timer would do, but is slowed to one a second in a hidden tab. */
export const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
