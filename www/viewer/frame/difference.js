import { paintMarks } from "./paint.js";
import { WORDS } from "./words.js";

const MAX_LABELLED = 3;

/**
 * Marks how someone's result differs from the wall.
 * @param {import("../puzzle.js").Brush} brush
 * @param {Record<"missing" | "extra", import("../types/index.js").Piece[]>} difference
 */
export function paintDifference(brush, difference) {
  for (const side of /** @type {const} */ (["missing", "extra"])) {
    const label = WORDS[brush.lang].tags[side];
    paintMarks(
      brush,
      difference[side].map((at, index) => ({
        at,
        tone: "bad",
        dashed: side === "extra",
        label: index < MAX_LABELLED ? label : "",
      })),
    );
  }
}
