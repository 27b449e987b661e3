// The main steps as Markdown, for readers and hosts that get no picture.
import { printCase } from "../../viewer/engine/print.js";
import { narrate, titleOf } from "./figure.js";
import { escapeMarkdown } from "./markdown.js";
import { breathe } from "./reel.js";
import { WORDS } from "./words.js";

/** Twice the longest run that the judge can ask for. */
const MAX_STEPS = 2000;
const MAX_QUOTED = 30_000;
const BUSY_MILLISECONDS = 30;

/** @param {string} text */
const fenced = (text) => (text.length > MAX_QUOTED ? "" : `\`\`\`\n${text}\n\`\`\``);

/**
 * @param {import("../../viewer/player/playable.js").Playable} playable It follows no method.
 * @param {import("./figure.js").Figure} figure
 * @param {string | undefined} link
 * @param {AbortSignal} signal
 */
export async function writeSteps(playable, figure, link, signal) {
  const words = WORDS[figure.lang];
  const [start, end] = playable.range(figure);
  const last = Math.min(end, start + MAX_STEPS);
  const { at } = narrate(playable, figure);
  const items = [];
  let rested = performance.now();
  for (let step = start; step <= last; step++) {
    const { sentence, described } = at(step);
    const [headline, detail = ""] = sentence;
    const rest = [detail, ...described].map(escapeMarkdown);
    const parts = [`${step}.`, headline && `**${escapeMarkdown(headline)}**`, ...rest];
    items.push(parts.filter(Boolean).join(" "));
    if (performance.now() - rested < BUSY_MILLISECONDS) continue;
    await breathe();
    signal.throwIfAborted();
    rested = performance.now();
  }
  const answer = end === playable.steps ? playable.solved.answer() : "";
  const paragraphs = [
    `**${titleOf(figure)}**`,
    fenced(printCase(figure.case)),
    items.join("\n"),
    last < end && words.more(end - last),
    answer && answer.length <= MAX_QUOTED && `${words.answer}: \`${answer}\``,
    link && `[${words.live}](${link})`,
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
