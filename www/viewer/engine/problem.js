// Errors that arise on the JavaScript side. They have the shape of Rust's.
import { say } from "./words.js";

/** @typedef {{ code: string, message: string, values: string[] }} Message An error or a note. */
/** @typedef {Error & Message & { line?: number, column?: number, start?: number, end?: number }} Problem */

/**
 * @param {keyof typeof import("./words.js").WORDS.en.problems} code
 * @param {...string} values
 * @returns {Problem}
 */
export const problem = (code, ...values) =>
  Object.assign(new Error(say({ code, message: code, values }, "en")), { code, values });
