const en = { tag: "This figure's tag" };

/** @type {typeof en} */
const ko = { tag: "이 그림의 태그" };

export const WORDS = { en, ko };
