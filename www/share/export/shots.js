// Chooses a GIF's frames.

/** @typedef {{ slide: number, t: number, delay: number }} Shot `delay` is in milliseconds. */

/** 20 frames a second. */
const TICK = 50;
const MOST_IN_A_MOTION = 12;
const LONGEST_RUN = 120_000;
const SHORTEST_REST = 150;
const [OPENING_REST, THINNED_REST, CLOSING_REST] = [1200, 250, 3000];

/**
 * At most `most` frames, which the slides' motions share.
 * @param {import("./types.js").Slide[]} slides No more than `most`.
 * @param {number} most
 * @param {boolean} isThinned A motion would then start from a picture that was not shown.
 */
export function planShots(slides, most, isThinned) {
  const share = Math.min(Math.floor((most - 1) / (slides.length - 1 || 1)), MOST_IN_A_MOTION);
  const timings = slides.slice(1).map(({ timing }) => (isThinned && timing[0] ? [0, THINNED_REST] : timing));
  const haste = Math.max(1, timings.reduce((sum, [motion, rest]) => sum + motion + rest, 0) / LONGEST_RUN);

  /** @type {Shot[]} */
  const shots = [{ slide: 0, t: 1, delay: Math.max(slides[0].timing[1], OPENING_REST) }];
  timings.forEach(([motion, rest], index) => {
    const slide = index + 1;
    const count = Math.max(1, Math.min(Math.round(motion / haste / TICK), share));
    const tick = Math.round(motion / haste / count);
    for (let frame = 1; frame < count; frame++) shots.push({ slide, t: frame / count, delay: tick });
    shots.push({ slide, t: 1, delay: Math.max(Math.round(rest / haste) + tick, SHORTEST_REST) });
  });
  const last = shots[shots.length - 1];
  last.delay = Math.max(last.delay, CLOSING_REST);
  return shots;
}
