// The checker's Rust and its JavaScript runner together, without the sandbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { guess } from "../../www/checker/guess.js";
import { loadProgram } from "../../www/checker/javascript/program.js";
import { Printer } from "../../www/checker/sandbox/printer.js";
import { outcomeOf } from "../../www/checker/trial.js";
import { randomCase } from "../../www/home/random.js";
import { loadChecker } from "../../www/site/check-module.js";
import { search } from "../../www/site/generated/check.js";
import { NAMED, solution, UNNAMED } from "../solutions/index.js";

await loadChecker();

const load = (code, puzzle = "blocks", printer = new Printer()) => loadProgram({ code, puzzle }, printer, () => {});
const argumentsOf = ({ board, n, commands }) => (board ? [board.length, board[0].length, board] : [n, commands]);

function check({ code, puzzle }) {
  const program = load(code, puzzle);
  // Stands in for the time budget, without a clock.
  let allowance = 300_000;
  return search(puzzle, 0, (stage, cases) => {
    if (stage === "shrink") allowance -= sizeOf(cases[0]);
    return allowance < 0 ? [] : cases.map((aCase) => outcomeOf(program.call(argumentsOf(aCase))));
  });
}

const sizeOf = ({ board, commands }) => (board ? board.join("").length : commands.length);

for (const name of ["blocks-marks.js", "blocks-untidy.js", "frame-neighbours.js", "frame-list.js"]) {
  test(`${name} passes`, async () => {
    const verdict = await check({ code: solution(name), puzzle: name.split("-")[0] });
    assert.equal(verdict.state, "pass", JSON.stringify(verdict.failure));
    assert.ok(verdict.passed > 500);
  });
}

for (const [index, [code, wrong]] of NAMED.entries()) {
  test(`mistake ${index + 1} is caught, shrunk and named ${code}`, async () => {
    const { state, failure } = await check(wrong);
    assert.equal(state, "wrong");
    assert.equal(failure.diagnosis?.code, code);
    // A cascade of k rounds takes 4k blocks, however well it is shrunk.
    const cells = Math.max(24, 6 * (Number(failure.diagnosis.value) || 0));
    if (code !== "rounds-by-size") assert.ok(sizeOf(failure.case) <= (wrong.puzzle === "blocks" ? cells : 7));
    if (wrong.puzzle === "frame") assert.ok(failure.lastCommandDiffers);
  });
}

for (const [mistake, wrong] of Object.entries(UNNAMED)) {
  test(`caught and not named: ${mistake}`, async () => {
    const { state, failure } = await check(wrong);
    assert.equal(state, "wrong");
    assert.equal(failure.diagnosis, undefined);
  });
}

test("a crash is shrunk, and has the user's own line", async () => {
  const code = solution("frame-neighbours.js", [" && x <= n && y <= n", ""], ["[x, y + 1, 1],", "$& [x + 1, y, 0],"]);
  const { state, failure } = await check({ code, puzzle: "frame" });
  assert.equal(state, "error");
  assert.deepEqual(failure.case.commands, [
    [5, 0, 0, 1],
    [5, 0, 0, 0],
  ]);
  const { crash } = load(code, "frame").call(argumentsOf(failure.case));
  assert.match(crash.detail, /^TypeError/);
  assert.equal(crash.line, 3);
});

test("tests around the solution are skipped, with a note", () => {
  assert.deepEqual(load(solution("blocks-untidy.js")).notes, [
    { code: "other-name", values: ["friends"] },
    { code: "skipped-calls", values: ["30, 31, 32, 33"] },
  ]);
});

test("the solution is found however it is declared", () => {
  const forms = [
    "const solution = (m, n, board) => m + n",
    "solution = function (m, n, board) { return m + n }",
    "exports.solution = (m, n, board) => m + n; console.log(exports.solution(1, 1, null).x.y)",
    "module.exports = function (m, n, board) { return m + n }; module.exports().x.y",
    "export default (m, n, board) => m + n",
    "export const solution = (m, n, board) => m + n; export { solution as other }",
    "class Solution { solution(m, n, board) { return m + n } }; new Solution().solution().x.y",
    "function add(a, b, c) { return a + b } function play(m, n, board) { return add(m, n) }",
    "function add(a, b) { return a + b } const solution = ((f) => f)(add); solution.cache = {}; solution().x.y",
    "#!/usr/bin/env node\n'use strict'; let solution; solution = (m, n, board) => m + n // done",
    "var solution = function (m, n, board) { return m + n }, [first] = solution(), last = first.x.y()",
    "function solution(m, n, board) { return m + n }\n(async () => { await solution().x.y })()",
    "const bonus = [1, 2].map((x) => x); function solution(m, n, board) { return m + bonus.length + 1 }",
  ];
  for (const code of forms) assert.deepEqual(load(code).call([2, 3, ["AAA", "AAA"]]), { answer: 5 }, code);
});

test("what cannot be checked is named, and is no wrong answer", () => {
  const remarks = {
    "function solution(m, n, board) {\n  return (;\n}": { code: "syntax", line: 2 },
    "const x = 1": { code: "no-solution-blocks" },
    "function solution(n, build_frame) {}": { code: "other-puzzle-blocks", line: 1 },
    "\nconst text = require('fs').readFileSync(0); function solution() {}": { code: "reads-input", line: 2 },
    "const _ = require('lodash'); _.range(3); function solution() {}": { code: "no-module", line: 1 },
    "function solution() {}\nnull.x": { code: "top-level-fails", line: 2 },
  };
  for (const [code, remark] of Object.entries(remarks)) {
    assert.throws(
      () => load(code),
      (error) => error.remark.code === remark.code && error.remark.line === remark.line,
      code,
    );
  }
});

test("a flood of prints is cut short", () => {
  const printer = new Printer();
  const program = load(
    "console.log('top'); function solution() { for (let i = 0; i < 1e5; i++) console.log(i) }",
    "blocks",
    printer,
  );
  printer.start(() => {});
  program.call([]);
  const { text, isCut } = printer.finish();
  assert.ok(isCut && text.startsWith("0\n1\n") && text.length <= 6000);
});

test("the language and the puzzle are guessed", () => {
  const languages = { js: "javascript", py: "python", cpp: "cpp", java: "java" };
  const names = `blocks-marks.js blocks-untidy.js frame-neighbours.js frame-list.js blocks-columns.py frame-textbook.py
    frame-tuples.py    blocks-globals.cpp frame-set.cpp blocks-statics.java frame-grids.java`;
  for (const name of names.split(/\s+/)) {
    assert.deepEqual(
      guess(solution(name)),
      { language: languages[name.split(".")[1]], puzzle: name.split("-")[0] },
      name,
    );
  }
  assert.deepEqual(guess("hello"), { language: undefined, puzzle: undefined });
});

test("a random case follows its seed", async () => {
  for (const puzzle of ["blocks", "frame"]) {
    assert.equal((await randomCase(puzzle, 1)).puzzle, puzzle);
    assert.deepEqual(await randomCase(puzzle, 1), await randomCase(puzzle, 1));
    assert.notDeepEqual(await randomCase(puzzle, 1), await randomCase(puzzle, 2));
  }
});
