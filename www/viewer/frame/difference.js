import { ghost, halo, tag } from "./paint.js";
import { WORDS } from "./words.js";

/**
 * Marks how someone's result differs from the wall.
 * @param {import("../puzzle.js").Brush} brush
 * @param {Record<"missing" | "extra", import("../types/index.js").Piece[]>} difference
 */
export function paintDifference(brush, difference) {
  for (const side of /** @type {const} */ (["missing", "extra"])) {
    const colour = side === "missing" ? brush.theme.good : brush.theme.bad;
    difference[side].forEach((piece, index) => {
      if (side === "extra") ghost(brush, piece, colour);
      halo(brush, piece, colour);
      if (index < 3) tag(brush, piece, WORDS[brush.lang].tags[side], colour);
    });
  }
}
