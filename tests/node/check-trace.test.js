// Finding a solution's own state, its first difference and its faulty lines. check-java.test.js has Java's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examples, showcase } from "../../www/site/generated/check.js";
import { NAMED, SOLUTIONS, solution } from "../solutions/index.js";
import { SHAPES } from "../solutions/shapes.js";
import { load } from "./tracing.js";

const stateOf = ({ rows, pieces }) => rows ?? pieces;

async function summaryOf(source, aCase) {
  const loaded = await load(source);
  const { trace, problem } = await loaded.trace(aCase ?? (await loaded.counterexample()));
  assert.equal(problem, undefined);
  const summary = trace.summary();
  trace.free();
  return summary;
}

function assertLocated({ isFound, lines }, faulty) {
  assert.ok(isFound);
  assert.ok(lines.length <= 15 && lines.some((line) => faulty.includes(line)), `${faulty} is not among ${lines}`);
}

/** A right answer alone rules a difference out, so this also asks that the drawn state be right at every milestone. */
async function assertFollowed(loaded, aCase) {
  const { trace } = await loaded.trace(aCase);
  const { isFound, agrees, difference, lines, milestones } = trace.summary();
  assert.deepEqual([isFound, agrees, difference, lines], [true, true, undefined, []], JSON.stringify(aCase));
  for (const [index, step] of milestones.entries()) {
    const { own, right } = trace.at(step);
    assert.deepEqual([stateOf(own), right.round ?? right.command], [stateOf(right), index + 1]);
  }
  trace.free();
}

const inNode = Object.values(SOLUTIONS).filter(({ language }) => language !== "java");

const FAULTS = {
  "one-sweep-fall.py": "fall",
  "top-row-left-behind.py": "fall",
  "top-row-not-erased.js": "vanish",
  "changed-columns-only.py": "stops-early",
  "never-puts-back.js": "command",
  "rescan-stops-early.js": "command",
  "elif-and-right-edge.py": "command",
  "listing-drops-a-beam.js": "listing",
  "two-mistakes.js": "order",
};

for (const source of inNode.filter(({ is }) => is === "wrong")) {
  test(`${source.name} is drawn and located`, async () => {
    const summary = await summaryOf(source);
    assertLocated(summary, source.lines);
    if (source.name in FAULTS) assert.equal(summary.difference.fault.code, FAULTS[source.name]);
  });
}

for (const source of inNode.filter(({ is, name }) => is === "right" && name !== "deep-recursion.py")) {
  test(`${source.name} is never shown a difference`, async () => {
    const loaded = await load(source);
    const seeded = [1, 2, 3].map((seed) => showcase(source.puzzle, seed));
    for (const aCase of [...examples(source.puzzle), ...seeded]) await assertFollowed(loaded, aCase);
  });
}

for (const { name, slip, fault, ...source } of SHAPES) {
  test(`${source.puzzle}, kept as: ${name}`, async () => {
    const [, example] = examples(source.puzzle);
    await assertFollowed(await load(source), example);

    const line = source.code.split("\n").findIndex((text) => text.includes(slip[0])) + 1;
    const failing = source.puzzle === "frame" ? examples("frame")[0] : examples("blocks")[0];
    const faulty = { ...source, code: source.code.replace(...slip) };
    const summary = await summaryOf(faulty, source.language === "python" ? undefined : failing);
    assertLocated(summary, [line]);
    assert.ok([fault].flat().includes(summary.difference.fault.code), summary.difference.fault.code);
  });
}

test("the named mistakes are drawn, and 9 in 10 are located", async () => {
  const rightLines = new Set(inNode.filter(({ is }) => is === "right").flatMap(({ code }) => code.split("\n")));
  const located = [];
  for (const [, source] of NAMED) {
    const loaded = await load(source);
    const aCase = await loaded.counterexample();
    // Those that only a large case shows are left to the search's own tests.
    if (!aCase) continue;
    const { trace } = await loaded.trace(aCase);
    const { isFound, difference, lines } = trace.summary();
    trace.free();
    assert.ok(isFound && difference, source.code);
    located.push(lines.some((line) => !rightLines.has(source.code.split("\n")[line - 1])));
  }
  assert.ok(located.length > 30 && located.filter(Boolean).length >= 0.9 * located.length, `${located}`);
});

