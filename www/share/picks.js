// Choosing the steps that are set side by side.
import { h, setIdle } from "../viewer/dom.js";
import { MOST_SIDE_BY_SIDE } from "./export/png.js";
import { spread } from "./export/reel.js";

/** How many are taken from a range that has too many. */
const SAMPLED = 6;

/**
 * @param {import("./outputs.js").Sharing} sharing
 * @param {import("./parts.js").Words} words
 */
export function makePicks({ settings, playable, preview, figure }, words) {
  const among = () => [playable.method, ...playable.range(figure())].join();

  /** The whole range, until the author chooses. */
  function positions() {
    const { picks } = settings.values;
    if (picks?.among === among()) return picks.positions;
    const [first, last] = playable.range(figure());
    return spread(first, last, last - first < MOST_SIDE_BY_SIDE ? MOST_SIDE_BY_SIDE : SAMPLED);
  }

  /** @param {number[]} chosen */
  const choose = (chosen) => settings.set({ picks: { among: among(), positions: chosen.sort((a, b) => a - b) } });
  const canAdd = () => positions().length < MOST_SIDE_BY_SIDE && !positions().includes(preview.position);
  const add = h("button", { class: "chip" }, words.addStep);
  add.addEventListener("click", () => canAdd() && choose([...positions(), preview.position]));
  const chips = h("span", { class: "picks" });

  /** The step's number, as the player shows it, with how far a walkthrough is through it. @param {number} position */
  function nameOf(position) {
    const step = playable.stepUnderWay(position);
    const [from, to] = [step - 1, step].map((each) => playable.positionOf(each));
    if (position > to) return `${step} (+${position - to})`;
    return position === to ? `${step}` : `${step} (${position - from}/${to - from})`;
  }

  /** @type {(position: number, index: number, all: number[]) => HTMLElement} */
  function chip(position, index, all) {
    /** @param {MouseEvent} event */
    function onclick({ detail }) {
      // The next chip moves under a double click's second half.
      if (all.length === 1 || detail > 1) return;
      choose(all.toSpliced(index, 1));
      add.focus();
    }
    const props = {
      class: "chip",
      "aria-label": words.leaveOut(nameOf(position)),
      "aria-disabled": `${all.length === 1}`,
    };
    return h("button", { ...props, onclick }, `${nameOf(position)} ✕`);
  }

  return {
    element: h("div", { class: "row", role: "group", "aria-label": words.picks }, chips, add),
    positions,
    update() {
      const chosen = positions();
      const state = `${among()} ${chosen}`;
      if (chips.dataset.state !== state) chips.replaceChildren(...chosen.map(chip));
      chips.dataset.state = state;
      setIdle(add, !canAdd());
    },
  };
}
