// Lines of code and their variables, on a canvas.
import { clamp } from "../../viewer/numbers.js";
import { widthOf, wrap, writeLine, writeLines } from "./lettering.js";

/** @import { Theme } from "../../viewer/puzzle.js" */
/** @import { Code } from "./types.js" */

const FONT = "13px ui-monospace,Menlo,Consolas,monospace";
const LEADING = 19;
const GUTTER = 44;
const [NARROWEST, WIDEST] = [300, 640];
const VARIABLE_LINES = 5;
const LONGEST_VALUE = 40;
/** Lines shown around those that run. */
const CONTEXT = 2;

/** @type {Record<string, keyof Theme>} */
const COLOURS = { keyword: "accent", number: "good", string: "good", comment: "muted" };

/** @param {string} text */
const untabbed = (text) => text.replaceAll("\t", "    ");

/**
 * Which lines to show. They stay put if all that run fit together, and else scroll only when they must.
 * @param {Code[]} codes
 * @param {number} most
 */
function windowsOver(codes, most) {
  const count = codes[0].lines.length;
  const rows = Math.min(most, count);
  const lit = codes.flatMap(({ current }) => current ?? []);
  /** @param {number} line */
  const centredOn = (line) => clamp(Math.round(line - (rows - 1) / 2), 1, count - rows + 1);
  const [low, high] = lit.length ? [Math.min(...lit), Math.max(...lit)] : [1, 1];
  const isStill = high - low < rows;
  let first = centredOn(isStill ? (low + high) / 2 : lit[0]);
  const firsts = codes.map(({ current }) => {
    if (!isStill && current && (current < first + CONTEXT || current >= first + rows - CONTEXT)) {
      first = centredOn(current);
    }
    return first;
  });
  return { rows, firsts };
}

/**
 * One layout for the code of every slide.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Code[]} codes
 * @param {Theme} theme
 * @param {number} most How many lines to show at once.
 */
export function layOutListing(ctx, codes, theme, most) {
  const [{ lines }] = codes;
  const { rows, firsts } = windowsOver(codes, most);
  const shown = [...new Set(firsts)].flatMap((first) => lines.slice(first - 1, first - 1 + rows));
  const texts = shown.map((runs) => untabbed(runs.map(([text]) => text).join("")));
  const longest = Math.max(...texts.map((text) => widthOf(ctx, { text: text.slice(0, WIDEST), font: FONT })));
  const width = clamp(Math.ceil(longest) + GUTTER + 8, NARROWEST, WIDEST);

  const variables = codes.map((code) => {
    const spans = code.variables.map(([name, value]) => {
      const text = `${name} = ${value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value}  `;
      return { text: text.replace(/\s/g, "\u00a0"), font: FONT, colour: theme.text };
    });
    return wrap(ctx, spans, width - 8, VARIABLE_LINES);
  });
  const variableRows = Math.max(...variables.map(({ length }) => length));

  /** @type {(y: number, colour: string) => void} */
  function highlight(y, colour) {
    ctx.fillStyle = colour;
    ctx.fillRect(0, y, 3, LEADING);
    ctx.globalAlpha = 0.16;
    ctx.fillRect(0, y, width, LEADING);
    ctx.globalAlpha = 1;
  }

  /** @type {(line: number, y: number, isMarked: boolean) => void} */
  function writeCode(line, y, isMarked) {
    const number = { text: `${isMarked ? "✗" : ""}${line}`, font: FONT, colour: isMarked ? theme.bad : theme.muted };
    writeLine(ctx, number, GUTTER - 8 - widthOf(ctx, number), y);
    let x = GUTTER;
    for (const [text, kind] of lines[line - 1]) {
      const span = { text: untabbed(text), font: FONT, colour: theme[COLOURS[kind] ?? "text"] };
      const room = width - x;
      x += writeLine(ctx, span, x, y, room);
      if (widthOf(ctx, span) > room) break;
    }
  }

  return {
    width,
    height: rows * LEADING + (variableRows && variableRows * LEADING + 12),
    /** Draws at the origin. @param {number} index Which of `codes`. */
    draw(index) {
      const { current, marked = [] } = codes[index];
      for (let row = 0; row < rows; row++) {
        const line = firsts[index] + row;
        if (line === current) highlight(row * LEADING, theme.accent);
        else if (marked.includes(line)) highlight(row * LEADING, theme.bad);
        writeCode(line, (row + 0.5) * LEADING, marked.includes(line));
      }
      if (!variableRows) return;
      ctx.fillStyle = theme.line;
      ctx.fillRect(0, rows * LEADING + 5, width, 1);
      writeLines(ctx, variables[index], 8, rows * LEADING + 12, LEADING);
    },
  };
}
