import { say, sayPlace } from "../engine/words.js";

/**
 * What the player has to complain of, if anything.
 * @param {Pick<import("./player.js").Player, "problem" | "hasCase" | "playable" | "annotations" | "lang" | "words">} player
 */
export function noticeOf(player) {
  const { problem, lang, words } = player;
  if (problem) return [sayPlace(problem, lang), say(problem, lang)].filter(Boolean).join(": ");
  if (!player.hasCase) return "";
  const { refusal, puzzle } = player.playable;
  const { faults } = player.annotations;
  return [
    refusal && `${say(refusal, lang)} ${words.mainStepsInstead}`,
    faults[0]?.(words, puzzle.words[lang].placeForm),
    faults.length > 1 && words.moreFaults(faults.length - 1),
  ]
    .filter(Boolean)
    .join(" ");
}
