// What to ring in each picture at the first difference. A dashed ring is a place where something is absent.
import { WORDS } from "./words.js";

/** @import { Fault, Moment } from "../../../site/generated/check.js" */
/** @import { Lang, Mark } from "../../../viewer/puzzle.js" */
/** @typedef {readonly (readonly number[])[]} Places */

/** Only the first is labelled. @type {(places: Places, mark: Omit<Mark, "at">) => Mark[]} */
export const ring = (places, { label, ...look }) =>
  places.map((at, index) => ({ at, ...look, label: index ? undefined : label }));

/** @type {(cells: Places, state: Moment["own" | "right"], tone: Mark["tone"]) => Mark[]} */
const ringCells = (cells, state, tone) =>
  cells.map((at) => ({ at, tone, dashed: state?.kind === "board" && state.rows[at[0]]?.[at[1]] === "." }));

/** @param {Moment["right"]} right */
export const isBeforeFall = (right) => right?.kind === "board" && right.isBeforeFall;

/** @type {(own: Moment["own"], right: Moment["right"]) => Places} */
function differingCells(own, right) {
  if (own?.kind !== "board" || right?.kind !== "board") return [];
  return right.rows.flatMap((row, r) => [...row].flatMap((cell, c) => (cell === own.rows[r]?.[c] ? [] : [[r, c]])));
}

/** @type {(fault: Fault, moment: Moment, lang: Lang) => { own: Mark[], right: Mark[] }} */
export function marksOf(fault, { own, right }, lang) {
  const { tags } = WORDS[lang];
  /** @param {Places} cells */
  const onBoth = (cells) => ({ own: ringCells(cells, own, "bad"), right: ringCells(cells, right, "good") });
  switch (fault.code) {
    case "setup":
    case "board":
    case "stops-late":
      return onBoth(fault.cells);
    case "fall": {
      // Where the blocks land says it all.
      const marks = onBoth(fault.cells);
      return { ...marks, right: marks.right.filter(({ dashed }) => !dashed) };
    }
    case "vanish":
      // Once the blocks have fallen, those places hold other blocks.
      return onBoth(isBeforeFall(right) ? [...fault.kept, ...fault.taken] : differingCells(own, right));
    case "stops-early":
      return { own: ringCells(fault.cells, own, "bad"), right: [] };
    case "command":
      return {
        own: [
          ...ring(fault.missing, { tone: "bad", dashed: true, label: tags.missing }),
          ...ring(fault.extra, { tone: "bad", label: tags.extra }),
          ...ring(fault.event.unsupported ?? [], {}),
        ],
        right: [
          ...ring(fault.missing, { tone: "good" }),
          ...ring(fault.extra, { tone: "good", dashed: true }),
          ...ring(fault.event.unsupported ?? [], { label: tags.needs }),
          ...ring(fault.event.heldBy?.flatMap(({ pieces }) => pieces) ?? [], {}),
        ],
      };
    case "listing":
      return { own: ring(fault.missing, { tone: "bad", label: tags.unlisted }), right: [] };
    case "order":
      return {
        own: [...ring([fault.early], { tone: "bad", label: tags.early }), ...ring([fault.late], {})],
        right: [],
      };
    case "count":
    case "shape":
    case "no-return":
      return { own: [], right: [] };
  }
}
