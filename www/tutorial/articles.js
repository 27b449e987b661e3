// The build puts each article, `<puzzle>.<lang>.html`, into shell.html with these words.

export const ARTICLES = {
  blocks: {
    en: { name: "Friends 4 Block", description: "How to solve Friends 4 Block, with figures that you can play." },
    ko: { name: "프렌즈4블록", description: "직접 재생해 보는 그림으로 배우는 프렌즈4블록 풀이." },
  },
  frame: {
    en: { name: "Pillars and Beams", description: "How to solve Pillars and Beams, with figures that you can play." },
    ko: { name: "기둥과 보 설치", description: "직접 재생해 보는 그림으로 배우는 기둥과 보 설치 풀이." },
  },
};

export const NAVIGATION = {
  en: { articles: "Articles", read: "Read in English" },
  ko: { articles: "글 목록", read: "한국어로 읽기" },
};
