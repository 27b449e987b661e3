// Compiles and runs a generated Solution.java.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { wrapJava } from "../../www/checker/java/wrap.js";

const harness = fs.readFileSync(new URL("../../www/checker/java/Harness.java", import.meta.url), "utf8");

export const wrap = async (code, puzzle) => (await wrapJava(harness, { code, puzzle, seed: 0 })).text;

/** What it prints: from its own `main`, straight from source, or called by the statement `judge`. */
export function runJava(text, { fromSource, judge } = {}) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "blockframe-java-"));
  const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
  try {
    fs.writeFileSync(path.join(cwd, "Solution.java"), text);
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
