// Runs the compiled program. Each case gets a new instance, and so fresh globals.
import { ConsoleStdout, Fd, WASI } from "@bjorn3/browser_wasi_shim";
import { Obstacle } from "../obstacle.js";
import { toAnswer } from "../sandbox/answer.js";
import { serve } from "../sandbox/serve.js";

/** @import { Printer } from "../sandbox/printer.js" */

class NoInput extends Fd {
  /** @returns {never} */
  fd_read() {
    throw new Obstacle({ code: "reads-input" });
  }
}

/**
 * The arguments as the numbers that driver.hpp takes.
 * @param {any[]} args
 * @returns {number[]}
 */
const flatten = ([first, second, board]) =>
  board ? [first, second, ...new TextEncoder().encode(board.join(""))] : [first, second.length, ...second.flat()];

/**
 * @param {unknown} error
 * @param {string} complaint The last thing written to stderr, where the C++ library explains why it aborts.
 * @returns {import("../types.js").Call}
 */
function explain(error, complaint) {
  if (error instanceof Obstacle) return { obstacle: error.remark };
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const addresses = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, address]) => Number(address));
  const reason = complaint.match(/assertion .* failed: (.*)|(\w+ was thrown.*|Assertion failed.*)/);
  return { crash: { detail: reason?.[1] ?? reason?.[2] ?? `${error}`, addresses } };
}

/**
 * @param {WebAssembly.Module} module
 * @param {unknown[]} args
 * @param {Printer} printer
 * @returns {import("../types.js").Call}
 */
function call(module, args, printer) {
  const decoder = new TextDecoder();
  let complaint = "";
  const stdout = new ConsoleStdout((bytes) => printer.isFull || printer.write(decoder.decode(bytes, { stream: true })));
  const stderr = new ConsoleStdout((bytes) => {
    complaint = (complaint + decoder.decode(bytes)).slice(-600);
    stdout.write(bytes);
  });
  const wasi = new WASI([], [], [new NoInput(), stdout, stderr], { debug: false });
  const input = flatten(args).values();
  /** @type {any[][]} The lists being filled, innermost last. */
  const lists = [[]];
  const blockframe = {
    take: () => input.next().value,
    give: (/** @type {number} */ number) => lists.at(-1)?.push(number),
    open_list: () => lists.push([]),
    close_list: () => lists.at(-2)?.push(lists.pop()),
  };
  try {
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, blockframe });
    const status = wasi.start(/** @type {any} */ (instance));
    const [value] = lists[0];
    if (value === undefined) return { crash: { detail: `exit(${status})` } };
    return { answer: toAnswer(value, () => JSON.stringify(value)) };
  } catch (error) {
    return explain(error, complaint);
  }
}

serve(async ({ program }, printer, started) => {
  // The user's own line can lie under many frames of the library.
  Error.stackTraceLimit = 40;
  const module = await WebAssembly.compile(program);
  started();
  return { notes: [], call: (args) => call(module, args, printer) };
});
