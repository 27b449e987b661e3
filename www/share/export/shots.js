// Chooses a GIF's frames.

/** @typedef {{ position: number, t: number, delay: number }} Shot `delay` is in milliseconds. */

/** 20 frames a second. */
const TICK = 50;
const MOST_IN_A_MOTION = 8;
const LONGEST_RUN = 120_000;
const SHORTEST_REST = 150;
const [OPENING_REST, THINNED_REST, CLOSING_REST] = [1200, 250, 3000];

/**
 * `count` whole numbers, evenly spread from `first` to `last`.
 * @type {(first: number, last: number, count: number) => number[]}
 */
const spread = (first, last, count) =>
  Array.from({ length: count }, (_, index) => first + Math.round(((last - first) * index) / (count - 1 || 1)));

/**
 * At most `most` positions, with both ends among them. A walkthrough keeps its finds, if they leave room.
 * @param {import("../../viewer/player/playable.js").Playable} playable
 * @param {number} first
 * @param {number} last
 * @param {number} most
 */
function choosePositions({ about }, first, last, most) {
  if (last - first < most) return spread(first, last, last - first + 1);
  const landmarks = about ? [...about.finds, ...about.ends].filter((at) => at > first && at < last) : [];
  const kept = landmarks.length <= most / 2 ? landmarks : [];
  return [...new Set([...kept, ...spread(first, last, most - kept.length)])].sort((a, b) => a - b);
}

/**
 * At most `most` frames. Motion is the first thing to go, and then whole steps.
 * @param {import("../../viewer/player/playable.js").Playable} playable
 * @param {{ start: number, end: number }} range In main steps.
 * @param {number} most At least 2.
 */
export function planShots(playable, { start, end }, most) {
  const first = playable.positionOf(start);
  const last = Math.max(first, end >= playable.steps ? playable.length : playable.positionOf(end));
  const positions = choosePositions(playable, first, last, most);
  const total = last - first + 1;
  const thinned = positions.length < total;
  // Most lines of a walkthrough move nothing, and frames of them would only add weight.
  const smoothest = playable.about ? 1 : MOST_IN_A_MOTION;
  const share = thinned ? 1 : Math.min(Math.floor((most - 1) / (total - 1 || 1)), smoothest);
  const timings = positions
    .slice(1)
    .map((position) => (thinned && !playable.about ? [0, THINNED_REST] : playable.timing(position)));
  const haste = Math.max(1, timings.reduce((sum, [motion, rest]) => sum + motion + rest, 0) / LONGEST_RUN);

  /** @type {Shot[]} */
  const shots = [{ position: first, t: 1, delay: OPENING_REST }];
  timings.forEach(([motion, rest], index) => {
    const position = positions[index + 1];
    const count = Math.max(1, Math.min(Math.round(motion / haste / TICK), share));
    const tick = Math.round(motion / haste / count);
    for (let frame = 1; frame < count; frame++) shots.push({ position, t: frame / count, delay: tick });
    shots.push({ position, t: 1, delay: Math.max(Math.round(rest / haste) + tick, SHORTEST_REST) });
  });
  shots[shots.length - 1].delay = CLOSING_REST;
  return { shots, shown: positions.length, total };
}
