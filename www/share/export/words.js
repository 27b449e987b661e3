import { grouped } from "../../viewer/numbers.js";

const en = {
  answer: "Answer",
  live: "Play it step by step",
  /** @type {(count: number) => string} */
  more: (count) => `… and ${grouped(count)} more.`,
  /** @type {(start: number, end: number) => string} */
  range: (start, end) => (start === end ? `step ${grouped(end)}` : `steps ${grouped(start)} to ${grouped(end)}`),
};

/** @type {typeof en} */
const ko = {
  answer: "답",
  live: "한 단계씩 직접 재생해 보기",
  more: (count) => `… 외 ${grouped(count)}단계.`,
  range: (start, end) => (start === end ? `${grouped(end)}단계` : `${grouped(start)}단계부터 ${grouped(end)}단계까지`),
};

export const WORDS = { en, ko };
