export const WORDS = {
  en: { tag: "This figure's tag" },
  ko: { tag: "이 그림의 태그" },
};
