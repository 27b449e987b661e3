/** Seeded whole numbers below a bound, so that a failure repeats. */
export function seeded(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

export const times = (length, make) => Array.from({ length }, make);

export function randomCase(below) {
  if (below(2)) {
    const [width, cells] = [1 + below(6), [".", "AB.", "ABMNXY"][below(3)]];
    const board = times(1 + below(6), () => times(width, () => cells[below(cells.length)]).join(""));
    return { puzzle: "blocks", board, expected: below(20) };
  }
  const coordinate = () => (below(12) ? below(4) : [-1, 2 ** 31 - 1, -(2 ** 31)][below(3)]);
  const commands = times(below(7), () => [coordinate(), coordinate(), below(2), below(2)]);
  const expected = times(below(3), () => [below(3), below(3), below(2)]);
  return { puzzle: "frame", n: 1 + below(9), commands, expected };
}

export const withoutNotes = ({ notes, ...rest }) => rest;
