// Text on a canvas, which neither wraps nor shortens it by itself.

/** @typedef {{ text: string, font: string, colour: string }} Span */

/**
 * Writes one line from the left, cut with an ellipsis if it is wider than `width`.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Span} span
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
export function writeLine(ctx, { text, font, colour }, x, y, width) {
  ctx.font = font;
  ctx.fillStyle = colour;
  // No glyph is narrower than two pixels, so a huge answer need not be measured whole.
  let kept = Math.min(text.length, Math.ceil(width / 2));
  const cut = () => (kept < text.length ? `${text.slice(0, kept)}…` : text);
  while (kept && ctx.measureText(cut()).width > width) kept--;
  ctx.fillText(cut(), x, y);
}

/**
 * Breaks spans into lines at spaces, as Korean wants too. Coordinates such as "(1, 2)" stay whole.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Span[]} spans
 * @param {number} width
 */
export function wrap(ctx, spans, width) {
  /** @type {(Span & { x: number, line: number })[]} */
  const words = [];
  let [x, line] = [0, 0];
  for (const span of spans) {
    ctx.font = span.font;
    for (const text of span.text.split(/ (?!-?\d+\))/).filter(Boolean)) {
      if (x && x + ctx.measureText(text).width > width) [x, line] = [0, line + 1];
      words.push({ ...span, text, x, line });
      x += ctx.measureText(`${text} `).width;
    }
  }
  return { words, lines: line + 1 };
}
