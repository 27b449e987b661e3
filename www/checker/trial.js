// A case and a call, in the forms that Rust and the page match them up by.

/** @import { Call, Case, Outcome } from "./types.js" */

/** @type {(call: Call) => Outcome} */
export const outcomeOf = ({ answer, crash }) =>
  answer !== undefined ? { returned: answer } : crash ? "failed" : "unfinished";

/** @type {(aCase: Case) => string} */
export const keyOf = (aCase) => JSON.stringify(aCase.puzzle === "blocks" ? aCase.board : [aCase.n, aCase.commands]);
