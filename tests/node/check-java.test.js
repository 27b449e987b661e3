// The Java wrapper, compiled and run for real, and its report pasted back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeReport } from "../../www/checker/java/report.js";
import { casesAsText } from "../../www/checker/kit.js";
import { init, solveBlocks, solveFrame } from "../../www/viewer/engine/index.js";
import { solution } from "../solutions/index.js";
import { runJava, wrap } from "../solutions/java.js";

const check = async (code, puzzle, options) => judgeReport(runJava(await wrap(code, puzzle), options));

/** A busy machine may not get through every case in the harness's time. */
function assertRight({ state, passed, failure }) {
  assert.ok(["pass", "partial"].includes(state) && passed > 0, JSON.stringify(failure));
}

test("right solutions pass, with fresh static fields for each case", async () => {
  const koreanName = solution("blocks-statics.java").replaceAll("Solution", "프렌즈4블록");
  assertRight(await check(solution("blocks-statics.java"), "blocks"));
  assertRight(await check(koreanName, "blocks", { fromSource: true }));
  assertRight(await check(solution("frame-grids.java"), "frame"));
});

test("a method without its class, under another name, passes", async () => {
  const code = solution(
    "frame-grids.java",
    ["class Solution {", ""],
    ["solution(", "build("],
    ["import java.util.ArrayList;", ""],
  );
  assertRight(await check(code.replace(/}\s*$/, ""), "frame"));
});

test("a wrong board solution is named, with its prints", async () => {
  const { state, failure, call } = await check(solution("blocks-statics.java", ["r >= 0", "r > 0"]), "blocks");
  assert.equal(state, "wrong");
  assert.deepEqual([failure.case.board, failure.expected, failure.actual], [["AA", "BB", "BB", "AA"], 8, 4]);
  assert.equal(failure.diagnosis.code, "fall-skips-top");
  assert.equal(call.prints.text.trim(), "removed 4");
});

test("a marker letter is named", async () => {
  const { failure } = await check(solution("blocks-statics.java").replaceAll("'.'", "'X'"), "blocks");
  assert.deepEqual([failure.diagnosis.code, failure.diagnosis.value], ["marker-letter", "X"]);
});

test("as the judge's Solution, it reports and still answers the example", async () => {
  const file = await wrap(solution("frame-grids.java", [" || has(x, y, 1)", ""]), "frame");
  const judge = "System.out.println(new Solution().solution(5, new int[][] {{4, 0, 0, 1}})[0][0])";
  const output = runJava(file, { judge });
  assert.match(output, /blockframe>>>\s+4\s*$/);
  assert.ok(output.length < 2000, output);
  // Consoles and chats rewrap what is copied from them.
  const { failure } = await judgeReport(output.replaceAll("\n", " \r\n  "));
  assert.equal(failure.diagnosis.code, "no-pillar-on-left-end");
  assert.deepEqual([failure.case.commands.length, failure.missing, failure.lastCommandDiffers], [3, [[0, 1, 0]], true]);
});

test("a crash has the user's own line", async () => {
  const { state, failure, call } = await check(
    solution("frame-grids.java", ["[n + 2][n + 2]", "[n + 1][n + 2]"]),
    "frame",
  );
  assert.deepEqual([state, failure.case.commands.length, call.crash.line], ["error", 1, 7]);
  assert.match(call.crash.detail, /ArrayIndexOutOfBounds/);
});

test("an endless loop that prints ends in a report", async () => {
  const { state, failure, call } = await check(solution("blocks-statics.java", ["letter != '.' && ", ""]), "blocks");
  assert.deepEqual([state, failure.case.board, call.prints.isCut], ["slow", ["AA", "AA"], true]);
});

test("a damaged report is refused", async () => {
  for (const text of ["", "All right", "<<<blockframe\neJyrVg==\nblockframe>>>", "<<<blockframe ✓ blockframe>>>"]) {
    await assert.rejects(judgeReport(text), ({ remark }) => remark.code === "bad-report");
  }
});

test("both text formats hold the same cases, with the engine's answers", async () => {
  await init();
  for (const puzzle of ["blocks", "frame"]) {
    const cases = (await casesAsText(puzzle, 0, "jsonl"))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const words = cases.map(({ m, n, board, build_frame: commands, answer }) => {
      assert.deepEqual(answer, board ? solveBlocks(board) : solveFrame(n, commands));
      return board ? [m, n, board, answer] : [n, commands.length, commands, answer.length, answer];
    });
    assert.ok(cases.length > 300);
    assert.deepEqual(
      (await casesAsText(puzzle, 0, "txt")).trim().split(/\s+/),
      [cases.length, words].flat(4).map(String),
    );
  }
});
