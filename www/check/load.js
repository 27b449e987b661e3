import { unpack } from "../engine/unpack.js";
import initChecker from "../generated/check.js";
import packed from "../generated/check-bytes.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Starts the checker's wasm, a module apart from the player's so that embeds do not carry it. */
export function loadChecker() {
  loading ??= initChecker({ module_or_path: unpack(packed) });
  return loading;
}
