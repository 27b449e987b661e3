import initEngine from "../generated/engine.js";
import bytes from "../generated/engine-bytes.js";
import { inlinedModule } from "./inlined.js";
import { problem } from "./problem.js";

/** @type {Promise<void> | undefined} */
let loading;
let loaded = false;

/** Starts the one wasm instance that every solver and player shares. */
export function init() {
  loading ??= initEngine({ module_or_path: inlinedModule(bytes) }).then(
    () => {
      loaded = true;
    },
    (cause) => {
      throw Object.assign(problem("no-wasm"), { cause });
    },
  );
  return loading;
}

export function needEngine() {
  if (!loaded) throw problem("not-ready");
}
