import { counted, grouped } from "../numbers.js";

/** @import { FrameCase } from "../types/index.js" */

/** @param {FrameCase} aCase */
const subject = ({ n }) => `n = ${n}`;

/** @type {import("../puzzle.js").Guide<FrameCase>} */
export const frame = {
  inputs: ({ n, commands }) => ({ n, build_frame: commands }),
  oneLine: ({ n, commands }) => `${n}, ${JSON.stringify(commands)}`,
  lesson: 60061,
  blank: "solution(5, [])",
  presets: {
    first: "solution(5, [[1,0,0,1], [1,1,1,1], [2,1,0,1], [2,2,1,1], [5,0,0,1], [5,1,0,1], [4,2,1,1], [3,2,1,1]])",
    second:
      "solution(5, [[0,0,0,1], [2,0,0,1], [4,0,0,1], [0,1,1,1], [1,1,1,1], [2,1,1,1], [3,1,1,1], [2,0,0,0], [1,1,1,0], [2,2,0,1]])",
    bridge:
      "solution(5, [[0,0,0,1], [0,1,1,1], [1,1,1,1], [2,0,0,1], [1,1,1,1], [2,1,1,1], [4,0,0,1], [3,1,1,1], [2,0,0,0], [2,1,0,1], [4,0,0,0], [1,1,1,0]])",
    onePoint: "solution(5, [[2,0,0,1], [1,1,1,1], [1,1,0,1], [1,1,1,0], [1,0,0,1], [1,1,1,0]])",
    illegal: "solution(5, [[5,0,0,1], [5,1,1,1], [2,0,1,1], [5,0,0,1], [3,0,0,0], [4,1,1,1]])",
  },
  words: {
    en: {
      headline: "Build one command at a time, and see why each is accepted or refused.",
      blank: "Empty wall",
      size: (aCase) => `${subject(aCase)} · ${counted(aCase.commands.length, "command")}`,
      subject,
      presets: {
        first: "Example 1",
        second: "Example 2",
        bridge: "Bridge",
        onePoint: "Two at one point",
        illegal: "Illegal commands",
      },
      rules: [
        "[x, y, a, b]: a is 0 for a pillar, 1 for a beam; b is 0 to remove, 1 to install.",
        "A pillar stands on the floor, on a pillar or on a beam's end.",
        "A beam needs a pillar under either end, or beams at both ends.",
        "A command that would leave any piece unsupported is refused.",
      ],
    },
    ko: {
      headline: "기둥과 보를 하나씩 세우며, 명령이 왜 무시되는지 확인하세요.",
      blank: "빈 벽",
      size: (aCase) => `${subject(aCase)} · 명령 ${grouped(aCase.commands.length)}개`,
      subject,
      presets: {
        first: "예제 1",
        second: "예제 2",
        bridge: "다리",
        onePoint: "한 점에 기둥과 보",
        illegal: "조건 위반",
      },
      rules: [
        "[x, y, a, b]에서 a는 0이 기둥, 1이 보이고 b는 0이 삭제, 1이 설치입니다.",
        "기둥은 바닥, 다른 기둥, 보의 한쪽 끝 위에 설 수 있습니다.",
        "보는 한쪽 끝 아래에 기둥이 있거나 양쪽 끝이 보와 이어져야 합니다.",
        "버티지 못하는 구조물이 하나라도 생기는 명령은 무시됩니다.",
      ],
    },
  },
};
