import { h, setIdle } from "../dom.js";
import { onCanvas } from "../draw/brush.js";
import { numberField } from "../fields.js";
import { FrameSolver } from "../generated/engine.js";
import { clamp } from "../numbers.js";
import { paintCommand, paintPieces } from "./paint.js";
import { pieceAt, pieceBox } from "./pieces.js";
import { tellCommand, WORDS } from "./words.js";

/** @import { Brush, EditorHost, Spot, Tool } from "../puzzle.js" */
/** @import { Command, FrameCase, FrameEvent } from "../types/index.js" */

/** @type {(n: number, commands: Command[]) => FrameCase} */
const caseOf = (n, commands) => ({ puzzle: "frame", n, commands, notes: [] });

/** @type {(aCase: FrameCase, step: number) => FrameCase} */
export const without = ({ n, commands }, step) => caseOf(n, commands.toSpliced(step - 1, 1));

/**
 * @param {Brush} brush
 * @param {ArrayLike<number>} piece
 */
function markSafe({ ctx, view, theme }, piece) {
  const [x, y] = onCanvas(view, pieceBox(piece, 0.5));
  ctx.fillStyle = theme.background;
  ctx.strokeStyle = theme.good;
  ctx.lineWidth = clamp(view.scale / 25, 1, 2.5);
  ctx.beginPath();
  ctx.arc(x, y, clamp(view.scale / 9, 1.5, 7), 0, 7);
  ctx.fill();
  ctx.stroke();
}

/**
 * @param {EditorHost<FrameCase, import("./solved.js").SolvedFrame>} host
 * @returns {Tool}
 */
export function editFrame(host) {
  const words = WORDS[host.lang];
  /** @type {Spot | undefined} The spot just used: its result shows, rather than what a second click would do. */
  let used;

  /** @type {(spot: Spot) => FrameEvent | undefined} */
  function preview(spot) {
    const [x, y, kind] = pieceAt(spot, host.case.n);
    host.solved.solver.seek(host.step);
    return host.solved.solver.preview(x, y, kind === 1);
  }
  const planned = () => (host.spot && host.spot !== used ? preview(host.spot) : undefined);
  const isFull = () => host.case.commands.length >= FrameSolver.maxCommands();

  function dropCommand() {
    if (host.step) host.edit(without(host.case, host.step), host.step - 1);
  }

  const size = numberField("n", FrameSolver.maxWall(), (n) => host.edit(caseOf(n, host.case.commands), host.step));
  const drop = h("button", { onclick: dropCommand }, words.drop);
  const safe = h("input", { type: "checkbox", checked: true, onchange: () => host.render() });

  return {
    bar: h("div", {}, size.element, drop, h("label", {}, safe, words.safe)),
    wantsCursor: true,
    update() {
      size.set(host.case.n);
      setIdle(drop, !host.step);
    },
    sentence() {
      const event = planned();
      if (event) return isFull() ? [words.full, "", "bad"] : tellCommand(event, host.lang, true);
      return host.step ? undefined : words.editing;
    },
    quiet: () => Boolean(planned()),
    paint(brush) {
      const event = planned();
      if (event) paintCommand(brush, event, 1, true);
      host.solved.solver.seek(host.step);
      if (safe.checked) paintPieces(brush, host.solved.solver.removable(), [], markSafe);
    },
    press(spot, { touch, again }) {
      // A finger cannot hover, so its first tap is the preview.
      const isPreview = touch && (!again || spot === used);
      used = isPreview ? undefined : spot;
      const event = preview(spot);
      if (isPreview || !event || isFull()) return;
      const { n, commands } = host.case;
      /** @type {Command} */
      const command = [...event.piece, event.kind === "install" ? 1 : 0];
      host.edit(caseOf(n, commands.toSpliced(host.step, 0, command)), host.step + 1);
    },
    key({ key }) {
      const deletes = key === "Delete" || key === "Backspace";
      if (deletes) dropCommand();
      return deletes;
    },
  };
}
