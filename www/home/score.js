import { recall, remember } from "../site/storage.js";
import { digest } from "./draft.js";

/**
 * A reload comes back to the same question, so it must come back with the same score.
 * @param {import("../viewer/player/remote.js").Remote} player
 */
export function keepScore(player) {
  /** @type {string | undefined} */
  let saved;
  player.on("render", () => {
    if (!player.hasCase) return;
    if (saved === undefined && player.quizzing) {
      const before = recall("score", "sessionStorage");
      if (before?.case === digest(player.case)) player.results = before.results;
    }
    const { results } = player;
    if (saved === `${results}`) return;
    saved = `${results}`;
    remember("score", results.length ? { case: digest(player.case), results } : undefined, "sessionStorage");
  });
}
