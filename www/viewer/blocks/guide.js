/** @import { BlocksCase } from "../types/index.js" */

/** @param {BlocksCase} aCase */
const size = ({ board }) => `${board.length} × ${board[0].length}`;

/** @type {import("../puzzle.js").Guide<BlocksCase>} */
export const blocks = {
  inputs: ({ board }) => ({ m: board.length, n: board[0].length, board }),
  oneLine: ({ board }) => JSON.stringify(board).replaceAll('"', "'"),
  lesson: 17679,
  blank: JSON.stringify(Array(5).fill("......")),
  presets: {
    first: '4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"], 14',
    second: '6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"], 15',
    overlaps: "BAAAC\nCAAAB\nDAAAD\nCBAAC",
    topRow: "BBC\nAAD\nAAC\nBBD",
    chain: "ZVFUAVFU\nYVGUBVGU\nAAHFCAHF\nBBHGCBHG\nCCGHBCGH\nCCFHACFH\nBBVGUBVG\nAAVFUAVF",
  },
  words: {
    en: {
      headline: "Watch 2×2 squares vanish and the rest fall, one round at a time.",
      blank: "Blank board",
      size,
      subject: (aCase) => `${size(aCase)} board`,
      presets: {
        first: "Example 1",
        second: "Example 2",
        overlaps: "Overlaps",
        topRow: "The top row",
        chain: "Long chain",
      },
      rules: [
        "Find every 2×2 square of one letter. Squares may overlap.",
        "Their blocks vanish together, each counted once, and the rest fall straight down.",
        "Repeat until no square is left. The answer is the number removed.",
      ],
    },
    ko: {
      headline: "2×2 블록이 사라지고 떨어지는 과정을 한 단계씩 보세요.",
      blank: "빈 보드",
      size,
      subject: (aCase) => `${size(aCase)} 보드`,
      presets: { first: "예제 1", second: "예제 2", overlaps: "겹침", topRow: "맨 윗줄", chain: "긴 연쇄" },
      rules: [
        "같은 글자로 된 2×2를 모두 찾습니다. 서로 겹쳐도 됩니다.",
        "찾은 블록은 한꺼번에 사라지고, 남은 블록은 아래로 떨어집니다.",
        "2×2가 없어질 때까지 반복하고, 지운 블록 수가 답입니다.",
      ],
    },
  },
};