const marks = (...edits) => ({ puzzle: "blocks", code: solution("blocks-marks.js", ...edits) });
const neighbours = (...edits) => ({ puzzle: "frame", code: solution("frame-neighbours.js", ...edits) });
const board = (...rows) => ({ puzzle: "blocks", board: rows });
const plan = (...commands) => ({ puzzle: "frame", n: 5, commands });
const TWO_ROUNDS = board("BB", "AA", "AA", "BB");

const FACTS = [
  [
    marks(["r >= 0; r--", "r > 0; r--"]),
    TWO_ROUNDS,
    {
      code: "fall",
      round: 1,
      count: 4,
      letter: "B",
      from: [0, 0],
      to: [2, 0],
      found: [0, 0],
      cells: [
        [0, 0],
        [0, 1],
        [2, 0],
        [2, 1],
      ],
    },
  ],
  [
    marks(["c < n - 1", "c < Math.min(n - 1, 1)"]),
    board("AAA", "AAA"),
    {
      code: "vanish",
      round: 1,
      kept: [
        [0, 2],
        [1, 2],
      ],
      taken: [],
    },
  ],
  [
    marks(["while (true)", "for (const _ of [1])"]),
    TWO_ROUNDS,
    {
      code: "stops-early",
      round: 2,
      cells: [
        [2, 0],
        [2, 1],
        [3, 0],
        [3, 1],
      ],
    },
  ],
  [
    marks([" && grid[r + 1][c + 1] === letter", ""]),
    board("AA", "AB"),
    {
      code: "vanish",
      round: 1,
      kept: [],
      taken: [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ],
    },
  ],
  [marks(["removed += marks", "removed = marks"]), TWO_ROUNDS, { code: "count", rounds: 2, expected: 8, actual: 4 }],
  [
    marks(['row.split("")', 'row.replace("Z", ".").split("")']),
    board("ZZ", "ZZ"),
    {
      code: "setup",
      cells: [
        [0, 0],
        [1, 0],
      ],
    },
  ],
  [
    neighbours(["[x, y + 1, 0], ", ""]),
    plan([1, 0, 0, 1], [1, 1, 0, 1], [1, 0, 0, 0]),
    {
      code: "command",
      command: 3,
      event: { kind: "remove", piece: [1, 0, 0], outcome: "refused", unsupported: [[1, 1, 0]] },
      missing: [[1, 0, 0]],
      extra: [],
    },
  ],
  [
    neighbours(["x = 0; x <= n", "x = 0; x < n"]),
    plan([5, 0, 0, 1]),
    { code: "listing", missing: [[5, 0, 0]], extra: [] },
  ],
  [
    neighbours(["answer.push", "answer.unshift"]),
    plan([1, 0, 0, 1], [2, 0, 0, 1]),
    { code: "order", early: [2, 0, 0], late: [1, 0, 0] },
  ],
  [neighbours(["return answer", "return answer.join()"]), plan([1, 0, 0, 1]), { code: "shape" }],
];

for (const [source, aCase, fault] of FACTS) {
  test(`the facts of a difference: ${fault.code}`, async () => {
    assert.deepEqual((await summaryOf(source, aCase)).difference.fault, fault);
  });
}

test("a faulty solution is shown no difference on a case that it gets right", async () => {
  const { difference, lines, agrees } = await summaryOf(marks(["r >= 0; r--", "r > 0; r--"]), board("BC", "AA", "AA"));
  assert.deepEqual([difference, lines, agrees], [undefined, [], false]);
});

test("a right last board does not excuse a round that lost blocks on the way", async () => {
  const source = marks(["grid[floor--][c] = letter;", 'if (letter !== "Z") grid[floor--][c] = letter;']);
  const summary = await summaryOf(source, board("ZZ", "AA", "AA", "ZZ"));
  assert.deepEqual([summary.difference.fault.code, summary.difference.fault.round], ["fall", 1]);
  assertLocated(summary, [25]);
});

const inPython = (puzzle, ...file) => ({ puzzle, language: "python", code: solution(...file) });
const searchLast = (...edits) => ({ puzzle: "blocks", code: solution("blocks-search-last.js", ...edits) });

/** A condition with one argument a line, as a formatter would leave it. */
const spread = (open, call, ...rest) =>
  [open, `          ${call}`, ...rest.map((part) => `            ${part}`)].join("\n");

