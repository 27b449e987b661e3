// The page's own sentences.

/** @import { Sentence } from "../types.js" */

const en = {
  title: "Check my solution · blockframe",
  heading: "Check my solution",
  intro: "Paste the code that the judge fails. It runs in your browser, and is sent nowhere.",
  restored:
    "The page closed during the last run, perhaps because the code used up the memory. Your code is restored, and has not been run again.",
  code: "Your solution",
  puzzle: "Puzzle",
  language: "Language",
  blocks: "Friends 4 Block",
  frame: "Pillars and Beams",
  run: "Find a counterexample",
  stop: "Stop",
  sample: "Try a wrong solution",
  more: "Keep searching",
  result: "Result",
  copy: "Copy",
  copied: "Copied.",
  "copy-by-hand": "It is selected: copy it with your keyboard or menu.",

  "about-javascript": "Runs at once, with nothing to download.",
  /** @type {Sentence} */
  "about-python": (size) => `The first run downloads Python (${size} MB).`,
  /** @type {Sentence} */
  "about-cpp": (size) => `The first run downloads a C++ compiler (${size} MB).`,
  "about-java": "Java cannot run in a browser. You get a file to run, for instance in the judge's editor.",
  "other-language": "Another language?",
  "other-language-help": "Take a few hundred cases with their answers, smallest first, and run them yourself.",
  "format-blocks": "The plain text has the number of cases, then for each: “m n”, the m rows, and the answer.",
  "format-frame":
    "The plain text has the number of cases, then for each: “n k”, k lines of “x y a b”, the number of pieces, and their lines of “x y a”.",
  "save-txt": "Download as plain text",
  "save-jsonl": "Download as JSON Lines",

  idle: "Your counterexample plays here",
  "idle-help":
    "Hundreds of inputs that the judge could send are tried. One that fails is shrunk until nothing more can go.",
  stopped: "Stopped.",
  running: "Searching…",

  pass: "No counterexample found",
  /** @type {Sentence} */
  "pass-help": (cases) => `All ${cases} cases were right. That is no proof: the judge may have a case that these miss.`,
  partial: "Right so far, but time ran out",
  /** @type {Sentence} */
  "partial-help": (cases) =>
    `All ${cases} cases that finished were right, but the larger ones outlasted their time. A right solution can be this slow in a browser.`,
  wrong: "Wrong answer",
  error: "Your code fails on this input",
  slow: "Your code does not finish on this input",
  "slow-help": "Look for a loop that never ends.",
  /** @type {Sentence} */
  "wrong-blocks": (rows, columns, expected, actual) =>
    `On this ${rows} × ${columns} board, ${expected} blocks vanish, but your code returns ${actual}.`,
  /** @type {Sentence} */
  "first-differs": (number, command) => `The results first differ at command ${number}, ${command}.`,
  differs: "The results differ after these commands.",
  "only-order": "The pieces are right, but their order is not.",
  "bad-shape-blocks": "The result must be a whole number.",
  "bad-shape-frame": "The result must be a list of [x, y, a], all whole numbers.",
  /** @type {Sentence} */
  line: (line) => `Line ${line}`,
  input: "Input",
  expected: "Expected",
  yours: "Yours",
  "no-result": "(no result)",
  missing: "Missing from yours",
  extra: "Extra in yours",
  /** @type {Sentence} */
  pillar: (x, y) => `pillar at (${x}, ${y})`,
  /** @type {Sentence} */
  beam: (x, y) => `beam at (${x}, ${y})`,
  open: "Open in the visualizer",
  rounds: "The right board, round by round",
  "round-start": "Start",
  /** @type {Sentence} */
  round: (round, removed) => `Round ${round}: ${removed} in all`,
  prints: "What your code printed",
  "no-prints": "Nothing. Print inside your solution, and it will show here.",
  "prints-cut": "It printed much more. Only the start is kept.",
  "prints-early": "It may have printed more before it was stopped.",
  obstacle: "The code could not be checked",
};

