/**
 * Keeps a player in step with the page around it, and returns the way to stop.
 * @param {HTMLElement} element
 * @param {Pick<import("./stage.js").Stage, "element" | "isResized">} stage
 * @param {Pick<import("./player.js").Player, "playback" | "render">} player
 */
export function watchSurroundings(element, stage, player) {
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

  // A render can change the stage's height, which an observer may not do from its own callback.
  const size = new ResizeObserver(() => stage.isResized && setTimeout(() => player.render()));
  size.observe(stage.element);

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
