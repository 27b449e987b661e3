import { makeCard } from "./card.js";
import { titleOf, withPlayable } from "./figure.js";

/** Sharp on the screens that most readers have. */
const RATIO = 2;

/**
 * @param {import("./figure.js").Figure} figure
 * @param {number} position A main step or, with a method, a line of its walkthrough.
 */
export const makePng = (figure, position) =>
  withPlayable(figure, async (playable) => {
    const card = makeCard(playable, figure, RATIO);
    card.draw(position, 1);
    /** @type {Blob | null} */
    const blob = await new Promise((resolve) => card.canvas.toBlob(resolve, "image/png"));
    if (!blob) throw new Error("The canvas gave no image.");
    const [lead, rest = ""] = playable.tell(position, figure.lang);
    return { blob, alt: `${titleOf(figure)}: ${`${lead} ${rest}`.trim()}`, step: playable.stepAt(position) };
  });
