// Text on a canvas, which neither wraps nor shortens it by itself.
import { unbroken } from "../../viewer/text.js";

/** @typedef {{ text: string, font: string, colour: string }} Span */
/** @typedef {Span & { x: number }} Word */

/** No glyph is narrower than this, so a huge text need not be measured whole. */
const NARROWEST = 2;

/** @type {(ctx: CanvasRenderingContext2D, span: Pick<Span, "text" | "font">) => number} */
export function widthOf(ctx, { text, font }) {
  ctx.font = font;
  return ctx.measureText(text).width;
}

/**
 * The longest start of a span that fits a width, in whole characters.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Span} span
 * @param {number} width
 */
function fitting(ctx, { text, font }, width) {
  const kept = [...text.slice(0, Math.max(0, width / NARROWEST))];
  while (kept.length && widthOf(ctx, { text: kept.join(""), font }) > width) kept.pop();
  return kept.join("");
}

/**
 * Writes one line from the left, cut with an ellipsis if it is wider than `width`. Gives the width that it took.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Span} span
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
export function writeLine(ctx, span, x, y, width = Infinity) {
  const fits = span.text.length * NARROWEST <= width && widthOf(ctx, span) <= width;
  const text = fits ? span.text : `${fitting(ctx, span, width - widthOf(ctx, { ...span, text: "…" }))}…`;
  ctx.font = span.font;
  ctx.fillStyle = span.colour;
  ctx.fillText(text, x, y);
  return ctx.measureText(text).width;
}

/**
 * Breaks spans into lines at spaces, as Korean wants too, and inside a word only if no line could hold it.
 * What `most` lines cannot hold becomes an ellipsis.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Span[]} spans
 * @param {number} width
 * @param {number} most
 */
export function wrap(ctx, spans, width, most) {
  /** @type {Word[][]} */
  const lines = [];
  let x = Infinity;
  for (const span of spans) {
    const visible = span.text.slice(0, (width * most) / NARROWEST);
    const words = unbroken(visible).split(" ").filter(Boolean).reverse();
    for (let word = words.pop(); word; word = words.pop()) {
      const text = fitting(ctx, { ...span, text: word }, width);
      if (text !== word) words.push(word.slice(text.length));
      if (x + widthOf(ctx, { ...span, text }) > width) {
        if (lines.length === most) return endInEllipsis(lines);
        lines.push([]);
        x = 0;
      }
      lines[lines.length - 1].push({ ...span, text, x });
      x += widthOf(ctx, { ...span, text: `${text} ` });
    }
  }
  return lines;
}

/** @param {Word[][]} lines */
function endInEllipsis(lines) {
  const words = lines[lines.length - 1];
  words[words.length - 1].text = "…";
  return lines;
}

/**
 * Writes what `wrap` has laid out.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Word[][]} lines
 * @param {number} left
 * @param {number} top
 * @param {number} leading
 */
export function writeLines(ctx, lines, left, top, leading) {
  lines.forEach((words, index) => {
    for (const word of words) writeLine(ctx, word, left + word.x, top + (index + 0.5) * leading);
  });
}
