import { h, setIdle, setText } from "../dom.js";
import { setProse } from "../text.js";
import { buildCaption } from "./caption.js";
import { buildCodePanel } from "./code-panel.js";
import { buildControls } from "./controls.js";
import { listenToPointers } from "./gestures.js";
import { buildIconRow } from "./icons.js";
import { makeKeys } from "./keys.js";
import { noticeOf } from "./notice.js";
import { changeDetector, lazily } from "./parts.js";
import { makeScene } from "./scene.js";
import { skipsOf } from "./skips.js";
import { Stage } from "./stage.js";
import { applyTheme } from "./theme.js";

/** @import { Theme } from "../puzzle.js" */

/** @type {number[]} */
const NO_TICKS = [];

/**
 * Puts the parts together, and hands each its share of the player's state.
 * @param {import("./player.js").Player} player
 * @param {HTMLElement} host
 */
export function makeLayout(player, host) {
  const { playback } = player;
  const stage = new Stage();
  const scene = makeScene(stage, player);
  const jump = (/** @type {number} */ position) => player.jump(position);
  const goToStep = (/** @type {number} */ step) => jump(player.playable.positionOf(step));
  /** @param {-1 | 0 | 1} direction */
  function zoom(direction) {
    scene.zoom(direction);
    player.render();
  }

  const zoomButtons = lazily(h("div", { class: "zoom" }), (row) =>
    buildIconRow(row, { zoomOut: () => zoom(-1), fit: () => zoom(0), zoomIn: () => zoom(1) }),
  );
  const undoButtons = lazily(h("div"), (row) =>
    buildIconRow(row, { undo: () => player.travel(-1), redo: () => player.travel(1) }),
  );
  const caption = lazily(h("div", { class: "caption" }), (box) => buildCaption(box, jump));
  const controls = lazily(h("div", { class: "controls" }), (row) => buildControls(row, playback, { jump, goToStep }));
  const code = lazily(h("div", { class: "code" }), buildCodePanel);
  const tools = h("div", { class: "tools" });
  const alert = h("p", { class: "alert", role: "alert" });
  const [heading, tally] = [h("b", { class: "heading" }), h("span", { class: "tally" })];
  const actions = h("slot", { name: "actions" });
  const head = h("div", { class: "head" }, h("div", { class: "title" }, heading, tally), zoomButtons.element, actions);
  const state = h("p", { class: "unseen", id: "state" });
  const pointed = h("p", { class: "unseen", role: "status" });
  // The head is shown first, but the picture comes first here so that it is what takes the focus.
  const parts = [stage.element, caption.element, tools, controls.element, code.element, head, state, pointed];
  const body = h("div", { class: "body", hidden: true }, ...parts);
  const useKey = makeKeys(stage, player, zoom);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => useKey(event) && event.preventDefault();
  const root = h("div", { class: "root", role: "group", onkeydown }, alert, body);
  const [isOtherTool, isOtherMode] = [changeDetector(), changeDetector()];
  /** @type {Theme} */
  let theme;

  function updateTools() {
    const { tool, history, words, options } = player;
    if (isOtherTool(tool)) tools.replaceChildren(undoButtons.element, tool?.bar ?? "");
    tools.hidden = !tool?.bar.firstChild;
    undoButtons.update(options.editable && words);
    [history.past, history.future].forEach((versions, index) => {
      if (options.editable) setIdle(undoButtons.element.children[index], !versions.length);
    });
    tool?.update();
  }

  function updateText() {
    const { playable, solved, annotations, lang, words, options, quizzing, stepUnderWay } = player;
    const { position } = playback;
    const toolSentence = player.tool?.sentence();
    const sentence = toolSentence ?? playable.tell(position, lang);
    const isDue = position === playable.length || Boolean(options.editable);
    const hasAnswer = !quizzing && (isDue || player.range[1] === playable.length);
    head.hidden = Boolean(options.bare);
    setText(heading, solved.heading(player.subject, lang));
    setText(tally, playable.tally(position, lang));
    caption.update(
      !options.bare && {
        sentence,
        captions: annotations.captions,
        caption: toolSentence ? undefined : annotations.captionAt(stepUnderWay),
        // Nobody wants to hear every figure of a page play by itself.
        isSilent: playback.playing && playback.unasked,
        answer: hasAnswer ? { words, text: solved.answer(), isDue } : undefined,
        skips: isDue || quizzing || options.controls === "none" ? [] : skipsOf(player),
      },
    );
    const marks = annotations.marksAt(stepUnderWay).map(({ at, label }) => words.mark(at.join(", "), label));
    setText(state, [solved.describe(player.step, lang), ...marks].join(" "));
  }

  /** What scrolls must be reachable by keyboard. */
  function updateScrollers() {
    for (const part of root.querySelectorAll(".said p, .answer code, .variables")) {
      if (part.scrollHeight > part.clientHeight + 1) part.setAttribute("tabindex", "0");
      else part.removeAttribute("tabindex");
    }
  }

  /** The picture takes the focus from a button that has gone, or that has just started a tool. @param {Element | null} focused */
  function updateFocus(focused) {
    const { options, quizzing } = player;
    const startsTool = isOtherMode(options.editable, quizzing) && player.tool && actions.matches(":focus-within");
    if (startsTool || focused?.closest("[hidden], .waiting")) stage.canvas.focus({ preventScroll: true });
  }

  /** Everything is written before anything is measured, so that the page is laid out once. */
  function update() {
    const { lang, words, options, hasCase } = player;
    const focused = host.shadowRoot?.activeElement ?? null;
    const hasCaptions = hasCase && !options.bare && player.annotations.hasText;
    const readTheme = applyTheme(root, options.theme, hasCaptions ? host : undefined);
    root.lang = lang;
    root.setAttribute("aria-label", words.player);
    setProse(alert, noticeOf(player));
    alert.classList.toggle("bad", Boolean(player.problem));
    body.hidden = !hasCase;
    if (!hasCase) return;

    const { playable, range, quizzing } = player;
    const { about, length, steps } = playable;
    const hasControls = options.controls !== "none";
    const modes = { bare: options.bare, editing: options.editable, quizzing, walking: about && !options.bare };
    for (const [name, isOn] of Object.entries(modes)) root.classList.toggle(name, Boolean(isOn));
    updateTools();
    updateText();
    // Ticks at refusals would give the quiz away.
    const ticks = quizzing ? NO_TICKS : playable.landmarks;
    controls.update(hasControls && { words, range, length, steps, step: player.stepUnderWay, ticks });
    scene.update();
    code.update(about && !options.bare && { playable, about, position: playback.position, lang, words });
    theme = readTheme();
    updateScrollers();
    scene.measure();
    zoomButtons.update(hasControls && scene.needsZoom && words);
    setText(pointed, scene.pointedAt);
    updateFocus(focused);
    scene.draw(theme);
  }

  listenToPointers(stage, player);
  player.addEventListener("render", update);
  player.addEventListener("frame", () => theme && scene.draw(theme));
  player.addEventListener("load", scene.fit);
  player.addEventListener("move", scene.follow);
  return { root, stage, actions };
}
