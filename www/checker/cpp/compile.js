// Turns pasted C++ into a WebAssembly program, with clang in a sandbox of its own.
import { download } from "../download.js";
import { Obstacle } from "../obstacle.js";
import { Sandbox } from "../sandbox/sandbox.js";
import clangWorker from "./clang.js?worker&url";
import worker from "./worker.js?worker&url";

const COMPILE_LIMIT = 240_000;
const LOCATE_LIMIT = 30_000;

/**
 * @param {string} code
 * @param {import("../types.js").Puzzle} puzzle
 * @param {AbortSignal} signal
 * @param {import("../types.js").Progress} progress
 * @returns {Promise<import("../types.js").Runtime>}
 */
export async function compile(code, puzzle, signal, progress) {
  const files = await download("cpp", signal, progress);
  progress({ code: "compiling" });
  const clang = await Sandbox.open(clangWorker, signal);
  try {
    clang.send({ type: "compile", files, code, puzzle });
    const reply = await clang.receive(COMPILE_LIMIT, signal);
    if (reply?.type !== "compiled") throw new Obstacle({ code: "no-start" });
    return {
      worker,
      setup: { program: reply.program },
      notes: reply.notes,
      async locate({ addresses = [] }, signal) {
        clang.send({ type: "locate", addresses });
        const reply = await clang.receive(LOCATE_LIMIT, signal);
        return reply?.type === "located" ? reply.line : undefined;
      },
      close: () => clang.release(),
    };
  } catch (error) {
    clang.release();
    throw error;
  }
}
