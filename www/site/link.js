// A case and its view as the fragment of an address. docs/links.md has the format, which must open for ever.
import { init } from "../viewer/engine/load.js";
import { parse } from "../viewer/engine/parse.js";
import { say } from "../viewer/engine/words.js";
import { readCaptions, writeCaptions } from "./link-captions.js";
import { WORDS } from "./link-words.js";
import { pack, unpack } from "./pack.js";

/** @import { Message, Problem } from "../viewer/engine/problem.js" */
/** @import { Case } from "../viewer/types/index.js" */

/**
 * @typedef {object} Link
 * @property {Case} case
 * @property {number} [step]
 * @property {number} [line] How many lines of a walkthrough past `step`.
 * @property {number} [start]
 * @property {number} [end]
 * @property {number} [speed]
 * @property {string} [method]
 * @property {string} [lang]
 * @property {string} [theme]
 * @property {string} [controls]
 * @property {boolean} [autoplay]
 * @property {boolean} [loop]
 * @property {boolean} [quiz]
 * @property {boolean} [bare]
 * @property {string} [marks]
 * @property {import("./link-captions.js").Caption[]} [captions]
 */

/** The longest address that is safe to share. */
export const LINK_LIMIT = 8000;

const VERSION = 1;
/** What the site's address and the options may take. */
const RESERVED = 500;
const LONGEST_READABLE = 300;
/** More than the largest case spells out to. */
const LONGEST_CASE = 6 << 20;
/** More than fit in `LINK_LIMIT`. Browsers take seconds to split a million. */
const MOST_FIELDS = 2000;
const CASE_TEXT = /^(?:expected=([\dm.-]*)&)?(?:blocks=([A-Z0-]+)|frame=(\d+)(?:-([\dm.-]+))?)$/;
const LIMIT_CODES = ["board-too-large", "too-many-commands", "list-too-long", "text-too-long", "bad-wall"];

/** @typedef {[form: RegExp, read: (text: string) => unknown]} Option */
/** @type {Record<string, Option>} */
const { count, decimal, word, flag } = {
  count: [/^\d{1,9}$/, Number],
  decimal: [/^(?=.*[1-9])\d{1,4}(\.\d+)?$/, Number],
  word: [/^[a-z][a-z-]{0,19}$/i, String],
  flag: [/^1$/, Boolean],
};
const OPTIONS = Object.entries({
  step: count,
  line: count,
  start: count,
  end: count,
  speed: decimal,
  method: word,
  lang: word,
  theme: word,
  controls: word,
  autoplay: flag,
  loop: flag,
  quiz: flag,
  bare: flag,
});

/** @type {(code: keyof typeof WORDS.en) => Problem} */
const linkProblem = (code) => Object.assign(new Error(WORDS.en[code]), { code, values: [] });

/** Why `readLink` failed. @type {(problem: Message, lang: keyof typeof WORDS) => string} */
export const sayLinkProblem = (problem, lang) =>
  WORDS[lang][/** @type {keyof typeof WORDS.en} */ (problem.code)] ?? say(problem, lang);

