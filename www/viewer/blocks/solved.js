import { axis, outline } from "../draw/brush.js";
import { boardArguments } from "../engine/crossing.js";
import { BlocksSolver } from "../generated/engine.js";
import { cellBox } from "./cells.js";
import { lookOf, MIN_TILE, paintOverview, paintReasons, paintTiles, paintTray } from "./paint.js";
import { whichVanish } from "./question.js";
import { NODE_GAP, paintLine, watch } from "./walk.js";
import { LINES, WORDS } from "./words.js";

/** @import { Box, SolvedCase } from "../puzzle.js" */
/** @import { Facts, Story } from "./words.js" */

const MAX_DESCRIBED = 2500;
const MAX_NAMED_LETTERS = 4;
/** So few would be lost in an overview, unless one is ringed. */
const FEW_SQUARES = 5;

/**
 * @param {import("../types/index.js").BlocksCase} aCase
 * @returns {SolvedCase}
 */
export function openBlocks({ board }) {
  const solver = new BlocksSolver(...boardArguments(board));
  const [height, width] = [board.length, board[0].length];
  /** @type {Box} */
  const extent = [0, 0, width, height];
  /** @type {(import("./cells.js").Grid & { round: number }) | undefined} */
  let grid;

  /** @param {number} round */
  function gridAt(round) {
    if (grid?.round !== round) grid = { round, height, width, ...solver.grid(round) };
    return grid;
  }

  /**
   * @param {number} step
   * @returns {Facts}
   */
  function factsAt(step) {
    const facts = solver.outline(step);
    const remarks = solver.remarks(facts.round);
    const letters = [...remarks.letters];
    return { ...facts, ...remarks, letters: letters.length > MAX_NAMED_LETTERS ? "" : letters.join(", ") };
  }

  /** @type {(spot: number[], step: number) => Story | undefined} */
  function storyAt([col, row], step) {
    solver.seek(step);
    return solver.story(row, col);
  }

  return {
    solver,
    extent,
    // A walkthrough may draw roots under the board.
    bounds: (mode) => (mode === "walk" ? [0, 0, width, height + 0.75] : extent),
    focus(step) {
      const { first } = factsAt(step);
      return first && cellBox(first, 2);
    },
    timing(step) {
      const { phase, farthest } = factsAt(step);
      return phase === "fall" ? [Math.min(260 * Math.sqrt(farthest), 900), 800] : [380, phase === "match" ? 1400 : 500];
    },
    landmarks() {
      const { rounds } = solver.outline(0);
      return Array.from({ length: rounds }, (_, index) => solver.length - 3 * index);
    },
    paint(brush, step, t, quiet) {
      const { phase, round, farthest, first, squares } = factsAt(step);
      const look = lookOf(phase, t, farthest);
      paintTray(brush, { height, width });
      if (brush.view.scale < MIN_TILE) {
        paintOverview(brush, look, (...colouring) => solver.overview(round, ...colouring));
        if (first && squares < FEW_SQUARES) outline(brush, cellBox(first, 2), brush.theme.text, { pad: 8, weight: 2 });
      } else {
        paintTiles(brush, gridAt(round), look);
        if (!quiet) paintReasons(brush, gridAt(round), phase, t, look);
      }
    },
    paintAxes(brush) {
      axis(brush, "left", 0, height - 1, (row) => row + 0.5);
      axis(brush, "top", 0, width - 1, (col) => col + 0.5);
    },
    tell(step, lang) {
      const facts = factsAt(step);
      return facts.phase === "start"
        ? WORDS[lang].start(height, width, !solver.length)
        : WORDS[lang][facts.phase](facts);
    },
    tally: (step, lang) => WORDS[lang].tally(solver.outline(step).removed),
    label: (step, lang) => WORDS[lang].label(solver.outline(step)),
    describe(step, lang) {
      if (height * width > MAX_DESCRIBED) return `${height} × ${width}`;
      solver.seek(step);
      return `${WORDS[lang].rows} ${solver.snapshot().rows.join(", ")}`;
    },
    answer: () => `${solver.answer()}`,

    spots: [width, height],
    spotAt: (x, y) => [Math.floor(x), Math.floor(y)],
    boxOf: ([col, row]) => cellBox([row, col]),
    nameOf: (spot, step, lang) => WORDS[lang].cell(spot[1], spot[0], storyAt(spot, step)?.letter),
    inspect(spot, step, lang) {
      const story = storyAt(spot, step);
      return (
        story && {
          text: WORDS[lang].story(story),
          paint: (brush) => outline(brush, cellBox(story.origin), brush.theme.accent, { dashed: true }),
        }
      );
    },
    question(step) {
      const { phase, round, count } = solver.outline(step);
      return phase === "match" ? whichVanish(round, gridAt(round), count) : undefined;
    },

    paintLine(brush, moment, t) {
      if (moment.label !== "settle" || t === 1) return paintLine(brush, moment, t);
      // The linked method moves nothing, so its fall is shown as the main solver's.
      const { round, farthest } = factsAt(moment.step);
      paintTray(brush, { height, width });
      paintTiles(brush, gridAt(round), lookOf("fall", t, farthest), NODE_GAP);
    },
    tellLine: ({ label, variables, passed }, lang) => ["", LINES[label][Number(lang === "ko")](variables, !!passed)],
    tallyLine: ({ variables }, lang) => WORDS[lang].tally(variables.count[0]),
    watch,
  };
}
