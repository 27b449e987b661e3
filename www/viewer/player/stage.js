import { h, setText } from "../dom.js";
import { contextOf, onCanvas, outline } from "../draw/brush.js";
import { Camera, MARGIN } from "../draw/camera.js";
import { paintPicture } from "../draw/picture.js";
import { clamp } from "../numbers.js";
import { listenToPointers } from "./gestures.js";
import { iconButton, setIcon } from "./icons.js";

/** @import { Player } from "./player.js" */

/** What iOS allows a canvas. */
const MAX_PIXELS = 2 ** 24;
const ZOOM_STEP = 1.6;

/** The canvas, with its camera, its zoom buttons and its tip. */
export class Stage {
  camera = new Camera();
  canvas = h("canvas", { tabindex: 0, role: "img", "aria-describedby": "state" });
  #tip = h("div", { class: "tip", hidden: true });
  #buttons = [iconButton(() => this.zoom(-1)), iconButton(() => this.zoom(0)), iconButton(() => this.zoom(1))];
  zoomButtons = h("div", { class: "zoom" }, ...this.#buttons);
  element = h("div", { class: "stage" }, this.canvas, this.#tip);
  /** @type {ReturnType<import("../puzzle.js").SolvedCase["inspect"]>} */
  story;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    listenToPointers(this.canvas, this.camera, player);
  }

  /** @param {number} direction 1 for in, −1 for out, 0 to fit. */
  zoom(direction) {
    const { camera } = this;
    const focus = camera.moved ? undefined : this.#player.playable.solved.focus(this.#player.step);
    if (!direction) camera.reset();
    else if (focus) camera.zoom(ZOOM_STEP ** direction, (focus[0] + focus[2]) / 2, (focus[1] + focus[3]) / 2);
    else camera.zoom(ZOOM_STEP ** direction);
    this.#player.render();
  }

  /** Everything that stays the same during a motion. */
  update() {
    const { camera, canvas, element } = this;
    const { playable, words, tool, spot, step, lang, options } = this.#player;
    camera.extent = playable.solved.extent;
    camera.bounds = playable.solved.bounds(options.editable ? "edit" : playable.method ? "walk" : undefined);
    camera.room = playable.solved.room(playable.method ? "walk" : undefined);
    const [left, top, right, bottom] = camera.bounds;
    const width = element.clientWidth;
    const scale = Math.min((width - MARGIN.side - 8) / (right - left), 72);
    element.style.setProperty("--fit", `${Math.round(scale * (bottom - top)) + MARGIN.end + 8}px`);
    const height = element.clientHeight;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height || 1)));
    // The canvas is a whole number of device pixels, and shown at exactly that size.
    const size = { width: Math.floor(width * ratio), height: Math.floor(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    Object.assign(camera, { width: size.width / ratio, height: size.height / ratio, ratio });
    Object.assign(canvas.style, {
      width: `${camera.width}px`,
      height: `${camera.height}px`,
      touchAction: camera.moved || tool?.drags ? "none" : "pan-x pan-y",
      cursor: tool?.wantsCursor ? "pointer" : camera.moved ? "grab" : "",
    });
    canvas.setAttribute("role", tool?.wantsCursor ? "application" : "img");
    canvas.setAttribute("aria-label", tool?.wantsCursor ? words.cursor : words.picture);
    /** @type {const} */ (["zoomOut", "fit", "zoomIn"]).forEach((icon, index) => {
      setIcon(this.#buttons[index], icon, words);
    });

    // Between two main steps a walkthrough's picture is not the one that the stories are about.
    const inspectable = !tool && playable.positionOf(step) === this.#player.playback.position;
    this.story = spot && inspectable ? playable.solved.inspect(spot, step, lang) : undefined;
    this.#placeTip();
  }

  #placeTip() {
    const { spot, playable } = this.#player;
    const tip = this.#tip;
    tip.hidden = !this.story;
    if (!this.story || !spot) return;
    setText(tip, this.story.text);
    const { view } = this.camera;
    const [x, y, width, height] = onCanvas(view, playable.solved.boxOf(spot), Math.min(view.scale, 40));
    const top = y < tip.offsetHeight ? y + height : y - tip.offsetHeight;
    tip.style.left = `${clamp(x + (width - tip.offsetWidth) / 2, 0, view.width - tip.offsetWidth)}px`;
    tip.style.top = `${clamp(top, 0, view.height - tip.offsetHeight)}px`;
  }

  draw() {
    const { canvas, camera, story } = this;
    if (!canvas.width || !canvas.height) return;
    const { playable, playback, theme, lang, tool, spot, step, overlay } = this.#player;
    const [position, t] = playback.picture;
    paintPicture({ ctx: contextOf(canvas), view: camera.view, theme, lang }, playable.solved, (brush) => {
      // A tool works on main steps, so it sets a walkthrough's own picture aside while it has something to say.
      if (tool?.quiet?.()) playable.solved.paint(brush, step, 1, true);
      else if (playable.method && tool?.sentence()) playable.solved.paint(brush, step, 1, false);
      else playable.paint(brush, position, t);
      brush.ctx.globalAlpha = 1;
      if (overlay && playable.positionOf(overlay.step) === position) overlay.paint(brush);
      tool?.paint(brush);
      story?.paint(brush);
      if (spot && (story || tool?.wantsCursor || this.#player.pointer === "keys")) {
        const box = playable.solved.boxOf(spot);
        outline(brush, box, theme.text, { pad: box[0] === box[2] || box[1] === box[3] ? 11 : 0, weight: 2 });
      }
    });
  }
}
