// Errors that arise on the JavaScript side. They have the shape of Rust's.

/** @typedef {{ code: string, message: string, values: string[] }} Message An error or a note. */
/** @typedef {Error & Message & { line?: number, column?: number, start?: number, end?: number }} Problem */

const ENGLISH = {
  "no-wasm":
    "WebAssembly could not start. It needs a recent browser, and 'wasm-unsafe-eval' in any Content-Security-Policy.",
  "not-ready": "Call `await init()` first.",
  freed: "This solver has been freed.",
  "bad-argument": "{0} must be {1}.",
  "bad-method": "“{0}” is not a method for this puzzle. Its methods are {1}.",
};

/**
 * Puts values in the places `{0}`, `{1}`… of a sentence.
 * @param {string} sentence
 * @param {readonly unknown[]} values
 */
export const fill = (sentence, values) => sentence.replace(/\{(\d)\}/g, (_, index) => `${values[index]}`);

/**
 * @param {keyof typeof ENGLISH} code
 * @param {...string} values
 * @returns {Problem}
 */
export const problem = (code, ...values) => Object.assign(new Error(fill(ENGLISH[code], values)), { code, values });