/** Each has what is hard about it, the code, a case, the code of the fault, and the faulty line. */
const HARD_TO_LOCATE = [
  [
    "takes back every piece that it tries",
    inPython("frame", "frame-textbook.py", ["return True", "return False"]),
    plan([0, 0, 0, 1]),
    "command",
    11,
  ],
  [
    "never builds a beam",
    neighbours(["pillarStands(x, y) : beamStands(x, y)", "pillarStands(x, y) : false"]),
    plan([0, 0, 0, 1], [0, 1, 1, 1]),
    "command",
    7,
  ],
  [
    "gets the probes' answers right from wrong walls",
    neighbours(["y === 0 || has(x, y - 1, 0)", "y === 0"]),
    plan([0, 0, 0, 1], [0, 1, 0, 1]),
    "command",
    5,
  ],
  [
    "builds little on the probes and then crashes",
    inPython("frame", "frame-textbook.py", ["0] in pieces or [x + 1, y - 1", "0] in pieces and [x + 1, y - 1"]),
    plan([0, 0, 0, 1], [0, 1, 1, 1]),
    "command",
    6,
  ],
  [
    "marks empty cells in two ways and counts one",
    marks(["return removed", "return grid.join().split(EMPTY).length - 1"], ["grid[r][c] = EMPTY", "grid[r][c] = 0"]),
    board("BC", "AA", "AA"),
    "count",
    24,
  ],
  [
    "fills what it counts in a statement of several lines",
    searchLast([".add(at + 1)", ".add(at + 1).add(at + 0.5)"]),
    board("AA", "AA"),
    "count",
    18,
  ],
  [
    "spreads its condition and its marking over many lines",
    marks(
      [
        "if (grid[r][c + 1] === letter && grid[r + 1][c] === letter && grid[r + 1][c + 1] === letter) {",
        spread("if (", "same(", "grid[r][c + 1],", "grid[r + 1][c],", "grid[r + 1][c]", ")) {"),
      ],
      [
        "if (letter === EMPTY) continue;",
        "const same = (...others) => letter !== EMPTY && others.every((one) => one === letter);",
      ],
      [
        "for (const [i, j] of [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]) marks.add(i * 100 + j);",
        [0, 1, 100, 101]
          .map((offset) => `var at = r * 100 + c + ${offset};\n          marks.add(at);`)
          .join("\n          "),
      ],
    ),
    board("AA", "AB"),
    "vanish",
    15,
  ],
  [
    "clears blocks without a square, in the turn that ends its main loop",
    searchLast(["const hit = new Set();", "const hit = new Set([0]);"], ["hit.size === 0", "hit.size < 99"]),
    board("AB", "CD"),
    "vanish",
    3,
  ],
  [
    "gives its board to a helper that takes one block and spoils the fall",
    {
      puzzle: "blocks",
      code: `function sink(cells, row, column) {
  cells[row][column] = "";
  for (let r = row; r > 1; r--) cells[r][column] = cells[r - 1][column];
  cells[0][column] = "";
}
function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  const isSquare = (r, c) => grid[r]?.[c] && [1, 2, 3].every((k) => grid[r + (k >> 1)]?.[c + (k & 1)] === grid[r][c]);
  for (let total = 0; ; ) {
    const all = grid.flatMap((row, r) => row.map((_, c) => [r, c]));
    const hit = all.filter(([r, c]) => [0, 1, 2, 3].some((k) => isSquare(r - (k >> 1), c - (k & 1))));
    if (hit.length === 0) return total;
    for (const [r, c] of hit) sink(grid, r, c);
    total += hit.length;
  }
}`,
    },
    TWO_ROUNDS,
    "vanish",
    3,
  ],
  [
    "lists from the wrong place, while a closure holds an older wall",
    {
      puzzle: "frame",
      code: `function solution(n, orders) {
  const [posts, rails] = [0, 1].map(() => Array.from({ length: n + 2 }, () => Array(n + 2).fill(0)));
  const postStands = (x, y) => y === 0 || posts[x][y - 1] || rails[x][y] || rails[x - 1]?.[y];
  const railStands = (x, y) => {
    return posts[x][y - 1] || posts[x + 1][y - 1] || (rails[x - 1]?.[y] && rails[x + 1][y]);
  };
  const holds = (grid, stands) => grid.every((column, x) => column.every((on, y) => !on || stands(x, y)));
  orders.forEach(([x, y, a, b]) => {
    if (b === 1 && !(a ? railStands(x, y) : postStands(x, y))) return;
    if (b === 0) (a ? rails : posts)[x][y] = 0;
    if (b === 1 || !(holds(posts, postStands) && holds(rails, railStands))) (a ? rails : posts)[x][y] = 1;
  });
  const answer = [];
  for (let x = 0; x <= n; x++) {
    for (let y = 0; y <= n; y++) {
      if (posts[x][y]) answer.push([x, y, 0]);
      if (rails[x][x]) answer.push([x, y, 1]);
    }
  }
  return answer;
}`,
    },
    plan([0, 0, 0, 1], [0, 1, 1, 1]),
    "listing",
    17,
  ],
  [
    "keeps one piece at a point, in rows of text",
    neighbours(
      ["Array.from({ length: n + 1 }, () => [false, false])", '" ".repeat(n + 1)'],
      ["&& wall[x][y][a]", '&& wall[x][y] === "PB"[a]'],
      ["wall[x][y][a] = value;", 'wall[x] = wall[x].slice(0, y) + (value ? "PB"[a] : " ") + wall[x].slice(y + 1);'],
    ),
    plan([0, 0, 0, 1], [0, 1, 0, 1], [0, 1, 1, 1]),
    "command",
    4,
  ],
  [
    "passes over a command by a test that every command runs",
    neighbours(["if (b === 1) {", "if (x === 0 && a === 1)\n      continue;\n    if (b === 1) {"]),
    plan([0, 0, 0, 1], [0, 1, 1, 1]),
    "command",
    9,
  ],
  [
    "prints its answer",
    inPython("frame", "frame-textbook.py", ["return sorted(pieces)", "print(sorted(pieces))"]),
    plan([0, 0, 0, 1]),
    "shape",
    25,
  ],
  [
    "leaves its main loop in the turn that first changes the board",
    searchLast(["row[c]).filter(Boolean)", "row[c])"]),
    TWO_ROUNDS,
    "fall",
    10,
  ],
  [
    "turns its board twice and removes nothing on the probes",
    inPython(
      "blocks",
      "blocks-columns.py",
      ["zip(*reversed(board))]", "zip(*board)]\n    columns = [column[::-1] for column in columns]"],
      ["columns[c + 1][h + 1]:", "columns[c + 1][h - 1]:"],
      ["assert result == 14", ""],
    ),
    board("AB", "AA", "BA"),
    "vanish",
    17,
  ],
];

