// Compiles the crate into www/viewer/generated: for each module its bindings, their types, and its bytes as text.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { compress } from "lzma1";
import { WASM_TARGET } from "./setup.js";
import { ROOT, run } from "./shell.js";

const BINDGEN = path.join(ROOT, "build/bindgen/src");
const GENERATED = path.join(ROOT, "www/viewer/generated");
const TARGET = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

const RESHAPE = ["--flatten", "--rereloop", "-Oz"];
const MODULES = {
  engine: { feature: "wasm-engine", profile: "wasm", squeeze: ["-O3"] },
  // Stands in for `engine` in the one-file script.
  small: {
    feature: "wasm-engine",
    profile: "wasm-small",
    squeeze: [
      ["--low-memory-unused", "--zero-filled-memory"],
      // Similar code, kept apart and side by side, packs smaller than merged code does.
      ["--one-caller-inline-max-function-size=0", "--skip-pass=merge-similar-functions"],
      ["-Oz", ...RESHAPE, "--gufa", "-Oz", ...RESHAPE, "-Oz", "--reorder-functions-by-name"],
    ].flat(),
  },
  check: { feature: "wasm-check", profile: "wasm", squeeze: ["-Os"] },
};

/**
 * A module whose default export gives `bytes` back. Packing saves download and costs start-up time.
 * @param {Uint8Array} bytes
 * @param {boolean} packed
 */
function inline(bytes, packed) {
  const decoded = `fromBase64("${Buffer.from(packed ? compress(bytes, 9) : bytes).toString("base64")}")`;
  return `import { fromBase64 } from "../engine/base64.js";
${packed ? 'import { unpack } from "../engine/unpack.js";' : ""}
export default () => ${packed ? `unpack(${decoded})` : decoded};
`;
}

/** @param {keyof typeof MODULES} name */
export function buildWasm(name) {
  const { feature, profile, squeeze } = MODULES[name];
  const cargo = ["rustc", "--lib", "--crate-type=cdylib", `--profile=${profile}`, `--target=${WASM_TARGET}`];
  run("cargo", [...cargo, "--locked", `--features=${feature}`], {
    env: { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128" },
  });
  const compiled = path.join(TARGET, WASM_TARGET, profile, "blockframe.wasm");
  const bindgen = fs.readdirSync(BINDGEN).map((file) => path.join(BINDGEN, file));
  const inputs = [compiled, import.meta.filename, ...bindgen];
  const hash = inputs.reduce((sum, file) => sum.update(fs.readFileSync(file)), createHash("sha256"));
  const stamp = `// ${hash.digest("hex")}\n`;
  const text = path.join(GENERATED, `${name}-bytes.js`);
  if (fs.existsSync(text) && fs.readFileSync(text, "utf8").startsWith(stamp)) return;

  run("cargo", ["run", "--quiet", "--locked", "--profile=tool", "--package=bindgen", "--", compiled, GENERATED, name]);
  const wasm = path.join(GENERATED, `${name}_bg.wasm`);
  run("wasm-opt", [wasm, ...squeeze, "--strip-debug", "--strip-producers", "--strip-target-features", "-o", wasm]);
  fs.writeFileSync(text, stamp + inline(fs.readFileSync(wasm), name === "small"));
}
