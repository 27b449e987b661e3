import { makeCard } from "./card.js";
import { titleOf, withPlayable } from "./figure.js";
import { planShots } from "./shots.js";
import { WORDS } from "./words.js";

/** @import { Frame } from "./gif-worker.js" */
/**
 * @typedef {object} Watch
 * @property {AbortSignal} signal
 * @property {(drawn: number, frames: number) => void} onProgress Once all are drawn, they are being compressed.
 */

/** The strictest limits among the blog hosts: Notion's bytes and dev.to's frames. */
const MAX_BYTES = 5_000_000;
const MAX_FRAMES = 500;
/** The encoder holds every frame until the end, at five bytes a pixel. */
const MAX_PIXELS = 64_000_000;

/**
 * @param {ReturnType<typeof makeCard>} card
 * @param {import("./shots.js").Shot[]} shots
 * @param {Watch} watch
 */
async function encode(card, shots, { signal, onProgress }) {
  const worker = new Worker(new URL("./gif-worker.js", import.meta.url), { type: "module" });
  /** @type {(frame?: Frame) => Promise<Blob>} */
  const send = (frame) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = () => reject(signal.reason);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(frame, frame ? [frame.data.buffer] : []);
    });
  try {
    const { width, height } = card.canvas;
    for (const [index, { position, t, delay }] of shots.entries()) {
      card.draw(position, t);
      await send({ width, height, data: card.pixels(), delay });
      onProgress(index + 1, shots.length);
    }
    return await send();
  } finally {
    worker.terminate();
  }
}

/**
 * `shown` is below `total` if positions were left out to fit the limits.
 * @param {import("./figure.js").Figure} figure
 * @param {Watch} watch
 */
export const makeGif = (figure, watch) =>
  withPlayable(figure, async (playable) => {
    const { start, end, lang } = figure;
    const card = makeCard(playable, figure, 1);
    const alt = `${titleOf(figure)}: ${WORDS[lang].range(start, end)}`;
    let most = Math.min(MAX_FRAMES - 1, Math.floor(MAX_PIXELS / (card.canvas.width * card.canvas.height)));
    for (;;) {
      const { shots, shown, total } = planShots(playable, figure, most);
      const blob = await encode(card, shots, watch);
      if (blob.size < MAX_BYTES) return { blob, alt, step: start, frames: shots.length, shown, total };
      // Fewer frames differ more from each other, so aim well under the limit.
      most = Math.max(2, Math.floor((0.7 * shots.length * MAX_BYTES) / blob.size));
    }
  });
