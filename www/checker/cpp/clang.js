// The worker that runs clang: first to compile, later to find the line of a crash.
import { Obstacle } from "../obstacle.js";
import { importFile, serveFiles } from "../sandbox/files.js";
import { listen } from "../sandbox/serve.js";
import driver from "./driver.hpp?raw";
import { ALL_HEADERS, FILE, mend, translationUnit } from "./unit.js";

const FLAGS = [
  ...["-O1", "-gline-tables-only", "-w", "-fno-exceptions", "-fno-color-diagnostics", "-ferror-limit=8", "-I."],
  // g++ lets these pass.
  ...["-Wno-c++11-narrowing", "-Wno-register", "-fno-strict-return", "-fwrapv", "-fno-strict-aliasing"],
  // An endless loop without side effects would otherwise be optimized away.
  "-fno-finite-loops",
  // WebAssembly has no segmentation fault, so an index past a vector's end would go unnoticed.
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  ...["-fexperimental-library", "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE"],
  `-Wl,--stack-first,-z,stack-size=${8 * 2 ** 20},--max-memory=${512 * 2 ** 20}`,
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks"],
];

/** @type {typeof import("@yowasp/clang")} */
let llvm;
/** @type {Uint8Array} */
let program;

/**
 * Runs one of LLVM's tools, and collects what it prints.
 * @param {import("@yowasp/clang").Command} tool
 * @param {string[]} args
 * @param {import("@yowasp/clang").Tree} files
 */
async function run(tool, args, files) {
  const decoder = new TextDecoder();
  let log = "";
  /** @param {Uint8Array | null} bytes */
  const collect = (bytes) => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await tool(args, files, { stdout: collect, stderr: collect, fetchProgress() {} });
    return { made, log };
  } catch (error) {
    if (error instanceof llvm.Exit) return { log };
    throw error;
  }
}

/** @param {string} log */
function compileError(log) {
  const line = Number(log.match(`${FILE}:(\\d+):\\d+: (?:fatal )?error`)?.[1] ?? log.match(`${FILE}:(\\d+)`)?.[1]);
  const header = log.match(/'([^']+)' file not found/)?.[1];
  const remark = { line: line || undefined, detail: log.trim().split("\n").slice(0, 12).join("\n").slice(0, 2000) };
  if (header) return new Obstacle({ ...remark, code: "no-module", values: [header] });
  return new Obstacle({ ...remark, code: /exceptions disabled/.test(log) ? "no-exceptions" : "compile" });
}

/**
 * @param {string} code
 * @param {import("../types.js").Puzzle} puzzle
 */
async function build(code, puzzle) {
  /** @type {import("./unit.js").Attempt | undefined} */
  let attempt = { code, isLenient: false };
  let log = "";
  for (let tries = 0; attempt && tries < 3; tries++) {
    const { source, notes } = translationUnit(attempt, puzzle);
    const files = { "unit.cpp": driver + source, bits: { "stdc++.h": ALL_HEADERS } };
    const standard = attempt.isLenient ? "-std=gnu++20" : "-std=gnu++17";
    const result = await run(llvm.commands["clang++"], [standard, ...FLAGS, "unit.cpp", "-o", "program"], files);
    if (result.made) {
      program = /** @type {Uint8Array} */ (result.made.program);
      return { program, notes };
    }
    log = result.log;
    attempt = mend(attempt, log);
  }
  throw compileError(log);
}

/** Where the code section's contents start. A stack trace counts from the file's start, and DWARF from there. */
function codeOffset() {
  const CODE_SECTION = 10;
  for (let at = 8; at < program.length; ) {
    const id = program[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = program[at] > 127;
      size += (program[at++] & 127) * 2 ** shift;
    }
    if (id === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}

/** @param {number[]} addresses Innermost first. */
async function locate(addresses) {
  const offsets = addresses.map((address) => `0x${(address - codeOffset()).toString(16)}`);
  const { log } = await run(llvm.runLLVM, ["symbolizer", "--obj=program", ...offsets], { program });
  return { line: Number(log.match(`${FILE}:([1-9]\\d*)`)?.[1]) || undefined };
}

listen(async (/** @type {import("../sandbox/messages.js").ClangRequest} */ request, reply) => {
  if (request.type === "locate") return reply({ type: "located", ...(await locate(request.addresses)), isLast: true });
  if (!llvm) {
    serveFiles(request.files);
    llvm = await importFile(request.files, "bundle.js");
  }
  reply({ type: "compiled", ...(await build(request.code, request.puzzle)), isLast: true });
});
