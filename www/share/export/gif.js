import { makeCard, readableContext } from "./card.js";
import { chooseSlides, thinnedTo } from "./reel.js";
import { planShots } from "./shots.js";

/** @import { Frame } from "./gif-worker.js" */
/** @import { Made, Reel, Watch } from "./types.js" */

/** The strictest limits among the blog hosts: Notion's bytes and dev.to's frames. */
const MAX_BYTES = 5_000_000;
const MAX_FRAMES = 499;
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
    const { width, height } = card;
    for (const [index, { slide, t, delay }] of shots.entries()) {
      const { data } = readableContext(card.draw(slide, 1, t)).getImageData(0, 0, width, height);
      await send({ width, height, data, delay });
      onProgress(index + 1, shots.length);
    }
    return await send();
  } finally {
    worker.terminate();
  }
}

/**
 * Motion is the first thing to go, and then whole slides.
 * @param {Reel} reel
 * @param {Watch} watch
 * @returns {Promise<Made>}
 */
export async function makeGif(reel, watch) {
  /** @type {{ most: number, limit: "frames" | "pixels" | "bytes" }} */
  let { most, limit } = { most: MAX_FRAMES, limit: "frames" };
  for (;;) {
    const slides = chooseSlides(reel, most);
    const card = makeCard(slides, reel);
    const affordable = Math.floor(MAX_PIXELS / (card.width * card.height));
    if (slides.length > affordable) {
      [most, limit] = [affordable, "pixels"];
      continue;
    }
    const shots = planShots(slides, Math.min(most, affordable), slides.length < reel.length);
    const blob = await encode(card, shots, watch);
    const name = `${reel.name}.gif`;
    if (blob.size < MAX_BYTES) {
      return { blob, name, images: [{ name, alt: reel.alt }], thinned: thinnedTo(slides.length, reel, limit) };
    }
    // Fewer frames differ more from each other, so aim well under the limit.
    [most, limit] = [Math.max(2, Math.floor((0.7 * shots.length * MAX_BYTES) / blob.size)), "bytes"];
  }
}
