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
/** Rows shown around the one that runs. */
const CONTEXT = 2;
/** The most rows that one line takes. */
const MOST_FOLDS = CONTEXT + 1;
/** In spaces. */
const DEEPEST_FOLD = 32;

/** @type {Record<string, keyof Theme>} */
const COLOURS = { keyword: "accent", number: "good", string: "good", comment: "muted" };

/** @param {string} text */
const untabbed = (text) => text.replaceAll("\t", "    ");

/** @typedef {{ line: number, runs: [text: string, kind: string][], width: number }} Row */

/**
 * A line, folded between its words, as its end may be the very bug. What the last row cannot hold is cut when drawn.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Code["lines"][number]} runs
 * @param {number} line
 */
function rowsOf(ctx, runs, line) {
  /** @type {Row[]} */
  const rows = [{ line, runs: [], width: 0 }];
  const depth = untabbed(runs[0]?.[0] ?? "").search(/\S|$/);
  const indent = " ".repeat(Math.min(depth + 4, DEEPEST_FOLD));
  for (const [run, kind] of runs) {
    for (const text of untabbed(run).match(/\S+ *| +/g) ?? []) {
      const width = widthOf(ctx, { text, font: FONT });
      if (rows[rows.length - 1].width + width > WIDEST - GUTTER - 8 && rows.length < MOST_FOLDS) {
        rows.push({ line, runs: [[indent, ""]], width: widthOf(ctx, { text: indent, font: FONT }) });
      }
      const row = rows[rows.length - 1];
      row.runs.push([text, kind]);
      row.width += width;
      if (row.width > WIDEST) return rows;
    }
  }
  return rows;
}

/**
 * The first row to show for each slide. They stay put if all that run fit together, and else scroll only when they must.
 * @param {Code[]} codes
 * @param {Row[]} rows
 * @param {number} shown How many at once.
 */
function windowsOver(codes, rows, shown) {
  const starts = new Map(rows.map(({ line }, index) => /** @type {const} */ ([line, index])).reverse());
  const lit = codes.map(({ current = 0 }) => starts.get(current));
  const reached = lit.filter((row) => row !== undefined);
  /** @param {number} row */
  const centredOn = (row) => clamp(Math.round(row - (shown - 1) / 2), 0, rows.length - shown);
  const [low, high] = reached.length ? [Math.min(...reached), Math.max(...reached) + MOST_FOLDS - 1] : [0, 0];
  const isStill = high - low < shown;
  let first = centredOn(isStill ? (low + high) / 2 : reached[0]);
  return lit.map((row) => {
    if (!isStill && row !== undefined && (row < first + CONTEXT || row >= first + shown - CONTEXT)) {
      first = centredOn(row);
    }
    return first;
  });
}

/**
 * One layout for the code of every slide.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Code[]} codes
 * @param {Theme} theme
 * @param {number} most How many rows to show at once.
 */
export function layOutListing(ctx, codes, theme, most) {
  const rows = codes[0].lines.flatMap((runs, index) => rowsOf(ctx, runs, index + 1));
  const shown = Math.min(most, rows.length);
  const firsts = windowsOver(codes, rows, shown);
  const seen = [...new Set(firsts)].flatMap((first) => rows.slice(first, first + shown));
  const longest = Math.max(...seen.map((row) => row.width));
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
  function writeNumber(line, y, isMarked) {
    const number = { text: `${isMarked ? "✗" : ""}${line}`, font: FONT, colour: isMarked ? theme.bad : theme.muted };
    writeLine(ctx, number, GUTTER - 8 - widthOf(ctx, number), y);
  }

  /** @type {(row: Row, y: number) => void} */
  function writeCode({ runs }, y) {
    let x = GUTTER;
    for (const [text, kind] of runs) {
      const span = { text, font: FONT, colour: theme[COLOURS[kind] ?? "text"] };
      const room = width - x;
      x += writeLine(ctx, span, x, y, room);
      if (widthOf(ctx, span) > room) break;
    }
  }

  return {
    width,
    height: shown * LEADING + (variableRows && variableRows * LEADING + 12),
    /** Draws at the origin. @param {number} index Which of `codes`. */
    draw(index) {
      const { current, marked = [] } = codes[index];
      for (let at = firsts[index], y = 0; y < shown * LEADING; at++, y += LEADING) {
        const { line } = rows[at];
        if (line === current) highlight(y, theme.accent);
        else if (marked.includes(line)) highlight(y, theme.bad);
        if (line !== rows[at - 1]?.line) writeNumber(line, y + LEADING / 2, marked.includes(line));
        writeCode(rows[at], y + LEADING / 2);
      }
      if (!variableRows) return;
      ctx.fillStyle = theme.line;
      ctx.fillRect(0, shown * LEADING + 5, width, 1);
      writeLines(ctx, variables[index], 8, shown * LEADING + 12, LEADING);
    },
  };
}
