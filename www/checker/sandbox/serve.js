// The worker's side of the sandbox, shared by all languages.
import { Obstacle, remarkOf } from "../obstacle.js";
import { Printer } from "./printer.js";

/** @import { Case, Program } from "../types.js" */
/** @import { Reply, Request, RunRequest } from "./messages.js" */

/** A crash settles that the code fails, and can be slow to repeat. The cases after it get only this many milliseconds. */
const AFTER_A_CRASH = 1500;

/**
 * Answers the page's requests. What `handle` throws goes back as a refusal.
 * @template {Request} Kind
 * @param {(request: Kind, reply: (message: Reply) => void) => unknown} handle
 */
export function listen(handle) {
  self.onmessage = ({ ports: [port] }) => {
    self.onmessage = null;
    /** @type {(message: Reply) => void} */
    const reply = port.postMessage.bind(port);
    port.onmessage = async ({ data }) => {
      try {
        await handle(data, reply);
      } catch (error) {
        reply({ type: "refused", obstacle: remarkOf(error), isLast: error instanceof Obstacle });
      }
    };
  };
}

/**
 * The arguments as the judge passes them.
 * @param {Case} aCase
 */
const argumentsOf = (aCase) =>
  aCase.puzzle === "blocks" ? [aCase.board.length, aCase.board[0].length, aCase.board] : [aCase.n, aCase.commands];

/**
 * Loads a program, and calls it on the cases that come.
 * @param {(setup: any, printer: Printer, started: () => void) => Program | Promise<Program>} load
 *   It calls `started` when the runtime is up, just before any of the user's code runs.
 */
export function serve(load) {
  const now = performance.now.bind(performance);
  const printer = new Printer();
  /** @type {Program} */
  let program;
  /** @type {(request: RunRequest, reply: (message: Reply) => void) => Promise<void>} */
  const handle = async (request, reply) => {
    if (request.type === "load") {
      printer.start(() => {});
      program = await load(request.setup, printer, () => reply({ type: "started" }));
      return reply({ type: "loaded", notes: program.notes, isLast: true });
    }
    if (request.type !== "call") {
      printer.start((prints) => reply({ type: "printed", prints }));
      const args = argumentsOf(request.case);
      const call =
        request.type === "record"
          ? program.record?.(args, (chunk) => reply({ type: "recorded", chunk }))
          : program.locate?.(args);
      return reply({ type: "called", call: { ...call, prints: printer.finish() }, isLast: true });
    }
    let deadline = now() + request.budget;
    for (const aCase of request.cases) {
      printer.start((prints) => reply({ type: "printed", prints }));
      const call = program.call(argumentsOf(aCase), request.limit);
      if (call.crash) deadline = Math.min(deadline, now() + AFTER_A_CRASH);
      const hasEnded = call.answer !== undefined || call.crash;
      const isLast = aCase === request.cases.at(-1) || now() > deadline || !hasEnded;
      reply({ type: "called", call: { ...call, prints: printer.finish() }, isLast });
      if (isLast) return;
    }
  };
  listen(handle);
}
