// Text as compressed letters and digits, which no Markdown or chat app rewrites.

const DIGITS = "abcdefghijklmnopqrstuvwxyz234567";

/**
 * Cuts a sequence of `from`-bit values into `to`-bit ones, and drops the bits that are left over.
 * @param {number[]} values
 * @param {number} from
 * @param {number} to
 */
function regroup(values, from, to) {
  const groups = [];
  let [held, bits] = [0, 0];
  for (const value of values) {
    held = (held << from) | value;
    for (bits += from; bits >= to; bits -= to) groups.push((held >> (bits - to)) & ((1 << to) - 1));
  }
  return groups;
}

/** zlib, as early Node 20 has no "deflate-raw", in base 32. @param {string} text */
export async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const digits = regroup([...bytes, 0], 8, 5).slice(0, Math.ceil((bytes.length * 8) / 5));
  return digits.map((digit) => DIGITS[digit]).join("");
}

/**
 * The text again, or `undefined` as soon as it passes `limit` characters. Rejects if it is damaged.
 * @param {string} packed
 * @param {number} limit
 */
export async function unpack(packed, limit) {
  const digits = Array.from(packed, (digit) => DIGITS.indexOf(digit));
  const bytes = Uint8Array.from(regroup(digits, 5, 8));
  let offset = 0;
  // Fed in small pieces, as one piece is expanded whole, to as much as a thousand times its size.
  const pieces = new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(offset, offset + 1024));
      offset += 1024;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += decoder.decode(part.value);
    if (text.length > limit) return reader.cancel();
  }
  return text;
}
