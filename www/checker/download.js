// The files of the Python and C++ runtimes, which build/runtimes.js puts beside the page.
import { Obstacle } from "./obstacle.js";

/** @typedef {{ name: string, address: string, bytes: number }} Entry */

/** @param {string} address */
const inRuntimes = (address) => new URL(`runtimes/${address}`, document.baseURI);

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {Entry[]} entries */
const totalBytes = (entries) => entries.reduce((sum, { bytes }) => sum + bytes, 0);

/**
 * @param {string} language
 * @param {AbortSignal} [signal]
 * @returns {Promise<Entry[] | undefined>}
 */
async function entriesOf(language, signal) {
  const response = await fetch(inRuntimes("index.json"), { signal });
  // Some hosts answer a missing file with their front page.
  return (await response.json().catch(() => ({})))[language];
}

/**
 * The size of a runtime's download in megabytes; undefined if this site has none.
 * @param {string} language
 */
export async function runtimeSize(language) {
  const entries = await entriesOf(language);
  return entries && megabytes(totalBytes(entries));
}

/**
 * A runtime's files by name, still gzipped.
 * @param {"python" | "cpp"} language
 * @param {AbortSignal} signal
 * @param {import("./types.js").Progress} progress
 * @returns {Promise<import("./types.js").RuntimeFiles>}
 */
export async function download(language, signal, progress) {
  const absent = new Obstacle({ code: `no-${language}` });
  try {
    const entries = await entriesOf(language, signal);
    if (!entries) throw absent;
    const total = totalBytes(entries);
    let done = 0;
    const files = entries.map(async ({ name, address, bytes }) => {
      const response = await fetch(inRuntimes(address), { signal });
      if (response.status === 404) throw absent;
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      const counter = new TransformStream({
        transform(chunk, controller) {
          done += chunk.length;
          progress({ code: "downloading", values: [megabytes(done), megabytes(total)] }, done / total);
          controller.enqueue(chunk);
        },
      });
      const file = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
      if (file.byteLength !== bytes) throw absent;
      return [name, file];
    });
    return Object.fromEntries(await Promise.all(files));
  } catch (error) {
    signal.throwIfAborted();
    throw error === absent ? absent : new Obstacle({ code: "download-failed", detail: `${error}` });
  }
}
