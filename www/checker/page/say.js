import { fill } from "../../viewer/engine/problem.js";
import { WORDS } from "./words.js";

let words = WORDS.en;

/** @param {"en" | "ko"} language */
export function speak(language) {
  words = WORDS[language];
}

/**
 * A sentence in the page's language. A key may come from the sandbox, so it can be anything.
 * @param {string} key
 * @param {...unknown} values
 */
export const say = (key, ...values) => fill(Object.hasOwn(words, key) ? words[key] : words.broke, values);

/** @param {import("../types.js").Remark} remark */
export const tell = ({ code, values }) => say(code, ...(Array.isArray(values) ? values : []));
