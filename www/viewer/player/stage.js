import { h } from "../dom.js";
import { contextOf, onCanvas } from "../draw/brush.js";
import { Camera, MARGIN } from "../draw/camera.js";
import { clamp } from "../numbers.js";
import { setProse } from "../text.js";

/** @import { Box } from "../puzzle.js" */
/** @typedef {Pick<Camera, "bounds" | "extent" | "room">} Framing */

/** What iOS allows a canvas. */
const MAX_PIXELS = 2 ** 24;
const ZOOM_STEP = 1.6;

/** A canvas that fills its place, with a camera and a tip. */
export class Stage {
  camera = new Camera();
  canvas = h("canvas", { tabindex: 0, role: "img", "aria-describedby": "state" });
  #tip = h("div", { class: "tip", hidden: true });
  element = h("div", { class: "stage" }, h("div", { class: "strut" }), this.canvas, this.#tip);
  /** It has no size until there is a case, and that is no reason to render again. */
  #measured = "0,0";

  /** What there is to paint on, unless it has no size. */
  get surface() {
    const { canvas, camera } = this;
    return canvas.width && canvas.height ? { ctx: contextOf(canvas), view: camera.view } : undefined;
  }

  get isResized() {
    return this.#measured !== `${this.#size}`;
  }

  /** Not `clientHeight`, which rounds up and would have the canvas's edge cut off. */
  get #size() {
    const { width, height } = getComputedStyle(this.element);
    return [width, height].map((length) => Number.parseFloat(length) || 0);
  }

  /** The styles work the height out from this, so that one layout is enough. @param {Framing} framing */
  frame(framing) {
    Object.assign(this.camera, framing);
    const { bounds, room } = framing;
    const sizes = {
      "--across": bounds[2] - bounds[0],
      "--down": bounds[3] - bounds[1],
      "--beside": `${MARGIN.side + room[0] + room[2]}px`,
      "--above": `${MARGIN.end + room[1] + room[3]}px`,
    };
    for (const [name, size] of Object.entries(sizes)) this.element.style.setProperty(name, `${size}`);
  }

  /** Lays the page out, so call it after all other changes. */
  measure() {
    const { camera, canvas } = this;
    const [width, height] = this.#size;
    this.#measured = `${[width, height]}`;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height || 1)));
    // The canvas is a whole number of device pixels, and shown at exactly that size.
    const size = { width: Math.floor(width * ratio), height: Math.floor(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    Object.assign(camera, { width: size.width / ratio, height: size.height / ratio, ratio });
    Object.assign(canvas.style, { width: `${camera.width}px`, height: `${camera.height}px` });
  }

  /**
   * @param {-1 | 1} direction Out or in.
   * @param {Box} target It comes as near to the middle as the puzzle's edges allow.
   */
  zoom(direction, target) {
    const { camera } = this;
    camera.zoom(ZOOM_STEP ** direction);
    if (!camera.moved) return;
    const [x, y, width, height] = onCanvas(camera.view, target);
    camera.pan((camera.width - width) / 2 - x, (camera.height - height) / 2 - y);
  }

  /** @param {{ text: string, box: Box } | undefined} tip */
  showTip(tip) {
    const element = this.#tip;
    element.hidden = !tip;
    if (!tip) return;
    setProse(element, tip.text);
    const { view } = this.camera;
    const { offsetWidth, offsetHeight } = element;
    const [x, y, width, height] = onCanvas(view, tip.box, Math.min(view.scale, 40));
    element.style.left = `${clamp(x + (width - offsetWidth) / 2, 0, view.width - offsetWidth)}px`;
    element.style.top = `${clamp(y < offsetHeight ? y + height : y - offsetHeight, 0, view.height - offsetHeight)}px`;
  }
}
