/** @import { Player } from "./player.js" */

/**
 * Keeps a player in step with the page around it, and returns the way to stop.
 * @param {HTMLElement} element
 * @param {Player} player
 */
export function watchSurroundings(element, player) {
  const stop = new AbortController();
  const { signal } = stop;
  let inView = true;
  const noteSight = () => {
    player.playback.seen = inView && !document.hidden;
  };
  const sight = new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    noteSight();
  });
  sight.observe(element);
  document.addEventListener("visibilitychange", noteSight, { signal });

  // Drawing can change the stage's height, which an observer may not do from its own callback.
  const size = new ResizeObserver(() => setTimeout(() => player.render()));
  size.observe(player.stage.element);

  const watchRatio = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        player.render();
        watchRatio();
      },
      { signal, once: true },
    );
  watchRatio();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => player.render(), { signal });
  // A blog's own dark mode is usually a class on <html> or <body> that changes the custom properties.
  const restyled = new MutationObserver(() => player.render());
  for (const node of [document.documentElement, document.body, element]) {
    if (node) restyled.observe(node, { attributes: true });
  }

  return () => {
    stop.abort();
    for (const observer of [sight, size, restyled]) observer.disconnect();
  };
}
