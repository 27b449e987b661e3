// Why a link does not open.
import { say } from "../viewer/engine/words.js";

/** @import { Message, Problem } from "../viewer/engine/problem.js" */

const SENTENCES = {
  "link-damaged": {
    en: "This link is damaged or cut short. Copy the whole address again.",
    ko: "링크가 손상되었거나 중간에 잘렸습니다. 주소 전체를 다시 복사해 주세요.",
  },
  "link-too-large": {
    en: "This link holds more than the limit: 1,000 × 1,000 cells, or n = 1,000 with 100,000 commands.",
    ko: "링크에 담긴 입력이 너무 큽니다. 보드는 1,000 × 1,000, 벽은 n = 1,000, 명령은 100,000개까지 가능합니다.",
  },
  "link-too-new": {
    en: "This link was made by a newer version. Reload the page, or open it on the site that it came from.",
    ko: "더 새로운 버전에서 만든 링크입니다. 페이지를 새로 고치거나 링크를 만든 사이트에서 열어 주세요.",
  },
};

/**
 * @param {keyof typeof SENTENCES} code
 * @returns {Problem}
 */
export const linkProblem = (code) => Object.assign(new Error(SENTENCES[code].en), { code, values: [] });

/**
 * @param {Message} problem
 * @param {string} lang
 */
export function sayLinkProblem(problem, lang) {
  const sentences = SENTENCES[/** @type {keyof typeof SENTENCES} */ (problem.code)];
  return sentences && lang === "ko" ? sentences.ko : say(problem, lang);
}
