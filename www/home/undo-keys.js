import { undoDirection } from "../viewer/player/keys.js";

/**
 * Undo and Redo from anywhere on the page: edits of the picture one by one, and then replaced texts.
 * With nothing in its own history, a browser sends no `beforeinput` for these keys.
 * @param {import("./text-box.js").TextBox} box
 * @param {import("../viewer/player/remote.js").Remote} player
 */
export function listenForUndo(box, player) {
  document.addEventListener("keydown", (event) => {
    const direction = undoDirection(event);
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const hasOwnHistory = target.matches("[type=number]") || document.querySelector("dialog[open]");
    if (!direction || event.defaultPrevented || hasOwnHistory) return;
    const isOnPicture = !target.matches("textarea") && player.travel(direction);
    if (isOnPicture || box.travel(direction)) event.preventDefault();
  });
}
