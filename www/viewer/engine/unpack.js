// The one-file script holds its wasm as LZMA, which is a seventh smaller than gzip.
// The LZMA decoders on npm would take back half of that gain or more, so this is a small one, for the build's own output.

/** Each probability is out of 2048, and starts at even odds. @param {number} count */
const model = (count) => new Uint16Array(count).fill(1024);

/**
 * Decodes a `.lzma` file whose header states its length.
 * @param {Uint8Array} input
 */
export function unpack(input) {
  const header = new DataView(input.buffer);
  const output = new Uint8Array(header.getUint32(5, true));
  const contextBits = input[0] % 9;
  const alignment = 1 << (input[0] / 45);
  let [code, range, next] = [header.getUint32(14), 2 ** 32 - 1, 18];

  function refill() {
    if (range >= 2 ** 24) return;
    range *= 256;
    code = code * 256 + input[next++];
  }

  /** @type {(odds: Uint16Array, index: number) => number} */
  function bit(odds, index) {
    const bound = (range >>> 11) * odds[index];
    const isOne = code >= bound;
    odds[index] += isOne ? -(odds[index] >> 5) : (2048 - odds[index]) >> 5;
    code -= isOne ? bound : 0;
    range = isOne ? range - bound : bound;
    refill();
    return Number(isOne);
  }

  /** @type {(odds: Uint16Array, root: number, bits: number, lowFirst?: boolean) => number} */
  function tree(odds, root, bits, lowFirst) {
    let [node, reversed] = [1, 0];
    for (let index = 0; index < bits; index++) {
      node = 2 * node + bit(odds, root + node);
      reversed |= (node & 1) << index;
    }
    return lowFirst ? reversed : node - (1 << bits);
  }

  /** @type {(odds: Uint16Array, phase: number) => number} */
  function matchLength(odds, phase) {
    if (!bit(odds, 0)) return tree(odds, 2 + phase * 8, 3);
    return bit(odds, 1) ? 16 + tree(odds, 258, 8) : 8 + tree(odds, 130 + phase * 8, 3);
  }

  const [kinds, slots, tails, lowBits, lengths, repeatLengths] = Array.from({ length: 6 }, () => model(514));
  const literals = model(0x300 << contextBits);

  /** @param {number} length */
  function distance(length) {
    const slot = tree(slots, Math.min(length, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let value = (2 | (slot & 1)) << bits;
    if (slot < 14) return value + tree(tails, value - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) {
      range >>>= 1;
      if (code >= range) [code, value] = [code - range, value + (1 << place)];
      refill();
    }
    return value + tree(lowBits, 0, 4, true);
  }

  /** @type {(previous: number, predicted: number | undefined) => number} */
  function literal(previous, predicted) {
    const root = 0x300 * (previous >> (8 - contextBits));
    let node = 1;
    // After a match, the byte that would have come next is a hint for as long as the bits agree.
    for (let place = 7; place >= 0; place--) {
      const hint = predicted !== undefined && (predicted + 256) >> (place + 1) === node;
      node = 2 * node + bit(literals, root + node + (hint ? 256 << ((Number(predicted) >> place) & 1) : 0));
    }
    return node;
  }

  /** The last four distances, less one. */
  const recent = [0, 0, 0, 0];
  let state = 0;
  for (let at = 0; at < output.length; ) {
    const phase = at % alignment;
    const afterLiteral = state < 7;
    if (!bit(kinds, state * 16 + phase)) {
      output[at] = literal(at && output[at - 1], afterLiteral ? undefined : output[at - recent[0] - 1]);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = -1;
    if (bit(kinds, 400 + state)) {
      const which = bit(kinds, 412 + state) && (bit(kinds, 424 + state) ? 2 + bit(kinds, 436 + state) : 1);
      recent.unshift(...recent.splice(which, 1));
      if (which || bit(kinds, 192 + state * 16 + phase)) length = matchLength(repeatLengths, phase);
      state = afterLiteral ? (length < 0 ? 9 : 8) : 11;
    } else {
      length = matchLength(lengths, phase);
      recent.pop();
      recent.unshift(distance(length));
      state = afterLiteral ? 7 : 10;
    }
    for (const end = at + length + 2; at < end; at++) output[at] = output[at - recent[0] - 1];
  }
  return output;
}
