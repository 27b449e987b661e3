// Compiles and runs a generated Solution.java.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { wrapJava } from "../../www/checker/java/wrap.js";

/** Lifts the time budgets, so that a busy machine finds what an idle one does. */
const unhurried = (java) => java.replace(/(FOR_CASES|FOR_SHRINKING|FOR_A_RECORDING|MOST_MILLIS) = \d+/g, "$1 = 60000");

const folder = new URL("../../www/checker/java/", import.meta.url);
const sources = Object.fromEntries(
  fs.readdirSync(folder).map((name) => [`./${name}`, unhurried(fs.readFileSync(new URL(name, folder), "utf8"))]),
);

export const wrap = async (code, puzzle, cases) => (await wrapJava(sources, { code, puzzle, seed: 0, cases })).text;

/** Short runs are quicker without the optimising compiler. */
const QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

/** What it prints: from its own `main`, straight from source, or called by the statement `judge`. */
export function runJava(text, { fromSource, judge } = {}) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "blockframe-java-"));
  const env = { ...process.env, JAVA_TOOL_OPTIONS: QUICK_START };
  const run = (program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  try {
    fs.writeFileSync(path.join(cwd, "Solution.java"), unhurried(text));
    if (fromSource) return run("java", "Solution.java");
    fs.writeFileSync(
      path.join(cwd, "Judge.java"),
      `class Judge { public static void main(String[] a) { ${judge ?? ""}; } }`,
    );
    run("javac", "--release", "8", "-encoding", "ascii", "Solution.java", "Judge.java");
    return run("java", "-cp", ".", judge ? "Judge" : "Solution");
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}
