import { byId, h } from "../viewer/dom.js";

/** @import { Player } from "../viewer/player/player.js" */

/**
 * The switches above the picture. Each sets an attribute of the element, as an author would.
 * @param {HTMLElement} element
 * @param {Player} player
 */
export function makeModes(element, player) {
  const [edit, follow, quiz] = [byId("edit"), byId("follow"), byId("quiz")];
  const method = byId("method", HTMLSelectElement);

  edit.addEventListener("click", () => {
    element.removeAttribute("quiz");
    // Where steps are not part of the input, it is the starting position that is edited.
    if (element.toggleAttribute("editable") && !player.playable.puzzle.without) player.jump(0);
    else player.playback.pause();
  });
  quiz.addEventListener("click", () => {
    element.removeAttribute("editable");
    if (element.toggleAttribute("quiz")) player.jump(0);
  });
  follow.addEventListener("click", () => {
    if (element.hasAttribute("method")) element.removeAttribute("method");
    else element.setAttribute("method", player.playable.puzzle.methods[0]);
  });
  method.addEventListener("change", () => element.setAttribute("method", method.value));

  function update() {
    const { options, lang } = player;
    const { methods, words } = player.playable.puzzle;
    // The reader is following code, and the puzzle has changed.
    if (options.method && !methods.includes(options.method)) element.setAttribute("method", methods[0]);
    edit.setAttribute("aria-pressed", `${Boolean(options.editable)}`);
    quiz.setAttribute("aria-pressed", `${player.quizzing}`);
    follow.setAttribute("aria-pressed", `${Boolean(options.method)}`);
    method.hidden = !options.method;
    method.replaceChildren(...methods.map((value) => h("option", { value }, words[lang].methods[value])));
    method.value = options.method ?? "";
  }
  return { update };
}