for (const [name, source, aCase, fault, line] of HARD_TO_LOCATE) {
  test(`code that ${name} is drawn and located`, async () => {
    const summary = await summaryOf(source, aCase);
    assertLocated(summary, [line]);
    assert.equal(summary.difference.fault.code, fault);
  });
}

test("a wall that is too narrow for the probes is still followed rightly", async () => {
  const code = solution("elif-and-right-edge.py", ["for _ in range(n + 1)]", "for _ in range(n)]"]);
  const summary = await summaryOf({ code, language: "python", puzzle: "frame" }, plan([0, 0, 0, 1]));
  assert.deepEqual([summary.ending, summary.difference], ["crashed", undefined]);
});

test("a board that is kept in no known way is not guessed at, even beside a copy of the input", async () => {
  const code = solution(
    "blocks-marks.js",
    ['row.split("")', "[...row].map((letter) => letter.charCodeAt() ** 2)"],
    ["let removed", "const copy = board.map((row) => [...row]); let removed"],
    ["r >= 0; r--", "r > 0; r--"],
  );
  const { trace } = await (await load({ puzzle: "blocks", code })).trace(TWO_ROUNDS);
  const { isFound, difference, choices, steps } = trace.summary();
  assert.deepEqual([isFound, difference, choices[0]], [false, undefined, "grid"]);
  const { own, right } = trace.at(steps - 1);
  assert.deepEqual([own.kind, own.texts[0], right], ["grid", ["4356", "4356"], undefined]);
});

test("keys of glued digits are not misread on a wall past 9", async () => {
  const { code: keyed } = SHAPES.find(({ name }) => name === "x first; a set of keys");
  const source = { puzzle: "frame", code: keyed.replaceAll("[i, j, a].join()", '[i, j, a].join("")') };
  const tower = Array.from({ length: 11 }, (_, y) => [1, y, 0, 1]);
  assert.equal((await summaryOf(source, plan(...tower.slice(0, 4)))).agrees, true);
  assert.equal((await summaryOf(source, { ...plan(...tower), n: 12 })).isFound, false);
});
