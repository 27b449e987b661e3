// One of the trace's two pictures, under its title.
import { h, setText } from "../../../viewer/dom.js";
import { contextOf } from "../../../viewer/draw/brush.js";
import { drawPicture, heightFor } from "../../../viewer/draw/picture.js";
import { defaultTheme } from "../../../viewer/draw/theme.js";
import { lang } from "../say.js";

/** @import { Pane } from "./storyboard.js" */

/** In milliseconds. */
export const MOTION = 400;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

export function isDark() {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : systemIsDark.matches;
}

/** @param {...Node} beside What follows the title. */
export function makeFigure(...beside) {
  const title = h("span");
  const canvas = h("canvas", { role: "img" });
  const absent = h("p", { class: "quiet" });
  const stage = h("div", { class: "stage" }, canvas, absent);
  const element = h("figure", {}, h("figcaption", {}, title, ...beside), stage);
  /** @type {Pane | undefined} */
  let pane;
  let began = 0;
  let frame = 0;

  function draw() {
    cancelAnimationFrame(frame);
    if (!pane?.picture || !stage.clientWidth) return;
    const { clientWidth: width } = stage;
    stage.style.setProperty("--fit", `${Math.ceil(heightFor(pane.picture, width))}px`);
    const { clientHeight: height } = stage;
    const ratio = devicePixelRatio;
    const size = { width: Math.floor(width * ratio), height: Math.floor(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const t = Math.min((performance.now() - began) / MOTION, 1);
    drawPicture(contextOf(canvas), pane.picture, { width, height, ratio, theme: defaultTheme(isDark()), lang, t });
    if (t < 1) frame = requestAnimationFrame(draw);
  }

  // Drawing can change the stage's height, which an observer may not do from its own callback.
  new ResizeObserver(() => setTimeout(draw)).observe(stage);
  new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  systemIsDark.addEventListener("change", draw);

  return {
    element,
    /** @type {(next: Pane | undefined, moves: boolean) => void} */
    show(next, moves) {
      pane = next;
      element.hidden = !pane;
      if (!pane) return;
      setText(title, pane.title);
      canvas.hidden = !pane.picture;
      canvas.ariaLabel = pane.text;
      setText(absent, pane.picture ? "" : pane.text);
      began = moves && !wantsStillness.matches ? performance.now() : -MOTION;
      draw();
    },
  };
}
