/** @typedef {{ links: Record<string, [text: string, href: string]>, otherLanguage: string, theme: string }} ShellWords */

/** @type {Record<import("../viewer/puzzle.js").Lang, ShellWords>} */
export const SHELL_WORDS = {
  en: {
    links: {
      blocks: ["Friends 4 Block", "./#blocks"],
      frame: ["Pillars and Beams", "./#frame"],
      check: ["Check my solution", "./check.html"],
      tutorial: ["Tutorial", "./tutorial-blocks.html"],
    },
    otherLanguage: "한국어",
    theme: "Switch between light and dark",
  },
  ko: {
    links: {
      blocks: ["프렌즈4블록", "./#blocks"],
      frame: ["기둥과 보 설치", "./#frame"],
      check: ["반례 찾기", "./check.html"],
      tutorial: ["풀이 글", "./tutorial-blocks.ko.html"],
    },
    otherLanguage: "English",
    theme: "밝은 화면과 어두운 화면 전환",
  },
};
