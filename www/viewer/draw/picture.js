import { placeLabels } from "./brush.js";

/** @import { Brush, SolvedCase } from "../puzzle.js" */

/**
 * Paints a whole picture: the background, what `paint` draws, then the axes and the labels.
 * The player and the exporters all come through here.
 * @param {Omit<Brush, "labels">} easel
 * @param {SolvedCase} solved
 * @param {(brush: Brush) => void} paint
 */
export function paintPicture(easel, solved, paint) {
  const { ctx, view, theme } = easel;
  const brush = { ...easel, labels: [] };
  ctx.save();
  ctx.scale(view.ratio, view.ratio);
  ctx.clearRect(0, 0, view.width, view.height);
  ctx.fillStyle = theme.background;
  ctx.fillRect(0, 0, view.width, view.height);
  paint(brush);
  ctx.globalAlpha = 1;
  solved.paintAxes(brush);
  placeLabels(brush);
  ctx.restore();
}
