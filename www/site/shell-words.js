const en = {
  puzzles: { blocks: "Friends 4 Block", frame: "Pillars and Beams" },
  pages: { check: "Check my solution", tutorial: "Tutorial" },
  otherLanguage: "한국어",
  theme: "Switch between light and dark",
};

/** @type {typeof en} */
const ko = {
  puzzles: { blocks: "프렌즈4블록", frame: "기둥과 보 설치" },
  pages: { check: "반례 찾기", tutorial: "풀이 글" },
  otherLanguage: "English",
  theme: "밝은 화면과 어두운 화면 전환",
};

export const SHELL_WORDS = { en, ko };
