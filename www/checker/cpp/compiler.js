// Builds pasted C++ with clang: once as it is, and on demand once more with the recorder in it.
import { Obstacle } from "../obstacle.js";
import { readLog } from "./diagnostics.js";
import { LANGUAGE_FLAGS } from "./flags.js";
import { instrument } from "./instrument.js";
import { callOf, declarationsOf, guardReturns, unitOf } from "./unit.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { Build, Problem, Puzzle } from "../types.js" */
/** @import { Unit } from "./unit.js" */

const FLAGS = [
  ...LANGUAGE_FLAGS,
  // It was made at another time, and is also to serve without optimization.
  ...["-include-pch", "prelude.pch", "-Xclang", "-fno-validate-pch"],
  ...["-Wno-everything", "-Wreturn-type", "-fno-caret-diagnostics", "-fno-color-diagnostics", "-ferror-limit=8"],
];

const LINK = [
  ...["-mexec-model=reactor", "-lwasi-emulated-process-clocks", "-o", "program"],
  `-Wl,--strip-all,--stack-first,-z,stack-size=${8 * 2 ** 20},--max-memory=${512 * 2 ** 20}`,
];

/** A solution takes a few megabytes. A huge global array, or the tree of a header outside the prelude, takes hundreds. */
const MOST_OUTPUT = 200e6;

/** Gathers what a program writes. */
function collector() {
  /** @type {Uint8Array[]} */
  const chunks = [];
  let length = 0;
  return {
    /** @param {Uint8Array | null} chunk */
    add(chunk) {
      length += chunk?.length ?? 0;
      if (length > MOST_OUTPUT) throw new Obstacle({ code: "out-of-memory" });
      if (chunk) chunks.push(chunk);
    },
    bytes() {
      const whole = new Uint8Array(length);
      let offset = 0;
      for (const chunk of chunks) {
        whole.set(chunk, offset);
        offset += chunk.length;
      }
      return whole;
    },
  };
}

/**
 * @param {Unit} unit
 * @param {Problem[]} problems
 */
function compileError({ headers }, problems) {
  const lacking = headers.find((header) => /^(ext|boost|tr1)\/|extc/.test(header));
  const needsExceptions = problems.every(({ message }) => message.includes("exceptions disabled"));
  const code = needsExceptions ? "no-exceptions" : lacking ? "no-module" : "compile";
  const detail = problems.map(({ line, column, message }) => `${line}:${column}: ${message}`).join("\n");
  const [{ line, column }] = problems;
  return new Obstacle({ code, values: lacking ? [lacking] : [], detail, line, column, problems });
}

export class Compiler {
  #llvm;
  #headers;

  /**
   * @param {typeof import("@yowasp/clang")} llvm
   * @param {Tree} headers prelude.hpp, prelude.pch, driver.hpp and recorder.hpp.
   */
  constructor(llvm, headers) {
    this.#llvm = llvm;
    this.#headers = headers;
  }

  /**
   * @param {string} code
   * @param {Puzzle} puzzle
   * @returns {Promise<{ program: Build, unit: Unit }>}
   */
  async build(code, puzzle) {
    let unit = unitOf(code, puzzle);
    let built = unit.entry && (await this.#make(unit));
    if (!built?.program) {
      // Some code needs the global scope, and there, with nothing after it, an unclosed brace is told best.
      unit = { ...unit, isEnclosed: false };
      const alone = await this.#compile(unit, declarationsOf(unit).trimEnd(), ["-fsyntax-only"]);
      // But there the code's names may clash with headers that it never included.
      const own = alone.errors.filter(({ message }) => !/is ambiguous|as different kind of symbol/.test(message));
      const clashes = own.length < alone.errors.length;
      const errors = clashes && built?.errors.length ? built.errors : own;
      if (errors.length > 0) throw compileError(unit, errors);
      if (!built) throw new Obstacle({ code: `no-solution-${puzzle}` });
      if (!clashes) built = await this.#make(unit);
    }
    const ends = built.warnings.filter(({ message }) => message.includes("does not return a value"));
    // A template is warned of once for each of its uses.
    const guarded = guardReturns(unit, [...new Map(ends.map((end) => [`${end.line}:${end.column}`, end])).values()]);
    if (guarded.code !== unit.code) built = await this.#make(guarded);
    if (built.program) return { program: built.program, unit: guarded };
    if (built.errors.length > 0) throw compileError(unit, built.errors);
    const detail = built.elsewhere.join("\n");
    throw new Obstacle({ code: built.isCallAtFault ? `bad-signature-${puzzle}` : "compile", detail });
  }

  /**
   * Undefined if the recorder cannot be worked into this code.
   * @param {Unit} unit One that was built.
   */
  async buildRecording(unit) {
    const source = declarationsOf(unit);
    try {
      const { output } = await this.#compile(unit, source, [
        "-fsyntax-only",
        "-Xclang",
        "-ast-dump=json",
        "-DBLOCKFRAME_TREE_ONLY",
      ]);
      const { code, appendix } = instrument(unit, source, JSON.parse(new TextDecoder().decode(output)));
      const recording = `#include "recorder.hpp"\n${declarationsOf({ ...unit, code }, appendix)}${callOf(unit)}`;
      // The recorder reads private fields, and variables that have no value yet.
      const flags = ["-O0", "-fno-access-control", "-ftrivial-auto-var-init=zero"];
      return (await this.#make(unit, recording, flags)).program;
    } catch (error) {
      if (error instanceof Obstacle) return undefined;
      throw error;
    }
  }

  /**
   * @param {Unit} unit
   * @param {string} [source]
   * @param {string[]} [flags]
   * @returns {Promise<ReturnType<typeof readLog> & { program?: Build }>}
   */
  async #make(unit, source = declarationsOf(unit) + callOf(unit), flags = ["-O1"]) {
    // An object file spells out every zero of a global array, and a file here is copied whole at each write.
    const { output, ...messages } = await this.#compile(unit, source, [...flags, "-c", "-o", "-"]);
    if (!output) return messages;
    const { made, log } = await this.#run(["unit.o", ...LINK], { "unit.o": output });
    if (made) return { ...messages, program: /** @type {Build} */ (made.program) };
    const undefinedNames = log.match(/undefined symbol: .*/g)?.join("\n");
    throw new Obstacle({ code: "compile", detail: (undefinedNames ?? log).replaceAll("pasted::", "") });
  }

  /**
   * @param {Unit} unit
   * @param {string} source
   * @param {string[]} flags
   */
  async #compile({ code }, source, flags) {
    const { output, log } = await this.#run([...FLAGS, "unit.cpp", ...flags], { ...this.#headers, "unit.cpp": source });
    return { output, ...readLog(log, code) };
  }

  /**
   * A run that fails has only a log.
   * @param {string[]} args
   * @param {Tree} files
   */
  async #run(args, files) {
    const [stdout, stderr] = [collector(), collector()];
    /** @type {Tree | undefined} */
    let made;
    try {
      const options = { stdout: stdout.add, stderr: stderr.add, decodeASCII: false };
      made = await this.#llvm.commands["clang++"](args, files, options);
    } catch (error) {
      if (!(error instanceof this.#llvm.Exit)) throw error;
    }
    return { made, output: made && stdout.bytes(), log: new TextDecoder().decode(stderr.bytes()) };
  }
}
