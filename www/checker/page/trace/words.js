// The trace's sentences. `where` is what `lines` gives, or "" if no line is marked.
import { counted, grouped, tuple } from "../../../viewer/numbers.js";

/** @import { Sentence } from "../../../viewer/puzzle.js" */
/** @typedef {readonly number[]} Place A cell or a piece. */

const MOST_NAMED = 4;

/** @type {(places: Place[], name: (place: Place) => string) => [names: string[], others: number]} */
const first = (places, name) => [places.slice(0, MOST_NAMED).map(name), Math.max(places.length - MOST_NAMED, 0)];
/** @param {[names: string[], others: number]} list */
const and = ([names, others]) => new Intl.ListFormat("en-GB").format(others ? [...names, `${others} more`] : names);
/** @param {Place[]} places */
const cells = (places) => and(first(places, tuple));
/** @param {Place[]} places */
const blocks = (places) => `the block${places.length > 1 ? "s" : ""} at ${cells(places)}`;
/** @param {Place[]} places */
const pieces = (places) => and(first(places, ([x, y, a]) => `the ${a ? "beam" : "pillar"} at ${tuple([x, y])}`));
/** @param {string} where */
const on = (where, comma = ",") => (where ? `${comma} on ${where}` : "");

const en = {
  heading: "Your code, line by line",
  keys: "Left and right arrows step by a line, and with Shift by a change of the picture. Space plays.",
  recording: "Recording your code, line by line…",
  start: "Step through it",
  problems: {
    discarded: "Your code gave another result while it was being recorded, so the recording is not shown.",
    malformed: "The recording of your code could not be read.",
    "too-large": "The recording of your code is too large to show.",
    unrecorded: "Your code could not be recorded here. That says nothing about whether it is right.",
    "not-in-report": "The Java report has no recording of this case. To step through it, copy it into “My own input”.",
  },

  /** @type {(spans: string[], isOne: boolean) => string} */
  lines: (spans, isOne) => `line${isOne ? "" : "s"} ${and([spans, 0])}`,
  /** @type {(where: string, at: Place[]) => Sentence} */
  setup: (where, at) => [
    `Your board is wrong before round 1${on(where)}.`,
    `It differs from the input at ${cells(at)}.`,
  ],
  /** @type {(where: string, round: number, kept: Place[], taken: Place[]) => Sentence} */
  vanish: (where, round, kept, taken) => [
    `Round ${round} removes the wrong blocks${on(where)}.`,
    [
      kept.length ? `Your code keeps ${blocks(kept)}, which should vanish.` : "",
      taken.length ? `Your code removes ${blocks(taken)}, which should stay.` : "",
    ].join(" "),
  ],
  /** @type {(where: string, round: number, count: number, letter: string, from: Place, row: number, fate: string) => Sentence} */
  fall: (where, round, count, letter, from, row, fate) => [
    `Round ${round} goes wrong in the fall${on(where)}.`,
    `${count} blocks vanished, as they should. Then the ${letter} at ${tuple(from)} should ${row === from[0] ? "stay" : "land"} in row ${row}, ${fate}.`,
  ],
  fates: {
    stays: "but your code leaves it where it was",
    gap: (/** @type {Place} */ to) => `but your board has a gap there, up to the block at ${tuple(to)}`,
    unknown: "but your code has something else there",
  },
  /** @type {(where: string, round: number, at: Place[]) => Sentence} */
  board: (where, round, at) => [
    `Round ${round} goes wrong${on(where, "")}.`,
    `After it, the boards differ at ${cells(at)}.`,
  ],
  /** @type {(where: string, round: number, at: Place[]) => Sentence} */
  stopsEarly: (where, round, at) => [
    `Your code stops too early${on(where)}.`,
    `In round ${round}, ${blocks(at)} should vanish, but your code returns and leaves them there.`,
  ],
  /** @type {(where: string, rounds: number, at: Place[]) => Sentence} */
  stopsLate: (where, rounds, at) => [
    `Your code goes on too long${on(where)}.`,
    `${rounds ? `After round ${rounds} no 2×2 square is left` : "This board has no 2×2 square"}, but your code ${at.length ? `changes ${cells(at)}` : "does not return"}.`,
  ],
  /** @type {(where: string, expected: number, actual: number | undefined) => Sentence} */
  count: (where, expected, actual) => [
    `Your board is right, but the ${actual === undefined ? "result" : "count"} is wrong${on(where)}.`,
    `${counted(expected, "block")} vanish from it, and your code returns ${actual ?? "something that is no whole number"}.`,
  ],
  /** @type {(where: string, number: number, command: string) => string} */
  command: (where, number, command) => `Command ${number}, ${command}, goes wrong${on(where, "")}.`,
  /** What the code did with the command's own piece, by what should have happened. */
  deeds: {
    "install applied": (/** @type {Place} */ piece) => `Your code does not build ${pieces([piece])}, but it can stand.`,
    "install refused": (/** @type {Place} */ piece) => `Your code builds ${pieces([piece])}, but it cannot stand.`,
    "remove applied": (/** @type {Place} */ piece) => `Your code keeps ${pieces([piece])}, but it can go.`,
    "remove refused": (/** @type {Place} */ piece) => `Your code removes ${pieces([piece])}, but it must stay.`,
  },
  wallLacks: (/** @type {Place[]} */ missing) => `After it, your wall lacks ${pieces(missing)}.`,
  wallAdds: (/** @type {Place[]} */ extra) => `After it, your wall has ${pieces(extra)}, and the right one does not.`,
  /** @type {(where: string, missing: Place[], extra: Place[]) => Sentence} */
  listing: (where, missing, extra) => [
    `Your wall is right, but it is listed wrongly${on(where)}.`,
    [
      missing.length ? `The answer leaves out ${pieces(missing)}.` : "",
      extra.length ? `The answer has ${and(first(extra, (item) => `[${item.join(", ")}]`))} too many.` : "",
    ].join(" "),
  ],
  /** @type {(where: string, early: Place, late: Place) => Sentence} */
  order: (where, early, late) => [
    `Your wall is right, but the order is wrong${on(where)}.`,
    `The answer has ${pieces([early])} before ${pieces([late])}. Sort by x, then y, then pillar before beam.`,
  ],
  /** @type {(where: string) => Sentence} */
  shape: (where) => [`Your wall is right, but the result is wrong${on(where)}.`, "It must be a list of [x, y, a]."],
  /** @type {(where: string, puzzle: "blocks" | "frame", line: number) => Sentence} */
  noReturn: (where, puzzle, line) => [
    `Your ${puzzle === "blocks" ? "board" : "wall"} is right, but nothing is returned${on(where)}.`,
    `Your function ends after line ${line}, without reaching a return. The judge compares only what is returned.`,
  ],

  crashed: (/** @type {number} */ line) => `Your code stops with an error on line ${line}.`,
  crashedHelp: "The last step shows the variables just before it.",
  endless: "Your code is still running when its time is up.",
  endlessHelp: "Step through its first turns, and look for what never changes.",
  cut: (/** @type {number} */ steps) => `The recording is cut after ${grouped(steps)} steps.`,
  agrees: {
    blocks: "Your board matches the right one in every round.",
    frame: "Your wall matches the right one after every command.",
  },
  rightCount: (/** @type {string} */ count) => `You return ${count}, which is right.`,
  rightList: "You return the right list.",
  unjudged: "This case counts neither for nor against your code.",
  haveMoved: "Those are their places as the round began, though like blocks in a column cannot be told apart.",
  unlocated: "The recording does not show where it goes wrong.",
  notFound: {
    blocks: "Your board could not be recognised among the variables, so it is not compared with the right one.",
    frame: "Your wall could not be recognised among the variables, so it is not compared with the right one.",
  },

  own: "Your",
  stored: "As stored:",
  choose: "Variable to draw",
  noValue: "No value yet",
  /** @type {(round: number, isBeforeFall: boolean) => string} */
  rightBoard: (round, isBeforeFall) =>
    isBeforeFall ? `Right, before fall ${round}` : round ? `Right, after round ${round}` : "Right, at the start",
  rightWall: (/** @type {number} */ command) => (command ? `Right, after command ${command}` : "Right, at the start"),
  wall: (/** @type {Place[]} */ all) => (all.length ? pieces(all) : "an empty wall"),
  tags: { missing: "Missing", extra: "Extra", unlisted: "Not listed", needs: "Needs it", early: "Listed first" },
  overlay: "Show on the board:",

  code: "Your code",
  items: (/** @type {number} */ size) => counted(size, "item"),
  calls: "Calls under way",
  /** @type {(name: string, line: number) => string} */
  call: (name, line) => `${name}, line ${line}`,
  after: (/** @type {number} */ line) => ` · line ${line} has just run`,
  variables: "Variables",
  printed: "Printed so far",
  nothingPrinted: "Nothing printed yet.",
  neverRuns: (/** @type {number} */ line) => `Line ${line} does not run on this case.`,
  /** @type {(step: number, steps: number, line: number) => string} */
  position: (step, steps, line) => `Step ${grouped(step)} of ${grouped(steps)}, line ${line}`,
  step: "Step",
  line: "Line",
  change: "Change",
  backLine: "Back a line",
  forwardLine: "Forward a line",
  backChange: "Back to the last change of the picture",
  forwardChange: "Forward to the next change of the picture",
  speed: "Speed",
  toDifference: "First difference",
  toCrash: "The error",

  export: "Export",
  exportTitle: "Your code and its picture, as images",
  from: "From step",
  to: "to step",
  onlyChanges: "Only the steps that change the picture",
  withRight: "Beside the right picture, with the fault marked",
  /** @type {(count: number, first: number, last: number) => string} */
  frames: (count, first, last) => `${counted(count, "picture")}, from step ${first} to step ${last}`,
  close: "Close",
};

