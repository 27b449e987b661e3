// A line of a walkthrough as a picture: the pieces to check, the one being checked, and where its clause looked.
import { groups, tuple } from "../numbers.js";
import { bar, DIM, ghost, halo, paintPieces, tag } from "./paint.js";

/** @import { Brush, Moment } from "../puzzle.js" */

/**
 * @param {Brush} brush
 * @param {Moment} moment
 * @param {number[]} command
 */
export function paintLine(brush, { label, passed, variables: v }, command) {
  const { ctx, theme } = brush;
  const built = new Set(groups(v.pieces, 3).map(String));
  /** @param {ArrayLike<number>} piece */
  const isBuilt = (piece) => built.has(`${piece[0]},${piece[1]},${piece[2]}`);
  ctx.globalAlpha = label === "return" || !label ? 1 : DIM;
  paintPieces(brush, v.pieces);
  ctx.globalAlpha = 1;
  if (label === "return" || !label) return;

  groups(v.todo, 3).forEach((piece, index) => {
    if (isBuilt(piece)) bar(brush, piece, index < v.done[0] ? theme.good : undefined);
    else ghost(brush, piece, theme.muted);
  });
  if (isBuilt(command)) bar(brush, command);
  else ghost(brush, command);
  const verdict =
    passed === false || label === "undo" ? theme.bad : passed || label === "keep" ? theme.good : theme.accent;
  const sign = verdict === theme.accent ? "" : verdict === theme.good ? " ✓" : " ✕";
  if (label !== "undo") {
    for (const piece of groups(v.present, 3)) bar(brush, piece, theme.good);
    for (const piece of groups(v.absent, 3)) ghost(brush, piece, theme.bad);
  }
  const subject = v.p.length ? v.p : command;
  halo(brush, subject, verdict);
  tag(brush, subject, (v.p.length ? "p" : "piece") + sign, verdict);
}

/**
 * @param {Moment} moment
 * @param {number[]} [command]
 * @returns {[string, string][]}
 */
export function watch({ variables: v }, command) {
  /** @type {[string, string][]} */
  const all = [
    ["piece", command ? tuple(command.slice(0, 3)) : ""],
    ["install", command ? `${command[3]}` : ""],
    ["todo", v.todo.length ? `${v.todo.length / 3} (${v.done[0]} ✓)` : ""],
    ["p", v.p.length ? tuple(v.p) : ""],
  ];
  return all.filter(([, value]) => value);
}
