// Cases that several tests and the benchmark share.

export const BLOCKS = ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"];
export const COMMANDS = "0001 2001 4001 0111 1111 2111 3111 2000 1110 2201"
  .split(" ")
  .map((digits) => [...digits].map(Number));
export const FRAME = `solution(5, ${JSON.stringify(COMMANDS)})`;

/** A seeded function from `limit` to a whole number below it. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** `letterAt` gets a column and a height above the floor. */
const square = (size, letterAt) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, col) => letterAt(col, size - 1 - row)).join(""),
  );

export const randomBoard = (random, size, letters) => square(size, () => "ABCDE"[random(letters)]);

export const oneLetter = (size) => square(size, () => "A");

/** Collapses from its middle, two whole rows a round. */
export const mirrored = (size) => square(size, (_, y) => "ABCDE"[Math.min(y, size - 1 - y) % 5]);

/** Clears one square a round, for size²/4 − 1 rounds: each pair of columns ends by setting off the next. */
export const longChain = (size) =>
  square(size, (col, y) => {
    const pair = col >> 1;
    const [key, nextKey] = pair % 2 ? "VU" : "UV";
    const level = pair && col % 2 === 0 ? y - 2 : y;
    if (level < 0) return key;
    if (level >= size - 2) return col ? nextKey : "YZ"[y % 2];
    return "ABCDEFGHIJ"[(pair % 2) * 5 + (Math.min(level, size - 3 - level) % 5)];
  });

/** A plain solver of Pillars and Beams that takes one command at a time. It expects legal commands. */
export function plainWall() {
  const built = new Map();
  const key = (x, y, a) => (x * 2048 + y) * 2 + a;
  const has = (x, y, a) => built.has(key(x, y, a));
  const stands = (x, y, a) =>
    a
      ? has(x, y - 1, 0) || has(x + 1, y - 1, 0) || (has(x - 1, y, 1) && has(x + 1, y, 1))
      : y === 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1);
  function carryOut([x, y, a, b]) {
    if (b) {
      if (stands(x, y, a)) built.set(key(x, y, a), [x, y, a]);
      return;
    }
    built.delete(key(x, y, a));
    for (let near = 0; near < 12; near++) {
      const [p, q, kind] = [x - 1 + (near >> 2), y + ((near >> 1) & 1), near & 1];
      if (has(p, q, kind) && !stands(p, q, kind)) return void built.set(key(x, y, a), [x, y, a]);
    }
  }
  return { has, carryOut, pieces: () => [...built].sort((a, b) => a[0] - b[0]).map(([, piece]) => piece) };
}

/** Legal commands that grow a structure. About three in ten are removals. */
export function randomCommands(random, n, count) {
  const wall = plainWall();
  const [commands, placed] = [[], []];
  while (commands.length < count) {
    const base = random(10) ? placed[random(placed.length)] : undefined;
    const removes = base && random(10) < 2;
    const near = base && [base[0] + random(3) - 1, base[1] + random(2), random(2)];
    const [x, y, a] = removes ? base : (near ?? [random(n + 1), 0, 0]);
    if (x < 0 || x > n - a || y < a || y > n - 1 + a || wall.has(x, y, a) !== Boolean(removes)) continue;
    commands.push([x, y, a, removes ? 0 : 1]);
    wall.carryOut(commands.at(-1));
    if (!removes && wall.has(x, y, a)) placed.push([x, y, a]);
  }
  return commands;
}
