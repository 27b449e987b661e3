import { h, setIdle, setText } from "../dom.js";
import { grouped } from "../numbers.js";
import { iconButton, setIcon } from "./icons.js";

/** @import { Player } from "./player.js" */

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** More marks than this would be a smear. */
const MARK_SLOTS = 48;

/** The buttons, the scrubber and the speed. @param {Player} player */
export function makeControls(player) {
  const { playback } = player;
  const buttons = [
    iconButton(() => player.jump(-Infinity)),
    iconButton(() => player.jump(playback.position - 1)),
    iconButton(() => player.toggle()),
    iconButton(() => player.jump(playback.position + 1)),
    iconButton(() => player.jump(Infinity)),
  ];
  buttons[2].classList.add("main");
  const scrubber = h("input", { type: "range", oninput: () => player.jump(scrubber.valueAsNumber) });
  const marks = h("div", { class: "marks" });
  const counter = h("span", { class: "counter" });
  const speed = h("select", {
    onchange() {
      playback.speed = Number(speed.value);
    },
  });
  /** @type {unknown[]} What the marks were last drawn for. */
  let marked = [];

  /**
   * @param {number} first
   * @param {number} last
   */
  function drawMarks(first, last) {
    const { playable } = player;
    // Marks at refusals would give the quiz away.
    const steps = player.quizzing ? [] : playable.solved.landmarks();
    const slots = new Map();
    for (const step of steps) {
      const share = (playable.positionOf(step) - first) / (last - first);
      if (share > 0 && share <= 1) slots.set(Math.round(share * MARK_SLOTS), share);
    }
    marks.replaceChildren();
    for (const share of slots.values()) marks.appendChild(h("i")).style.left = `${share * 100}%`;
  }

  return {
    element: h("div", { class: "controls" }, ...buttons, h("div", { class: "track" }, marks, scrubber), counter, speed),
    update() {
      const { words, playable } = player;
      const { position, playing } = playback;
      const [first, last] = player.range;
      /** @type {import("./icons.js").Icon[]} */
      const icons = ["first", "back", playing ? "pause" : "play", "forward", "last"];
      buttons.forEach((button, index) => {
        setIcon(button, icons[index], words);
        setIdle(button, index < 2 ? position <= first : index > 2 ? position >= last : first >= last);
      });
      const count = `${grouped(position)} / ${grouped(playable.length)}`;
      Object.assign(scrubber, { min: first, max: last, value: position });
      scrubber.setAttribute("aria-label", words.position);
      scrubber.setAttribute("aria-valuetext", count);
      scrubber.style.setProperty("--share", `${(position - first) / (last - first || 1)}`);
      setText(counter, count);
      counter.style.minWidth = `${2 * grouped(playable.length).length + 2}ch`;

      speed.setAttribute("aria-label", words.speed);
      if (Number(speed.value) !== playback.speed) {
        const speeds = [...new Set([...SPEEDS, playback.speed])].sort((a, b) => a - b);
        speed.replaceChildren(...speeds.map((value) => h("option", { value }, `${value}×`)));
        speed.value = `${playback.speed}`;
      }
      const state = [player.edition, playable.method, player.quizzing, first, last];
      if (state.some((part, index) => part !== marked[index])) drawMarks(first, last);
      marked = state;
    },
  };
}
