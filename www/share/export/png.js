import { makeCard } from "./card.js";
import { titleOf, withRun } from "./figure.js";

/** Sharp on the screens that most readers have. */
const RATIO = 2;

/**
 * @param {import("./figure.js").Figure} figure
 * @param {number} position A main step or, with a method, a line of its walkthrough.
 */
export const makePng = (figure, position) =>
  withRun(figure, async (run) => {
    const card = makeCard(run, figure, RATIO);
    card.draw(position, 1);
    /** @type {Blob | null} */
    const blob = await new Promise((resolve) => card.canvas.toBlob(resolve, "image/png"));
    if (!blob) throw new Error("The canvas gave no image.");
    const [lead, rest = ""] = run.tell(position, figure.lang);
    return { blob, alt: `${titleOf(figure)}: ${`${lead} ${rest}`.trim()}`, step: run.stepAt(position) };
  });
