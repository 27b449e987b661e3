// The checker's Python harness in Pyodide, without the sandbox.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { loadPyodide } from "pyodide";

const FOLDER = new URL("../../www/checker/python/", import.meta.url);
const read = (name) => fs.readFileSync(new URL(name, FOLDER), "utf8");

const pyodide = await loadPyodide();
for (const name of fs.readdirSync(FOLDER).filter((file) => file.endsWith(".py"))) {
  pyodide.FS.writeFile(`blockframe_${name}`, read(name));
}
const Harness = pyodide.runPython(`${read("harness.py")}\nHarness`);

/** What loading says and, unless that is an obstacle, a call on a 2 × 3 board. */
function run(code) {
  const harness = Harness(() => false);
  const loaded = JSON.parse(harness.load(code, "blocks"));
  return loaded.obstacle ? loaded : { ...loaded, ...JSON.parse(harness.call('[2, 3, ["AAA", "AAA"]]')) };
}

const SUM = "def solution(m, n, board):\n    return m + n\n";

test("local test code never blocks a solution", () => {
  const surroundings = [
    "m, n = map(int, input().split())\nboard = [input() for _ in range(m)]\nprint(solution(m, n, board))",
    "import sys\ninput = sys.stdin.readline\nrows = []\nfor _ in range(int(input())): rows.append(input())\nrows[0]",
    "import sys\nsys.stdin = open('input.txt')\nlines = sys.stdin.read().split()",
    "def read():\n    return input().split()\nm, n = read()\nseen = [[0] * n for _ in range(m)]",
    "import pytest\n@pytest.mark.parametrize('m', [2])\ndef test_it(m):\n    assert solution(m, 2, []) == 4",
    "import unittest\nclass Test(unittest.TestCase):\n    pass\nunittest.main()",
    "solution = solution(1, 1, [])\nprint(solution)",
  ];
  for (const tests of surroundings) {
    const { value, notes } = run(SUM + tests);
    const note = tests.includes("pytest") ? "skipped-import" : "skipped-calls";
    assert.deepEqual([value, notes?.map(({ code }) => code)], [5, [note]], tests);
  }
});

test("`solution` wins over a helper with the same parameters", () => {
  assert.equal(run(`${SUM}def solve(m, n, board):\n    return solution(m, n, board) + 1`).value, 5);
});

test("of two solutions the last is checked, with a note", () => {
  const { value, notes } = run(SUM + SUM.replace("+", "*"));
  assert.deepEqual([value, notes], [6, [{ code: "defined-again", values: [3] }]]);
});

test("a solution that needs what was skipped is not blamed", () => {
  const obstacles = {
    "k = int(input())\ndef solution(m, n, board):\n    return k": ["reads-input", 1],
    "import numpy as np\ndef solution(m, n, board):\n    return np.sum(m)": ["no-module", 1],
    "import numpy as np\nt = []\nt.extend(np.arange(3))\ndef solution(m, n, board):\n    return len(t)": [
      "no-module",
      1,
    ],
    [`${SUM}1 / 0`]: ["top-level-fails", 3],
  };
  for (const [code, expected] of Object.entries(obstacles)) {
    const { obstacle } = run(code);
    assert.deepEqual([obstacle?.code, obstacle?.line], expected, code);
  }
});

test("the judge's recursion limit is a crash, and the browser's limits are not", () => {
  const endless = "def solution(m, n, board):\n    return solution(m, n, board)";
  assert.match(run(endless).crash.detail, /^RecursionError/);
  const { obstacle } = run(`import sys\nsys.setrecursionlimit(10**6)\n${endless}`);
  assert.deepEqual([obstacle.code, obstacle.line], ["too-deep", 4]);
  assert.equal(run("def solution(m, n, board):\n    return len([0] * (2**31 - 1))").obstacle.code, "out-of-memory");
});

test("a syntax error has its line and its column in the text as pasted", () => {
  const { obstacle } = run("  def solution(m, n, board):\n      return m $ n");
  assert.deepEqual(obstacle.problems, [{ line: 2, column: 16, message: "invalid syntax" }]);
});

test("what needs more than Python 3.8 gets a note, and nothing else does", () => {
  const lineOf = (code) => run(SUM + code).notes.find((note) => note.code === "newer-python")?.line;
  const newer = [
    "match 1:\n    case 1:\n        pass",
    "def f(rows: list[str]): pass",
    "def f() -> int | None: pass",
    "from functools import cache",
    "import math; math.lcm(2, 3)",
    "'ab'.removeprefix('a')",
    "zip([], [], strict=True)",
    `f"{"a"}"`,
  ];
  for (const code of newer) assert.equal(lineOf(code), 3, code);
  const older = [
    "if (k := 1): print(f'{k=} {\"a\"}')",
    "from typing import Counter, List\ndef f(rows: List[str], seen: Counter[str]): pass",
    "def f():\n    rows: list[str] = []",
    "from functools import lru_cache\ncache = {}\nmatch = sorted([], key=len)",
  ];
  for (const code of older) assert.equal(lineOf(code), undefined, code);
});
