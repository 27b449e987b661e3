// The built package beside plain JavaScript, on inputs that are already in memory.
import assert from "node:assert/strict";
import { init, solveBlocks, solveFrame } from "blockframe";
import { plainWall, randomBoard, randomCommands, seeded } from "../tests/cases.js";

function plainBlocks(rows) {
  const height = rows.length;
  let columns = [...rows[0]].map((_, col) => rows.map((_, y) => rows[height - 1 - y].charCodeAt(col)));
  for (let removed = 0; ; ) {
    const doomed = new Set();
    for (let col = 0; col + 1 < columns.length; col++) {
      const [left, right] = [columns[col], columns[col + 1]];
      for (let y = 0; y + 1 < Math.min(left.length, right.length); y++) {
        if (left[y] !== left[y + 1] || left[y] !== right[y] || left[y] !== right[y + 1]) continue;
        for (const offset of [0, 1, height, height + 1]) doomed.add(col * height + y + offset);
      }
    }
    if (!doomed.size) return removed;
    removed += doomed.size;
    columns = columns.map((column, col) => column.filter((_, y) => !doomed.has(col * height + y)));
  }
}

function plainFrame(commands) {
  const wall = plainWall();
  commands.forEach(wall.carryOut);
  return wall.pieces();
}

/** Microseconds a case, at best, and the answers. */
function time(cases, solve) {
  let [best, answers] = [Infinity, []];
  for (let run = 0; run < 9; run++) {
    const start = performance.now();
    answers = cases.map((aCase) => solve(aCase));
    best = Math.min(best, performance.now() - start);
  }
  return [(1000 * best) / cases.length, answers];
}

export async function measureEngine() {
  await init();
  const random = seeded(1);
  const boards = (count, size) =>
    Array.from({ length: count }, (_, at) => randomBoard(random, size, [2, 3, 5][at % 3]));
  const plans = (count, n, length) => Array.from({ length: count }, () => randomCommands(random, n, length));
  const workloads = [
    ["blocks, 30×30", boards(900, 30), solveBlocks, plainBlocks],
    ["blocks, 300×300", boards(6, 300), solveBlocks, plainBlocks],
    ["frame, 1,000 commands", plans(200, 100, 1000), (commands) => solveFrame(100, commands), plainFrame],
    ["frame, 100,000 commands", plans(1, 1000, 100_000), (commands) => solveFrame(1000, commands), plainFrame],
  ];
  return workloads.map(([label, cases, solve, plain]) => {
    const [[ours, answers], [baseline, expected]] = [time(cases, solve), time(cases, plain)];
    assert.deepEqual(answers, expected);
    return [label, `${ours.toFixed(1)} µs, plain ${baseline.toFixed(0)} µs (${(baseline / ours).toFixed(1)}×)`];
  });
}
