import { inlinedModule } from "../viewer/engine/inlined.js";
import initChecker from "./generated/check.js";
import bytes from "./generated/check-bytes.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Starts the checker's wasm, a module apart from the player's so that embeds do not carry it. */
export function loadChecker() {
  loading ??= initChecker({ module_or_path: inlinedModule(bytes) });
  return loading;
}
