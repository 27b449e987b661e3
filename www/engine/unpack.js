/**
 * The bytes of a wasm module that the build inlined as gzip in base64.
 * @param {string} packed
 */
export async function unpack(packed) {
  const gzipped = new Blob([Uint8Array.from(atob(packed), (character) => character.charCodeAt(0))]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
