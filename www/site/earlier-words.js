const en = {
  heading: "What you had before",
  clear: "Clear the list",
  cleared: "The list is cleared.",
  restore: "Bring it back",
  untilReload: "lost on reload",
};

/** @type {typeof en} */
const ko = {
  heading: "이전에 입력한 내용",
  clear: "목록 비우기",
  cleared: "목록을 비웠습니다.",
  restore: "되살리기",
  untilReload: "새로 고치면 사라짐",
};

export const WORDS = { en, ko };
