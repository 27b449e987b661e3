const en = {
  open: "Open ↗",
  openInFull: "Open this case in blockframe, in a new tab",
  missing: "This address holds no case. Copy the whole address from blockframe's Share panel.",
};

/** @type {typeof en} */
const ko = {
  open: "열기 ↗",
  openInFull: "이 케이스를 새 탭의 blockframe에서 열기",
  missing: "주소에 케이스가 들어 있지 않습니다. blockframe의 공유 창에서 주소 전체를 복사해 주세요.",
};

export const WORDS = { en, ko };
