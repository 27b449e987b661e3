// Makes pasted C++ mean to clang on WebAssembly what it means to the judge's compiler on 64-bit Linux.
import { descendants, textOf } from "../syntax.js";

/** @import { Edit } from "../syntax.js" */
/** @import { Outline } from "./outline.js" */

/** A macro for `long long` that has as many letters as `long`, so that the columns of errors hold. */
export const WIDE = "i64_";
/** Starts the names that are added to the code. */
export const OWN = "blockframe_";

/** @type {Record<string, string>} */
const WIDER = {
  LONG_MAX: "LLONG_MAX",
  LONG_MIN: "LLONG_MIN",
  ULONG_MAX: "ULLONG_MAX",
  atol: "atoll",
  labs: "llabs",
  lround: "llround",
  stol: "stoll",
  stoul: "stoull",
  strtol: "strtoll",
  strtoul: "strtoull",
  to_ulong: "to_ullong",
  __builtin_clzl: "__builtin_clzll",
  __builtin_ctzl: "__builtin_ctzll",
  __builtin_popcountl: "__builtin_popcountll",
};

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(match: string) => string | undefined} replace
 * @returns {Edit[]}
 */
const rewrite = (text, pattern, replace, start = 0) =>
  [...text.matchAll(pattern)].flatMap(({ index, 0: match }) => {
    const replacement = replace(match);
    return replacement ? [{ from: start + index, to: start + index + match.length, text: replacement }] : [];
  });

/**
 * `long` has 32 bits here, and 64 there.
 * @param {Outline} outline
 */
function widenLong({ code, bare, tree }) {
  const formats = descendants(tree, "CallExpression")
    .filter((call) => /(printf|scanf)$/.test(textOf(call.firstChild, code)))
    .flatMap((call) => descendants(call, "String"));
  // The library's sizes stay narrow and then compare differently, so `size_t` grows only where its width is used.
  const wider = /<<\s*(3[2-9]|[4-6]\d)\b/.test(bare) ? { ...WIDER, size_t: "uint64_t" } : WIDER;
  return [
    ...[...bare.matchAll(/\b(?:(?:long|int|unsigned|signed|const|double)\b *)+/g)].flatMap(({ index, 0: type }) =>
      /long.*long|double/.test(type) ? [] : rewrite(type, /long/g, () => WIDE, index),
    ),
    ...rewrite(bare, /(?<![\w.])(0x[\da-f']+|0b[01']+|\d[\d']*)(u?l|lu)\b/gi, (number) => number.replace(/l/i, "LL")),
    ...rewrite(bare, /\w+/g, (word) => (Object.hasOwn(wider, word) ? wider[word] : undefined)),
    ...formats.flatMap((text) =>
      rewrite(textOf(text, code), /%[-+\d]*l(?=[diux])/g, (start) => `${start}l`, text.from),
    ),
  ];
}

/**
 * g++ takes `int seen[m][n] = {0}` where the sizes are variables, and clang does not. Another variable clears it.
 * @param {Outline} outline
 */
const clearArrays = ({ code, bare, tree }) =>
  descendants(tree, "InitDeclarator").flatMap((node) => {
    const [array, list] = [node.getChild("ArrayDeclarator"), node.getChild("InitializerList")];
    if (!array || !list || !/^[{ ]+(0|false)?[}, ]+$/.test(textOf(list, bare))) return [];
    const [name, ...sizes] = descendants(array, "Identifier").map((word) => textOf(word, code));
    const isNumbers = /^(PrimitiveType|SizedTypeSpecifier)$/.test(node.parent?.firstChild?.name ?? "");
    const isLocal = node.parent?.parent?.name === "CompoundStatement";
    const text = `, *${OWN}${node.from} = (memset(${name}, 0, sizeof ${name}), nullptr)`;
    return isNumbers && isLocal && sizes.length > 0 ? [{ from: array.to, to: list.to, text }] : [];
  });

/** @type {(outline: Outline) => Edit[]} */
export const asTheJudgeReads = (outline) => [...widenLong(outline), ...clearArrays(outline)];