/** 32-bit FNV-1a, which every change of one character alters. @param {string} text */
export function checksum(text) {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** @param {readonly (readonly number[])[]} lists */
const spell = (lists) => lists.map((list) => list.join(".").replaceAll("-", "m")).join("-");

/** @param {string} text */
const unspell = (text) =>
  text ? `[[${text.replaceAll("-", "],[").replaceAll(".", ",").replaceAll("m", "-")}]]` : "[]";

/** @param {string} fields */
async function seal(fields) {
  const packed = fields.length > LONGEST_READABLE ? `z=${await pack(fields)}` : fields;
  return `sum=${checksum(fields)}&${packed.length < fields.length ? packed : fields}`;
}

/** @param {Case} aCase */
function spellCase({ expected, ...aCase }) {
  const input =
    aCase.puzzle === "blocks"
      ? `blocks=${aCase.board.join("-").replaceAll(".", "0")}`
      : `frame=${spell([[aCase.n], ...aCase.commands])}`;
  if (expected === undefined) return input;
  return `expected=${typeof expected === "number" ? expected : spell(expected)}&${input}`;
}

/** @param {Case} aCase */
async function writeCase(aCase) {
  const whole = await seal(spellCase(aCase));
  const isKept = aCase.expected === undefined || whole.length <= LINK_LIMIT - RESERVED;
  return isKept ? whole : seal(spellCase({ ...aCase, expected: undefined }));
}

/** @type {WeakMap<Case, Promise<string>>} */
const written = new WeakMap();

/**
 * The fragment, without "#". It may be longer than `LINK_LIMIT` for a case beyond the judge's range.
 * @param {Link} link Its case must not be changed afterwards, as its text is remembered.
 */
export async function writeLink(link) {
  const text = written.get(link.case) ?? writeCase(link.case);
  written.set(link.case, text);
  let options = "";
  for (const [key, [form]] of OPTIONS) {
    const value = link[/** @type {keyof Link} */ (key)];
    const spelled = value === true ? "1" : `${value}`;
    if ((value || value === 0) && form.test(spelled)) options += `${key}=${spelled}&`;
  }
  // The case comes last, so that a cut anywhere fails its checksum.
  return `v=${VERSION}&${options}${writeCaptions(link)}${await text}`;
}

/** @param {URLSearchParams} fields */
async function caseTextIn(fields) {
  const packed = fields.get("z");
  if (packed === null) {
    const keys = ["expected", "blocks", "frame"].filter((key) => fields.has(key));
    return keys.map((key) => `${key}=${fields.get(key)}`).join("&");
  }
  const text = packed.length > LONGEST_CASE ? undefined : await unpack(packed, LONGEST_CASE).catch(() => "");
  if (text === undefined) throw linkProblem("link-too-large");
  return text;
}

/** @param {URLSearchParams} fields */
async function readCase(fields) {
  const text = await caseTextIn(fields);
  const parts = CASE_TEXT.exec(text);
  if (!parts || checksum(text) !== fields.get("sum")) throw linkProblem("link-damaged");

  const [, expected, rows, n, commands = ""] = parts;
  const input = rows ? JSON.stringify(rows.replaceAll("0", ".").split("-")) : `solution(${n}, ${unspell(commands)})`;
  const answer = expected === undefined ? "" : `\nexpected = ${rows ? expected : unspell(expected)}`;
  await init();
  try {
    const [aCase] = parse(input + answer);
    // The reader forgives what people type, which a link has no need of.
    if (spellCase(aCase) !== text) throw linkProblem("link-damaged");
    // A note's place would point into a text that nobody sees.
    return { ...aCase, notes: aCase.notes.map((note) => ({ ...note, place: undefined })) };
  } catch (error) {
    const { code } = /** @type {{ code: string }} */ (error);
    throw linkProblem(LIMIT_CODES.includes(code) ? "link-too-large" : "link-damaged");
  }
}

/**
 * @param {string} fragment With or without its "#".
 * @returns {Promise<Link | undefined>} `undefined` if it is empty, or a plain anchor.
 */
export async function readLink(fragment) {
  if (fragment.split("&", MOST_FIELDS).length === MOST_FIELDS) throw linkProblem("link-damaged");
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!fields.has("v") && !fields.get("sum")) return undefined;
  const version = Number(fields.get("v"));
  if (version !== VERSION) throw linkProblem(version > VERSION ? "link-too-new" : "link-damaged");
  /** @type {Link} */
  const link = { case: await readCase(fields), ...readCaptions(fields) };
  for (const [key, [form, read]] of OPTIONS) {
    const text = fields.get(key) ?? "";
    if (form.test(text)) Object.assign(link, { [key]: read(text) });
  }
  return link;
}
