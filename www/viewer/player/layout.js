import { copyText, h, setText } from "../dom.js";
import { mapTheme } from "../draw/theme.js";
import { say, sayPlace } from "../engine/words.js";
import { makeCodePanel } from "./code-panel.js";
import { makeControls } from "./controls.js";
import { useKey } from "./keys.js";

/** @import { Player } from "./player.js" */

const MAX_SHOWN_ANSWER = 300;

/** Puts the player's parts together, and keeps its text up to date. @param {Player} player */
export function makeLayout(player) {
  const controls = makeControls(player);
  const code = makeCodePanel(player);
  const alert = h("p", { class: "alert", role: "alert" });
  const tally = h("b", { class: "tally" });
  const tools = h("div", { class: "bar tools" });
  const [headline, detail] = [h("b"), h("span")];
  const sentence = h("p", { "aria-atomic": "true" }, headline, " ", detail);
  const [answerName, answerText] = [h("span"), h("code")];
  const copy = h("button", {
    async onclick() {
      const text = player.playable.solved.answer();
      if (await copyText(text)) return setText(copy, player.words.copied);
      setText(answerText, text);
      getSelection()?.selectAllChildren(answerText);
    },
  });
  const answer = h("div", { class: "answer" }, answerName, answerText, copy);
  const caption = h("div", { class: "caption" }, code.echo, sentence, answer);
  const state = h("p", { class: "unseen", id: "state" });
  const pointed = h("p", { class: "unseen", role: "status" });
  const head = h("div", { class: "head" }, tally, player.stage.zoomButtons, h("slot", { name: "actions" }));
  const main = h("div", { class: "main-column" }, player.stage.element, tools, caption, controls.element);
  const body = h("div", { class: "body" }, main, code.element, state, pointed);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => useKey(player, event) && event.preventDefault();
  // The head is shown first, but the picture comes first here so that it is what takes the focus.
  const root = h("div", { class: "root", role: "group", onkeydown }, alert, body, head);

  function applyTheme() {
    const { theme } = player.options;
    const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.style.colorScheme = dark ? "dark" : "light";
    mapTheme((name, pair) => {
      root.style.setProperty(`--bf-${name}`, `var(--blockframe-${name},${pair[Number(dark)]})`);
      return name;
    });
    const style = getComputedStyle(root);
    player.theme = mapTheme((name, pair) => style.getPropertyValue(`--bf-${name}`) || pair[Number(dark)]);
  }

  function updateText() {
    const { playable, playback, lang, words, tool, step, spot, options } = player;
    const { position } = playback;
    const [headlineText, detailText = "", tone = ""] = tool?.sentence() ?? playable.tell(position, lang);
    // Nobody wants to hear every figure of a page play by itself.
    sentence.setAttribute("aria-live", playback.playing && playback.unasked ? "off" : "polite");
    headline.className = tone;
    setText(headline, headlineText);
    setText(detail, detailText);
    setText(tally, playable.tally(position, lang));
    answer.hidden = position < playable.length && !options.editable;
    if (!answer.hidden) {
      const text = playable.solved.answer();
      setText(answerName, words.answer);
      setText(answerText, text.length > MAX_SHOWN_ANSWER ? `${text.slice(0, MAX_SHOWN_ANSWER)}…` : text);
      setText(copy, words.copy);
    }
    setText(state, playable.solved.describe(step, lang));
    return () => {
      const named = spot && player.pointer === "keys" ? playable.solved.nameOf(spot, step, lang) : "";
      setText(pointed, player.stage.story?.text ?? named);
      // What scrolls must be reachable by keyboard.
      if (sentence.scrollHeight > sentence.clientHeight + 1) sentence.tabIndex = 0;
      else sentence.removeAttribute("tabindex");
    };
  }

  return {
    root,
    update() {
      const { lang, words, options, hasCase } = player;
      applyTheme();
      root.lang = lang;
      root.setAttribute("aria-label", words.player);
      const problem = player.problem ?? (hasCase ? player.playable.refusal : undefined);
      setText(alert, problem ? [sayPlace(problem, lang), say(problem, lang)].filter(Boolean).join(": ") : "");
      head.hidden = body.hidden = !hasCase;
      if (!hasCase) return;

      const { tool, edits } = player;
      controls.element.hidden = player.stage.zoomButtons.hidden = options.controls === "none";
      const bars = tool ? (options.editable ? [edits.element, tool.bar] : [tool.bar]) : [];
      if (tools.lastChild !== (tool?.bar ?? null)) tools.replaceChildren(...bars);
      tool?.update();
      edits.update();
      controls.update();
      code.update();
      const afterLayout = updateText();
      player.stage.update();
      afterLayout();
    },
  };
}
