// The main steps as Markdown, for readers and hosts that get no picture.
import { printCase } from "../../viewer/engine/print.js";
import { breathe, titleOf, withPlayable } from "./figure.js";
import { WORDS } from "./words.js";

/** Twice the longest run that the judge can ask for. */
const MAX_STEPS = 2000;
const MAX_QUOTED = 30_000;
const BUSY_MILLISECONDS = 30;

/** @param {string} text */
const fenced = (text) => (text.length > MAX_QUOTED ? "" : `\`\`\`\n${text}\n\`\`\``);

/**
 * @param {import("./figure.js").Figure} figure
 * @param {string | undefined} link
 * @param {AbortSignal} signal
 */
export const writeSteps = ({ case: aCase, start, end, lang }, link, signal) =>
  withPlayable({ case: aCase }, async (playable) => {
    const words = WORDS[lang];
    const last = Math.min(end, start + MAX_STEPS);
    const items = [];
    let rested = performance.now();
    for (let step = start + 1; step <= last; step++) {
      const [lead, rest = ""] = playable.tell(step, lang);
      items.push(`${step}. **${lead}** ${rest}`.trim());
      if (performance.now() - rested < BUSY_MILLISECONDS) continue;
      await breathe();
      signal.throwIfAborted();
      rested = performance.now();
    }
    const answer = end === playable.steps ? playable.solved.answer() : "";
    const paragraphs = [
      `**${titleOf({ case: aCase, lang })}**`,
      fenced(printCase(aCase)),
      items.join("\n"),
      last < end && words.more(end - last),
      answer && answer.length <= MAX_QUOTED && `${words.answer}: \`${answer}\``,
      link && `[${words.live}](${link})`,
    ];
    return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
  });
