// The worker's side of the sandbox, shared by all languages.
import { Obstacle, remarkOf } from "../obstacle.js";
import { Printer } from "./printer.js";

/** @import { Case, Program } from "../types.js" */

/** A crash settles that the code fails, and can be slow to repeat. The cases after it get only this many milliseconds. */
const AFTER_A_CRASH = 1500;

/**
 * Answers the page's messages. A failure goes back as `{ obstacle }`.
 * The last reply to a message has `isLast`, unless the worker is unfit for another.
 * @param {(message: any, reply: (message: object) => void) => unknown} handle
 */
export function listen(handle) {
  self.onmessage = ({ ports: [port] }) => {
    self.onmessage = null;
    const reply = port.postMessage.bind(port);
    port.onmessage = async ({ data }) => {
      try {
        await handle(data, reply);
      } catch (error) {
        reply({ obstacle: remarkOf(error), isLast: error instanceof Obstacle });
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
 * Loads a program from the first message, then calls it on each later message's cases until their budget is spent.
 * @param {(setup: any, printer: Printer, started: () => void) => Program | Promise<Program>} load
 *   It calls `started` when the runtime is up, just before any of the user's code runs.
 */
export function serve(load) {
  const now = performance.now.bind(performance);
  const printer = new Printer();
  /** @type {Program} */
  let program;
  listen(async ({ setup, cases, budget }, reply) => {
    if (setup) {
      printer.start(() => {});
      program = await load(setup, printer, () => reply({ started: true }));
      return reply({ notes: program.notes, isLast: true });
    }
    let deadline = now() + budget;
    for (const aCase of cases) {
      printer.start((prints) => reply({ prints }));
      const call = program.call(argumentsOf(aCase));
      if (call.crash) deadline = Math.min(deadline, now() + AFTER_A_CRASH);
      const isLast = aCase === cases.at(-1) || now() > deadline || Boolean(call.obstacle);
      reply({ call: { ...call, prints: printer.finish() }, isLast });
      if (isLast) return;
    }
  });
}