/** @type {typeof en} */
const ko = {
  title: "반례 찾기 · blockframe",
  heading: "반례 찾기",
  intro: "채점에서 틀린 코드를 붙여 넣으세요. 코드는 브라우저 안에서만 실행되고, 어디로도 전송되지 않습니다.",
  restored:
    "지난번 실행 도중에 페이지가 닫혔습니다. 코드가 메모리를 다 썼을 수 있습니다. 코드는 복원해 두었고, 다시 실행하지는 않았습니다.",
  code: "내 풀이",
  puzzle: "문제",
  language: "언어",
  blocks: "프렌즈4블록",
  frame: "기둥과 보 설치",
  run: "반례 찾기",
  stop: "중지",
  sample: "틀린 풀이로 해 보기",
  more: "계속 찾기",
  result: "결과",
  copy: "복사",
  copied: "복사했습니다.",
  "copy-by-hand": "선택해 두었습니다. 키보드나 메뉴로 복사하세요.",

  "about-javascript": "내려받을 것 없이 바로 실행됩니다.",
  "about-python": (size) => `처음 실행할 때 Python(${size} MB)을 내려받습니다.`,
  "about-cpp": (size) => `처음 실행할 때 C++ 컴파일러(${size} MB)를 내려받습니다.`,
  "about-java": "Java는 브라우저에서 실행할 수 없어서, 채점 사이트 등에서 실행할 파일을 만들어 드립니다.",
  "other-language": "다른 언어로 풀었나요?",
  "other-language-help": "정답이 딸린 케이스 수백 개를 작은 것부터 차례로 드립니다. 직접 실행해 보세요.",
  "format-blocks": "텍스트 파일의 첫 줄은 케이스 수이고, 케이스마다 “m n”, m개의 행, 정답이 이어집니다.",
  "format-frame":
    "텍스트 파일의 첫 줄은 케이스 수이고, 케이스마다 “n k”, “x y a b” k줄, 정답의 구조물 수, “x y a” 줄들이 이어집니다.",
  "save-txt": "텍스트로 내려받기",
  "save-jsonl": "JSON Lines로 내려받기",

  idle: "찾은 반례를 여기에서 재생합니다",
  "idle-help": "채점에 나올 수 있는 입력 수백 개를 넣어 보고, 틀린 입력을 더 뺄 것이 없을 때까지 줄입니다.",
  stopped: "중지했습니다.",
  running: "반례를 찾는 중…",

  pass: "반례를 찾지 못했습니다",
  "pass-help": (cases) =>
    `케이스 ${cases}개를 모두 맞혔습니다. 정답이라는 증명은 아닙니다. 채점에는 여기에 없는 케이스가 있을 수 있습니다.`,
  partial: "지금까지는 맞았지만 시간이 모자랐습니다",
  "partial-help": (cases) =>
    `끝까지 실행된 케이스 ${cases}개는 모두 맞혔지만, 큰 케이스는 시간 안에 끝나지 않았습니다. 맞는 풀이도 브라우저에서는 이만큼 느릴 수 있습니다.`,
  wrong: "오답입니다",
  error: "이 입력에서 오류가 납니다",
  slow: "이 입력에서 코드가 끝나지 않습니다",
  "slow-help": "끝나지 않는 반복문이 있는지 살펴보세요.",
  "wrong-blocks": (rows, columns, expected, actual) =>
    `이 ${rows} × ${columns} 보드에서는 블록 ${expected}개가 지워지는데, 내 답은 ${actual}개입니다.`,
  "first-differs": (number, command) => `${number}번째 명령 ${command}에서 결과가 처음 달라집니다.`,
  differs: "이 명령들을 실행하고 나면 결과가 다릅니다.",
  "only-order": "구조물은 맞지만 순서가 다릅니다.",
  "bad-shape-blocks": "정수를 반환해야 합니다.",
  "bad-shape-frame": "정수로 된 [x, y, a]의 배열을 반환해야 합니다.",
  line: (line) => `${line}번째 줄`,
  input: "입력",
  expected: "정답",
  yours: "내 답",
  "no-result": "(결과 없음)",
  missing: "내 답에 빠진 것",
  extra: "내 답에만 있는 것",
  pillar: (x, y) => `(${x}, ${y})의 기둥`,
  beam: (x, y) => `(${x}, ${y})의 보`,
  open: "시각화 페이지에서 열기",
  rounds: "라운드별 올바른 보드",
  "round-start": "처음",
  round: (round, removed) => `${round}라운드: 누적 ${removed}개`,
  prints: "내 코드의 출력",
  "no-prints": "출력이 없습니다. 풀이 안에서 출력하면 여기에 나옵니다.",
  "prints-cut": "출력이 너무 많아서 앞부분만 남겼습니다.",
  "prints-early": "중단되기 전에 더 출력했을 수 있습니다.",
  obstacle: "코드를 검사하지 못했습니다",
};

export const WORDS = { en, ko };