/** @param {[names: string[], others: number]} list */
const 나열 = ([names, others]) => `${names.join(", ")}${others ? ` 등 ${names.length + others}개` : ""}`;
/** Ends in 칸, so that any particle fits. @param {Place[]} places */
const 칸 = (places) => `${나열(first(places, tuple))} 칸`;
/** With the particle that fits: its form after 기둥, then its form after 보 and 개. @param {Place[]} places */
function 구조물(places, particles = "") {
  const list = first(places, ([x, y, a]) => `${tuple([x, y])}의 ${a ? "보" : "기둥"}`);
  return 나열(list) + particles.charAt(list[1] || places[places.length - 1][2] ? 1 : 0);
}
/** @param {string} where */
const 줄 = (where) => (where ? ` ${where}을 보세요.` : "");

/** @type {typeof en} */
const ko = {
  heading: "내 코드 한 줄씩 보기",
  keys: "좌우 방향키로 한 줄씩, Shift와 함께 누르면 그림이 바뀌는 곳으로 이동합니다. 스페이스로 재생합니다.",
  recording: "내 코드의 실행을 한 줄씩 기록하는 중…",
  start: "한 줄씩 실행해 보기",
  problems: {
    discarded: "기록하면서 실행했더니 결과가 달라져서, 기록을 보여 드리지 않습니다.",
    malformed: "실행 기록을 읽지 못했습니다.",
    "too-large": "실행 기록이 너무 커서 보여 드릴 수 없습니다.",
    unrecorded: "이 코드는 여기에서 실행을 기록할 수 없습니다. 풀이가 맞는지와는 상관없습니다.",
    "not-in-report": "Java 보고서에 이 케이스의 실행 기록은 없습니다. 한 줄씩 보려면 ‘직접 입력’에 넣어 주세요.",
  },

  lines: (spans) => `${spans.join(", ")}번째 줄`,
  setup: (where, at) => [`1라운드를 시작하기 전부터 보드가 다릅니다.${줄(where)}`, `${칸(at)}이 입력과 다릅니다.`],
  vanish: (where, round, kept, taken) => [
    `${round}라운드에서 블록을 잘못 지웁니다.${줄(where)}`,
    [
      kept.length ? `${칸(kept)}의 블록은 지워야 하는데 남아 있습니다.` : "",
      taken.length ? `${칸(taken)}의 블록은 남아야 하는데 지워졌습니다.` : "",
    ].join(" "),
  ],
  fall: (where, round, count, letter, from, row, fate) => [
    `${round}라운드에서 블록을 잘못 떨어뜨립니다.${줄(where)}`,
    `블록 ${count}개는 맞게 지웠습니다. 그다음 ${tuple(from)}의 ${letter} 블록이 ${row}행${row === from[0] ? "에 그대로 있어야" : "까지 내려와야"} 하는데, ${fate}.`,
  ],
  fates: {
    stays: "내 코드에서는 제자리에 남습니다",
    gap: (to) => `내 보드에서는 그 칸이 비어 있고 그 위의 첫 블록은 ${tuple(to)}에 있습니다`,
    unknown: "내 코드에서는 그 자리에 다른 값이 있습니다",
  },
  board: (where, round, at) => [
    `${round}라운드에서 어긋납니다.${줄(where)}`,
    `라운드가 끝난 뒤 ${칸(at)}이 정답과 다릅니다.`,
  ],
  stopsEarly: (where, round, at) => [
    `너무 일찍 끝납니다.${줄(where)}`,
    `${round}라운드에서 ${칸(at)}의 블록을 지워야 하는데, 그대로 둔 채 반환합니다.`,
  ],
  stopsLate: (where, rounds, at) => [
    `끝나야 할 때 끝나지 않습니다.${줄(where)}`,
    `${rounds ? `${rounds}라운드 뒤에는` : "이 보드에는"} 지울 2×2가 없는데, 내 코드는 ${at.length ? `${칸(at)}을 바꿉니다` : "반환하지 않습니다"}.`,
  ],
  count: (where, expected, actual) => [
    `보드는 맞지만 ${actual === undefined ? "반환하는 값이 잘못되었습니다" : "개수를 잘못 셉니다"}.${줄(where)}`,
    `지워진 블록은 ${grouped(expected)}개인데, ${actual === undefined ? "정수가 아닌 값을 반환합니다" : `내 답은 ${actual}개입니다`}.`,
  ],
  command: (where, number, command) => `${number}번째 명령 ${command}에서 어긋납니다.${줄(where)}`,
  deeds: {
    "install applied": (piece) => `${구조물([piece], "은는")} 설치할 수 있는데, 내 코드는 설치하지 않습니다.`,
    "install refused": (piece) => `무시해야 할 명령인데, 내 코드는 ${구조물([piece], "을를")} 설치합니다.`,
    "remove applied": (piece) => `${구조물([piece], "은는")} 삭제할 수 있는데, 내 코드는 남겨 둡니다.`,
    "remove refused": (piece) => `무시해야 할 명령인데, 내 코드는 ${구조물([piece], "을를")} 삭제합니다.`,
  },
  wallLacks: (missing) => `이 명령 뒤에 내 벽에는 ${구조물(missing, "이가")} 없습니다.`,
  wallAdds: (extra) => `이 명령 뒤에 내 벽에만 ${구조물(extra, "이가")} 있습니다.`,
  listing: (where, missing, extra) => [
    `벽은 맞지만 답에 잘못 옮깁니다.${줄(where)}`,
    [
      missing.length ? `${구조물(missing, "이가")} 답에서 빠졌습니다.` : "",
      extra.length ? `답에 ${나열(first(extra, (item) => `[${item.join(", ")}]`))} 항목이 더 들어 있습니다.` : "",
    ].join(" "),
  ],
  order: (where, early, late) => [
    `벽은 맞지만 답의 순서가 다릅니다.${줄(where)}`,
    `${구조물([early], "이가")} ${구조물([late])}보다 앞에 있습니다. x, y 순으로 정렬하고, 같은 점에서는 기둥을 앞에 두세요.`,
  ],
  shape: (where) => [`벽은 맞지만 반환하는 값이 잘못되었습니다.${줄(where)}`, "[x, y, a]의 배열을 반환해야 합니다."],
  noReturn: (where, puzzle, line) => [
    `${puzzle === "blocks" ? "보드는" : "벽은"} 맞지만 아무것도 반환하지 않습니다.${줄(where)}`,
    `함수가 return을 만나지 못하고 ${line}번째 줄 다음에 끝납니다. 채점은 반환한 값으로만 합니다.`,
  ],

  crashed: (line) => `${line}번째 줄에서 오류가 나서 멈춥니다.`,
  crashedHelp: "마지막 단계에서 오류 직전의 변수를 볼 수 있습니다.",
  endless: "시간이 다 되도록 코드가 끝나지 않습니다.",
  endlessHelp: "처음 몇 바퀴를 따라가며 바뀌지 않는 값을 찾아보세요.",
  cut: (steps) => `기록은 ${grouped(steps)}단계까지만 남겼습니다.`,
  agrees: {
    blocks: "보드도 모든 라운드에서 정답과 같습니다.",
    frame: "벽도 모든 명령 뒤에 정답과 같습니다.",
  },
  rightCount: (count) => `내 답은 ${count}, 정답입니다.`,
  rightList: "정답을 반환합니다.",
  unjudged: "이 케이스로는 맞고 틀림을 판정하지 않습니다.",
  haveMoved: "좌표는 라운드가 시작될 때의 위치이고, 한 열의 같은 글자끼리는 구별하지 못합니다.",
  unlocated: "어디에서 어긋나는지는 기록에서 찾지 못했습니다.",
  notFound: {
    blocks: "어느 변수가 보드인지 알아내지 못해서 정답과 비교하지는 못했습니다.",
    frame: "어느 변수가 벽인지 알아내지 못해서 정답과 비교하지는 못했습니다.",
  },

  own: "내 코드의",
  stored: "저장된 그대로:",
  choose: "그릴 변수",
  noValue: "아직 값이 없습니다",
  rightBoard: (round, isBeforeFall) =>
    isBeforeFall ? `정답: ${round}라운드, 지운 직후` : round ? `정답: ${round}라운드 뒤` : "정답: 처음",
  rightWall: (command) => (command ? `정답: ${command}번째 명령 뒤` : "정답: 처음"),
  wall: (all) => (all.length ? 구조물(all) : "빈 벽"),
  tags: { missing: "빠짐", extra: "더 있음", unlisted: "답에 없음", needs: "기대고 있음", early: "먼저 나옴" },
  overlay: "보드에 표시:",

  code: "내 코드",
  items: (size) => `${grouped(size)}개`,
  calls: "실행 중인 함수",
  call: (name, line) => `${name} ${line}번째 줄`,
  after: (line) => ` · 방금 ${line}번째 줄을 실행함`,
  variables: "변수",
  printed: "지금까지의 출력",
  nothingPrinted: "아직 출력이 없습니다.",
  neverRuns: (line) => `${line}번째 줄은 이 케이스에서 실행되지 않습니다.`,
  position: (step, steps, line) => `${grouped(steps)}단계 중 ${grouped(step)}단계, ${line}번째 줄`,
  step: "단계",
  line: "한 줄",
  change: "변화",
  backLine: "한 줄 뒤로",
  forwardLine: "한 줄 앞으로",
  backChange: "그림의 이전 변화로",
  forwardChange: "그림의 다음 변화로",
  speed: "속도",
  toDifference: "처음 어긋난 곳",
  toCrash: "오류 난 곳",

  export: "내보내기",
  exportTitle: "내 코드와 그림을 이미지로 내보내기",
  from: "시작 단계",
  to: "끝 단계",
  onlyChanges: "그림이 바뀌는 단계만",
  withRight: "정답 그림과 틀린 곳도 함께",
  frames: (count, first, last) => `${first}단계부터 ${last}단계까지 ${grouped(count)}장`,
  close: "닫기",
};

export const WORDS = { en, ko };
