// The sandbox can fetch nothing, so the page hands over a runtime's files and they are served from memory.

/** @import { RuntimeFiles } from "../types.js" */

/** An address that only has to parse. Nothing is ever requested from it. */
export const HOME = "https://runtime.invalid/";

/**
 * @param {RuntimeFiles} files
 * @param {string} name
 */
export function openFile(files, name) {
  const gzipped = new Response(files[name]).body;
  const headers = { "content-type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" };
  return new Response(gzipped?.pipeThrough(new DecompressionStream("gzip")), { headers });
}

/**
 * Answers the runtime's own `fetch` calls.
 * @param {RuntimeFiles} files
 */
export function serveFiles(files) {
  self.fetch = async (address) => {
    const name = `${address}`.replace(HOME, "");
    if (!Object.hasOwn(files, name)) throw new TypeError("There is no network here.");
    return openFile(files, name);
  };
}

/**
 * @param {RuntimeFiles} files
 * @param {string} name
 */
export async function importFile(files, name) {
  // A module finds its files relative to its own address, which a data: address does not allow.
  const source = (await openFile(files, name).text()).replaceAll("import.meta.url", JSON.stringify(HOME));
  // WebKit imports no blob: address where there is no origin.
  return import(/* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
}
