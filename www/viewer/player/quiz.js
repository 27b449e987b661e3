import { h, setText } from "../dom.js";

/** @import { Player } from "./player.js" */
/** @import { Question, Tool } from "../puzzle.js" */
/** @typedef {{ question?: Question, right?: boolean }} Entry `right` is set once it is answered. */

/**
 * Predict mode: before a step that has a question, the reader answers it, and then sees the step.
 * @param {Player} player
 * @returns {Tool & { readonly asking: boolean }}
 */
export function makeQuiz(player) {
  /** @type {Map<number, Entry>} */
  const entries = new Map();
  const score = h("b");
  const buttons = [0, 1].map((index) => h("button", { onclick: () => choose(index) }));

  const isOnStep = () => player.playable.positionOf(player.step) === player.playback.position;
  const isOver = () => player.step >= player.playable.stepAt(player.range[1]);

  /** The question about the next step, until it is answered. */
  function open() {
    if (!isOnStep() || isOver() || answered()) return;
    const step = player.step + 1;
    const entry = entries.get(step) ?? { question: player.playable.solved.question(step) };
    // A question may hold a whole board, so only this one is kept.
    for (const [other, { right }] of entries) if (right === undefined) entries.delete(other);
    entries.set(step, entry);
    return entry.right === undefined ? entry.question : undefined;
  }

  /** @type {(Entry & { step: number }) | undefined} The answer just given, until the reader moves on. */
  let latest;
  function answered() {
    if (latest && latest.step !== player.step) latest = undefined;
    return isOnStep() ? latest : undefined;
  }

  /** @param {number} choice */
  function choose(choice) {
    const question = open();
    const { playable, step, playback } = player;
    if (question) {
      latest = { question, right: question.isRight(choice), step: step + 1 };
      entries.set(step + 1, { right: latest.right });
      player.point(undefined);
      return player.jump(playable.positionOf(step + 1));
    }
    latest = undefined;
    if (isOver()) {
      entries.clear();
      player.jump(-Infinity);
    } else if (open()) player.render();
    else if (playable.method) player.jump(playable.positionOf(step + 1));
    else playback.play();
  }

  return {
    bar: h("div", {}, ...buttons, score),
    get asking() {
      return Boolean(open() ?? answered());
    },
    get wantsCursor() {
      return Boolean(open()?.pick);
    },
    update() {
      const { words, lang } = player;
      const labels = open()?.choices(lang) ?? [isOver() ? words.again : words.nextQuestion];
      // The second button is about to go, and must not take the focus with it.
      if (!labels[1] && buttons[1].matches(":focus")) buttons[0].focus();
      buttons.forEach((button, index) => {
        button.hidden = !labels[index];
        button.className = "main";
        setText(button, labels[index] ?? "");
      });
      const results = [...entries.values()].filter(({ right }) => right !== undefined);
      setText(score, `${words.score} ${results.filter(({ right }) => right).length} / ${results.length}`);
    },
    sentence() {
      const { words, lang, playable, step } = player;
      const entry = answered();
      if (!entry) return open()?.ask(lang);
      const truth = playable.solved.tell(step, lang).slice(0, 2).join(" ");
      return entry.right
        ? [words.right, truth, "good"]
        : [words.wrong, `${entry.question?.fault?.(lang) ?? ""} ${truth}`.trim(), "bad"];
    },
    // The step before a question still gets to finish its motion.
    quiet: () => Boolean(open()) && player.playback.picture[1] === 1,
    paint(brush) {
      const entry = answered();
      (entry?.question ?? open())?.paint(brush, Boolean(entry));
    },
    press: (spot) => open()?.pick?.(spot),
    key({ key }) {
      if (key === "Enter") choose(0);
      return key === "Enter";
    },
  };
}
