// Writes a trace in the format of docs/trace.md, for the recorders that run as JavaScript.

const LIMITS = { steps: 100_000, characters: 16e6, milliseconds: 2000, printed: 6000 };

/** Ends a call whose trace has reached a limit. */
export class TraceIsFull {}

/** @param {unknown} value */
export const asciiJson = (value) =>
  JSON.stringify(value).replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * `head tail new`.
 * @param {string} before
 * @param {string} after
 */
function changeOf(before, after) {
  if (before === after) return `${after.length} 0 `;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return `${head} ${tail} ${after.slice(head, after.length - tail)}`;
}

export class TraceWriter {
  text = "";
  isFull = false;
  #steps = 0;
  #printed = 0;
  #deadline = performance.now() + LIMITS.milliseconds;
  /** @type {Map<string, string>[]} The variables of each call under way, as last written. */
  #calls = [];
  /** @type {Map<string, string>} */
  #globals = new Map();
  /** @type {Map<string, string>} */
  #lastWritten = new Map();
  /** @type {Set<string>} At the step being taken. */
  #inScope = new Set();

  /** @param {string} name */
  enter(name) {
    this.#calls.push(new Map());
    this.#write(`>${name}`);
  }

  leave() {
    this.#calls.pop();
    this.#write("<");
  }

  /** @param {string} text */
  print(text) {
    if (this.#printed < LIMITS.printed) this.#write(asciiJson(text.slice(0, LIMITS.printed - this.#printed)));
    this.#printed += text.length;
  }

  /**
   * Tells of a variable that is in scope at the next step.
   * @param {string} name
   * @param {string} text
   * @param {boolean} isGlobal
   */
  variable(name, text, isGlobal) {
    const known = isGlobal ? this.#globals : this.#calls[this.#calls.length - 1];
    if (!isGlobal) this.#inScope.add(name);
    if (known.get(name) === text) return;
    known.set(name, text);
    this.#write(`${isGlobal ? "*" : "="}${name} ${changeOf(this.#lastWritten.get(name) ?? "", text)}`);
    this.#lastWritten.set(name, text);
  }

  /**
   * Throws `TraceIsFull` at a limit, and again at each later step in case the code catches it.
   * @param {number} first
   * @param {number} last
   */
  step(first, last) {
    const variables = this.#calls[this.#calls.length - 1];
    for (const name of variables.keys()) {
      if (!this.#inScope.has(name) && variables.delete(name)) this.#write(`-${name}`);
    }
    this.#inScope.clear();
    this.#write(first === last ? `${first}` : `${first}-${last}`);
    if (++this.#steps < LIMITS.steps && this.text.length < LIMITS.characters && performance.now() < this.#deadline) {
      return;
    }
    this.#write("!");
    this.isFull = true;
    throw new TraceIsFull();
  }

  /** @param {string} record */
  #write(record) {
    if (!this.isFull) this.text += `${record}\n`;
  }
}
