import { clamp } from "../numbers.js";

/** @import { Player } from "./player.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Player} player
 * @param {[number, number]} by
 */
function moveCursor(player, [dx, dy]) {
  const { solved } = player.playable;
  const { camera } = player.stage;
  const [left, top, right, bottom] = solved.focus(player.step) ?? camera.bounds;
  // The first press shows the cursor, in the middle of things.
  const [across, down] = player.spot
    ? [player.spot[0] + dx, player.spot[1] + dy]
    : solved.spotAt((left + right) / 2, (top + bottom) / 2);
  /** @type {import("../puzzle.js").Spot} */
  const spot = [clamp(across, 0, solved.spots[0] - 1), clamp(down, 0, solved.spots[1] - 1)];
  camera.reveal(solved.boxOf(spot));
  player.point(spot, "keys");
}

/**
 * Acts on a key pressed inside the player, and tells whether it did. Controls keep the keys that they use.
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function useKey(player, event) {
  const { key, shiftKey } = event;
  const { tool, playback, stage } = player;
  const target = /** @type {HTMLElement} */ (event.target);
  const onPicture = target === stage.canvas;
  if (event.altKey || target.closest("slot, [slot]") || target.matches("select, input:not([type=range])")) return false;
  if (event.ctrlKey || event.metaKey) {
    if (!player.options.editable || !["KeyZ", "KeyY"].includes(event.code)) return false;
    player.edits.travel(event.code === "KeyY" || shiftKey ? 1 : -1);
    return true;
  }
  const pointing = onPicture && tool?.wantsCursor;
  if (pointing && tool.key?.(event)) return true;
  if (ARROWS[key] && (pointing || (onPicture && shiftKey))) moveCursor(player, ARROWS[key]);
  else if (pointing && (key === " " || key === "Enter")) {
    if (player.spot) player.press(player.spot, {});
    else moveCursor(player, [0, 0]);
  } else if (key === " " && !target.matches("button")) player.toggle();
  else if (ARROWS[key]?.[0]) player.jump(playback.position + ARROWS[key][0]);
  else if (key === "Home" || key === "End") player.jump(key === "End" ? Infinity : -Infinity);
  else if (["+", "=", "-", "0"].includes(key)) stage.zoom(key === "0" ? 0 : key === "-" ? -1 : 1);
  else if (key === "Escape" && player.spot) player.point(undefined);
  else return false;
  return true;
}
