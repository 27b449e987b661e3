import { axis, stretch, toPixels } from "../draw/brush.js";
import { planArguments, toPieces } from "../engine/crossing.js";
import { FrameSolver } from "../generated/engine.js";
import { bar, DIM, floorDepth, ghost, halo, MIN_UNIT, paintCommand, paintPieces, paintWall, tag } from "./paint.js";
import { nearestSpot, pieceAt, pieceBox, piecesOf } from "./pieces.js";
import { paintLine, watch } from "./walk.js";
import { tellCommand, WORDS } from "./words.js";

/** @import { Box, Brush, Lang, SolvedCase, Spot } from "../puzzle.js" */
/** @import { FrameEvent } from "../types/index.js" */
/** @typedef {SolvedCase & { solver: FrameSolver }} SolvedFrame */

const MAX_DESCRIBED = 200;

/** @type {(flat: Int32Array, lang: Lang) => string} */
function tally(flat, lang) {
  let beams = 0;
  for (let at = 2; at < flat.length; at += 3) beams += flat[at];
  return WORDS[lang].tally(flat.length / 3 - beams, beams);
}

/**
 * @param {import("../types/index.js").FrameCase} aCase
 * @returns {SolvedFrame}
 */
export function openFrame({ n, commands }) {
  const solver = new FrameSolver(...planArguments(n, commands));
  const refused = [...solver.refused()];
  const [left = 0, right = 0, top = 0] = solver.reach();
  // A piece just off the wall should be seen too.
  const pad = refused.some((step) => solver.outcome(step) === "illegal") ? 1.1 : 0.3;
  /** @type {(left: number, right: number, top: number) => Box} */
  const part = (left, right, top) => [Math.max(left, 0) - pad, -Math.min(top, n) - pad, Math.min(right, n) + pad, 0.2];
  /** @type {{ step: number, pieces: Int32Array, event?: FrameEvent } | undefined} */
  let scene;
  /** @type {string | undefined} */
  let answer;

  /** @param {number} step */
  function at(step) {
    solver.seek(step);
    if (scene?.step !== step) scene = { step, pieces: solver.pieces(), event: solver.event() };
    return scene;
  }

  /** @type {(spot: Spot, step: number) => import("../generated/engine.js").PieceStory | undefined} */
  function storyAt(spot, step) {
    const [x, y, kind] = pieceAt(spot, n);
    solver.seek(step);
    return solver.story(x, y, kind === 1);
  }

  /** @param {Brush} brush */
  function paintOverview(brush) {
    const { pillar, beam, muted } = brush.theme;
    stretch(brush, solver.overview(toPixels(["#0000", pillar, beam, muted])), [-0.5, -n - 0.5, n + 0.5, 0.5]);
  }

  return {
    solver,
    extent: part(0, n, n),
    bounds(mode) {
      if (mode !== "edit") return part(Math.min(left - 1, n - 5), Math.max(right + 1, 5), Math.max(top + 1, 3));
      // In steps of five, so that the view seldom shifts under the pointer.
      const after = (/** @type {number} */ value) => 5 * Math.floor(value / 5) + 5;
      return part(after(left - 1) - 5, after(right), after(top));
    },
    focus: (step) => (step && solver.outcome(step) !== "illegal" ? pieceBox(commands[step - 1]) : undefined),
    timing: (step) => [400, step && solver.outcome(step) === "applied" ? 800 : 2000],
    landmarks: () => refused,
    paint(brush, step, t, quiet) {
      const { pieces, event } = at(step);
      const told = quiet ? undefined : event;
      paintWall(brush, n);
      // A finished wall is the answer, so it stays bright.
      if (told && step < commands.length) brush.ctx.globalAlpha = told.outcome === "applied" ? 0.8 : DIM;
      if (brush.view.scale < MIN_UNIT) paintOverview(brush);
      else paintPieces(brush, pieces, told?.piece);
      brush.ctx.globalAlpha = 1;
      if (told) paintCommand(brush, told, t);
    },
    paintAxes(brush) {
      axis(brush, "left", -12 / brush.view.scale, n, (y) => -y);
      axis(brush, "bottom", floorDepth(brush.view), n, (x) => x);
    },
    tell(step, lang) {
      const { event } = at(step);
      return event ? tellCommand(event, lang) : WORDS[lang].start(n, commands.length);
    },
    tally: (step, lang) => tally(at(step).pieces, lang),
    label: (step, lang) => [
      `${step}. ${WORDS[lang].label(commands[step - 1])}`,
      WORDS[lang].outcomes[solver.outcome(step)],
      solver.outcome(step) === "applied" ? "good" : "bad",
    ],
    describe(step, lang) {
      const { pieces } = at(step);
      const listed = toPieces(pieces.subarray(0, 3 * MAX_DESCRIBED)).map(WORDS[lang].piece);
      return listed.join(". ") + (pieces.length > 3 * MAX_DESCRIBED ? "…" : "");
    },
    answer: () => (answer ??= JSON.stringify(toPieces(solver.answer()))),

    spots: [2 * n + 1, n],
    spotAt: (x, y) => nearestSpot(x, y, n),
    boxOf: (spot) => pieceBox(pieceAt(spot, n), 0.1),
    nameOf: (spot, step, lang) =>
      WORDS[lang].piece(pieceAt(spot, n)) + (storyAt(spot, step) ? "" : `: ${WORDS[lang].absent}`),
    inspect(spot, step, lang) {
      const story = storyAt(spot, step);
      return (
        story && {
          text: WORDS[lang].story(pieceAt(spot, n), story),
          paint(brush) {
            bar(brush, pieceAt(spot, n));
            for (const support of piecesOf(story.heldBy)) halo(brush, support, brush.theme.good);
            for (const load of story.holds) halo(brush, load, brush.theme.accent, true);
          },
        }
      );
    },
    question: (step) => ({
      ask: (lang) => WORDS[lang].ask(step, commands[step - 1]),
      choices: (lang) => WORDS[lang].choices,
      isRight: (choice) => (choice === 0) === (solver.outcome(step) === "applied"),
      paint(brush, answered) {
        if (answered) return;
        const command = commands[step - 1];
        if (command[3]) ghost(brush, command);
        halo(brush, command, brush.theme.accent);
        tag(brush, command, WORDS[brush.lang].tags[command[3] ? "install" : "remove"], brush.theme.accent);
      },
    }),

    paintLine(brush, moment) {
      paintWall(brush, n);
      paintLine(brush, moment, commands[moment.step - 1]);
    },
    tellLine: ({ label, passed, variables, step }, lang) => [
      "",
      WORDS[lang].line(label, !!passed, variables, commands[step - 1]),
    ],
    tallyLine: ({ variables }, lang) => tally(variables.pieces, lang),
    watch: (moment) => watch(moment, commands[moment.step - 1]),
  };
}
