/** @import { Skip } from "./caption.js" */

/** A run this short is quicker to step through than to skip about in. */
const FEW_STEPS = 7;

/**
 * The ways to skip ahead from a position. Each keeps its place in the list, and is missing if it leads nowhere.
 * @param {Pick<import("./player.js").Player, "playable" | "playback" | "range" | "lang">} player
 * @returns {(Skip | undefined)[]}
 */
export function skipsOf({ playable, playback, range: [first, last], lang }) {
  const { about, puzzle, landmarks } = playable;
  const words = puzzle.words[lang];
  /** @type {(label: string, stops: readonly number[]) => Skip | undefined} */
  function skip(label, stops) {
    const position = stops.find((stop) => stop > playback.position);
    return position !== undefined && position <= last ? { label, position } : undefined;
  }
  if (about) return [skip(words.nextStep, [...about.ends, playable.length]), skip(words.nextFind, about.finds)];
  return last - first > FEW_STEPS ? [skip(words.nextLandmark, landmarks)] : [];
}
