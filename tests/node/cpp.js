// clang and the compiled programs in Node, without the sandbox.
import fs from "node:fs";
import zlib from "node:zlib";
import * as llvm from "@yowasp/clang";
import { cached, precompiledHeader } from "../../build/runtimes.js";
import { Compiler } from "../../www/checker/cpp/compiler.js";
import { loadProgram } from "../../www/checker/cpp/program.js";
import { Printer } from "../../www/checker/sandbox/printer.js";

const header = (name) => [name, fs.readFileSync(new URL(`../../www/checker/cpp/${name}`, import.meta.url), "utf8")];

await llvm.runLLVM(null, {}, { fetchProgress() {} });
const compiler = new Compiler(llvm, {
  ...Object.fromEntries(["prelude.hpp", "driver.hpp", "recorder.hpp"].map(header)),
  "prelude.pch": zlib.gunzipSync(fs.readFileSync(await cached(precompiledHeader()))),
});

const argumentsOf = ({ board, n, commands }) => (board ? [board.length, board[0].length, board] : [n, commands]);

/** `call` takes a case. So do `record`, which gives a call with its `trace`, and `locate`, which gives one with lines. */
export async function loadCpp(code, puzzle) {
  const { program, unit } = await compiler.build(code, puzzle);
  const printer = new Printer();
  const loaded = await loadProgram({ program }, printer, () => {});
  let building;
  const recording = () => {
    building ??= compiler.buildRecording(unit);
    return building;
  };
  return {
    notes: unit.notes,
    call: (aCase) => loaded.call(argumentsOf(aCase)),
    locate: async (aCase) => loaded.locate(argumentsOf(aCase), await recording()),
    async record(aCase) {
      const chunks = [];
      const build = await recording();
      printer.start(() => {});
      return { ...loaded.record(argumentsOf(aCase), (chunk) => chunks.push(chunk), build), trace: chunks.join("") };
    },
  };
}
