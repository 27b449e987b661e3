// Code on its way from the main page to the checker, in the same tab. Code never goes into an address.
import { recall, remember } from "./storage.js";

const KEY = "handover";

/** Tells whether it could: storage may be blocked. @param {string} code */
export const handOver = (code) => remember(KEY, code, "sessionStorage");

/** The code that was handed over, once. @returns {string | undefined} */
export function takeHandover() {
  const code = recall(KEY, "sessionStorage");
  remember(KEY, undefined, "sessionStorage");
  return typeof code === "string" ? code : undefined;
}
