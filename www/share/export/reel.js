// What every exporter does with a reel.

/** @import { Made, Reel } from "./types.js" */

/**
 * At most `count` whole numbers, evenly spread from `first` to `last`.
 * @param {number} first
 * @param {number} last
 * @param {number} count
 */
export function spread(first, last, count) {
  const length = Math.min(count, last - first + 1);
  return Array.from({ length }, (_, index) => first + Math.round(((last - first) * index) / (length - 1 || 1)));
}

/**
 * At most `most` slides, with both ends among them, and the landmarks if they leave room.
 * @param {Reel} reel
 * @param {number} most
 */
export function chooseSlides({ length, landmarks = [], slide }, most) {
  const kept = length > most && landmarks.length <= most / 2 ? landmarks : [];
  const indexes = new Set([...kept, ...spread(0, length - 1, most - kept.length)]);
  return [...indexes].sort((a, b) => a - b).map((index) => slide(index));
}

/** @type {(shown: number, reel: Reel, limit: NonNullable<Made["thinned"]>["limit"]) => Made["thinned"]} */
export const thinnedTo = (shown, { length }, limit) => (shown < length ? { shown, total: length, limit } : undefined);

/** Lets the page handle input and paint. A timer would do, but is slowed to one a second in a hidden tab. */
export const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
