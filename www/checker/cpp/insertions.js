// Text to go into pasted C++ at the nodes of clang's tree. It only ever goes in front of a token, as the tree does not
// tell where a node ends that comes from a macro.
import { applyEdits } from "../syntax.js";
import { placeIn } from "./ast.js";

/** @import { Edit } from "../syntax.js" */
/** @import { Node } from "./ast.js" */

export class Insertions {
  #code;
  /** @type {Edit[]} */
  #edits = [];
  /** @type {Map<number, { index: number, line: number }>} Places in the code, by clang's offsets, which count bytes. */
  #places = new Map();
  /** @type {Set<number | undefined>} */
  #claimed = new Set();

  /**
   * @param {string} code
   * @param {string} source All that clang read, with `code` in it.
   */
  constructor(code, source) {
    this.#code = code;
    const encoder = new TextEncoder();
    let [offset, index, line] = [encoder.encode(source.slice(0, source.lastIndexOf(code))).length, 0, 1];
    for (const letter of code) {
      this.#places.set(offset, { index, line });
      offset += letter < "\x80" ? 1 : encoder.encode(letter).length;
      index += letter.length;
      if (letter === "\n") line++;
    }
  }

  /** @type {(node: Node, side: "begin" | "end") => { index: number, line: number } | undefined} */
  #placeOf = (node, side) => this.#places.get(placeIn(node, side).offset ?? -1);

  /** @type {(node: Node, side: "begin" | "end") => number | undefined} Nothing if it is outside the code. */
  lineOf = (node, side) => this.#placeOf(node, side)?.line;

  /**
   * Whether `node` is the first to ask for the place where it begins. All statements of a macro begin at one place.
   * @param {Node} node
   */
  claim(node) {
    const index = this.#placeOf(node, "begin")?.index;
    const isFirst = !this.#claimed.has(index);
    this.#claimed.add(index);
    return isFirst;
  }

  /**
   * @param {Node} node
   * @param {"begin" | "end"} side Before its first token, or before its last.
   * @param {string} text
   */
  add(node, side, text) {
    const place = this.#placeOf(node, side);
    if (place) this.#edits.push({ from: place.index, text: ` ${text}` });
  }

  /**
   * @param {Node} block Its opening brace must be written out.
   * @param {string} text
   */
  addInside(block, text) {
    const place = this.#placeOf(block, "begin");
    if (place) this.#edits.push({ from: place.index + 1, text });
  }

  applied() {
    return applyEdits(this.#code, this.#edits);
  }
}
