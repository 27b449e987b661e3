import { copyText } from "../dom.js";

/** Copies the page's address, which holds the case. @param {import("../player/player.js").Player} player */
export async function openSharePanel(player) {
  player.playback.pause();
  await copyText(location.href);
}
