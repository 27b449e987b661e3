import { outline } from "../draw/brush.js";
import { paintPicture } from "../draw/picture.js";
import { changeDetector } from "./parts.js";

/** @import { Brush, SolvedCase, Theme } from "../puzzle.js" */
/** @import { Player } from "./player.js" */
/** @typedef {"playable" | "solved" | "playback" | "annotations" | "overlay" | "tool" | "cursor"} Contents */

/** CSS pixels in a unit, below which a cell is hard to read or to hit. */
const CROWDED = 24;

/**
 * Decides what the stage frames, and what is painted on it.
 * @param {import("./stage.js").Stage} stage
 * @param {Pick<Player, Contents | "options" | "lang" | "words" | "step" | "stepUnderWay" | "subject">} player
 */
export function makeScene(stage, player) {
  const { camera, canvas } = stage;
  const { cursor, playback } = player;
  /** @type {import("./stage.js").Framing | undefined} While editing, the view that it began with: nothing may shift under the pointer. */
  let held;
  const isResized = changeDetector();
  /** @type {ReturnType<SolvedCase["inspect"]>} */
  let story;

  /** Where things happen or, at the start, are about to. */
  const focus = () => player.solved.focus(Math.min(player.subject || 1, player.playable.steps));

  function framing() {
    const { playable, solved, options } = player;
    const { allMarks } = player.annotations;
    if (isResized(...solved.spots) || !options.editable) held = undefined;
    if (held) return held;
    const mode = options.editable ? "edit" : playable.method ? "walk" : undefined;
    const fresh = { bounds: solved.bounds(mode, allMarks), room: solved.room(mode, allMarks), extent: solved.extent };
    if (options.editable) held = fresh;
    return fresh;
  }

  function fit() {
    held = undefined;
    camera.reset();
  }

  /** @param {Brush} brush */
  function paint(brush) {
    const { playable, solved, tool, step, overlay } = player;
    const [position, t] = playback.picture;
    // A tool works on main steps, so it sets a walkthrough's own picture aside while it has something to say.
    if (tool?.quiet?.()) solved.paint(brush, step, 1, true);
    else if (playable.method && tool?.sentence()) solved.paint(brush, step, 1, false);
    else playable.paint(brush, position, t);
    brush.ctx.globalAlpha = 1;
    solved.paintMarks(brush, player.annotations.marksAt(player.stepUnderWay));
    if (overlay && playable.positionOf(overlay.step) === position) overlay.paint(brush);
    tool?.paint(brush);
    story?.paint(brush);
    if (cursor.spot && (story || tool?.wantsCursor || cursor.pointer === "keys")) {
      outline(brush, solved.boxOf(cursor.spot), brush.theme.text, { weight: 2 });
    }
  }

  return {
    fit,
    /** What the cursor is on, in words. */
    get pointedAt() {
      const { spot, pointer } = cursor;
      return story?.text ?? (spot && pointer === "keys" ? player.solved.nameOf(spot, player.step, player.lang) : "");
    },
    /** Whether there is more to see than the view shows well. */
    get needsZoom() {
      const isCut = held && camera.extent.some((edge, side) => Math.abs(edge - camera.bounds[side]) > 1);
      return camera.width > 0 && Boolean(camera.moved || isCut || camera.view.scale < CROWDED);
    },
    /** @param {-1 | 0 | 1} direction Out, to fit, or in. */
    zoom(direction) {
      const { spot, pointer } = cursor;
      if (direction) stage.zoom(direction, spot && pointer === "keys" ? player.solved.boxOf(spot) : focus());
      else fit();
    },
    /** Keeps the current step in a zoomed view. */
    follow() {
      if (camera.moved) camera.reveal(focus());
    },
    /** Sets up all that stays the same during a motion. */
    update() {
      const { words, tool } = player;
      stage.frame(framing());
      canvas.classList.toggle("pans", camera.moved);
      canvas.setAttribute("role", tool?.wantsCursor ? "application" : "img");
      canvas.setAttribute("aria-label", tool?.wantsCursor ? words.cursor : words.picture);
    },
    /** The part of that which depends on the page's layout. */
    measure() {
      const { playable, solved, tool, step } = player;
      stage.measure();
      // Between two main steps a walkthrough's picture is not the one that the stories are about.
      const spot = !tool && playable.positionOf(step) === playback.position ? cursor.spot : undefined;
      story = spot && solved.inspect(spot, step, player.lang);
      stage.showTip(spot && story && { text: story.text, box: solved.boxOf(spot) });
    },
    /** @param {Theme} theme */
    draw(theme) {
      const { surface } = stage;
      if (surface) paintPicture({ ...surface, theme, lang: player.lang }, player.solved, paint);
    },
  };
}
