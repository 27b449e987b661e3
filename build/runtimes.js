// Puts the checker's Python and C++ runtimes into the site. They come from npm, and stay out of our own package.
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { fail, ROOT } from "./shell.js";

const CACHE = path.join(ROOT, "node_modules/.cache/blockframe");

const RUNTIMES = {
  python: {
    source: "pyodide",
    files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
  },
  cpp: {
    source: "@yowasp/clang",
    files: ["bundle.js", "llvm-resources.tar", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)].map(
      (file) => `gen/${file}`,
    ),
  },
};

/** BLOCKFRAME_RUNTIMES is a list such as `python,cpp`, or `none`. */
function chosenRuntimes() {
  const names = (process.env.BLOCKFRAME_RUNTIMES ?? "python,cpp").split(",").filter((name) => name && name !== "none");
  const unknown = names.find((name) => !Object.hasOwn(RUNTIMES, name));
  if (unknown) fail(`BLOCKFRAME_RUNTIMES names “${unknown}”, but takes python, cpp, both with a comma, or none.`);
  return Object.entries(RUNTIMES).filter(([name]) => names.includes(name));
}

/**
 * Gzips a file once for each version of its package. Hosts seldom compress such large files, and some refuse them.
 * @param {string} original
 * @param {string} packed
 */
function pack(original, packed) {
  if (fs.existsSync(packed)) return;
  fs.mkdirSync(path.dirname(packed), { recursive: true });
  // Renamed when whole, so that an interrupted build leaves no half file in the cache.
  fs.writeFileSync(`${packed}.part`, zlib.gzipSync(fs.readFileSync(original)));
  fs.renameSync(`${packed}.part`, packed);
}

/**
 * Writes `runtimes/` in `site`, with an index that tells the page what is there.
 * @param {string} site
 */
export function copyRuntimes(site) {
  const folder = path.join(site, "runtimes");
  fs.mkdirSync(folder, { recursive: true });
  const index = chosenRuntimes().map(([runtime, { source, files }]) => {
    const home = path.join(ROOT, "node_modules", source);
    const { version } = JSON.parse(fs.readFileSync(path.join(home, "package.json"), "utf8"));
    const entries = files.map((file) => {
      const name = path.basename(file);
      // Not `.gz`, which some servers unpack on the way and others do not.
      const address = `${runtime}-${version}/${name}.bin`;
      pack(path.join(home, file), path.join(CACHE, address));
      fs.cpSync(path.join(CACHE, address), path.join(folder, address));
      return { name, address, bytes: fs.statSync(path.join(folder, address)).size };
    });
    return [runtime, entries];
  });
  fs.writeFileSync(path.join(folder, "index.json"), JSON.stringify(Object.fromEntries(index)));
}
