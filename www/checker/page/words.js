// The page's sentences. `{0}`, `{1}`… stand for values. Those of the named mistakes are in mistake-words.js.
import { MISTAKE_WORDS } from "./mistake-words.js";

/** @type {Record<string, [english: string, korean: string]>} */
const SENTENCES = {
  title: ["Check my solution · blockframe", "반례 찾기 · blockframe"],
  heading: ["Check my solution", "반례 찾기"],
  intro: [
    "Paste the code that the judge fails. It runs in your browser, and is sent nowhere.",
    "채점에서 틀린 코드를 붙여 넣으세요. 코드는 브라우저 안에서만 실행되고, 어디로도 전송되지 않습니다.",
  ],
  restored: [
    "The page closed during the last run, perhaps because the code used up the memory. Your code is restored, and has not been run again.",
    "지난번 실행 도중에 페이지가 닫혔습니다. 코드가 메모리를 다 썼을 수 있습니다. 코드는 복원해 두었고, 다시 실행하지는 않았습니다.",
  ],
  code: ["Your solution", "내 풀이"],
  puzzle: ["Puzzle", "문제"],
  language: ["Language", "언어"],
  blocks: ["Friends 4 Block", "프렌즈4블록"],
  frame: ["Pillars and Beams", "기둥과 보 설치"],
  run: ["Find a counterexample", "반례 찾기"],
  stop: ["Stop", "중지"],
  sample: ["Try a wrong solution", "틀린 풀이로 해 보기"],
  more: ["Keep searching", "계속 찾기"],
  result: ["Result", "결과"],
  copy: ["Copy", "복사"],
  copied: ["Copied.", "복사했습니다."],
  "copy-by-hand": [
    "It is selected: copy it with your keyboard or menu.",
    "선택해 두었습니다. 키보드나 메뉴로 복사하세요.",
  ],

  "about-javascript": ["Runs at once, with nothing to download.", "내려받을 것 없이 바로 실행됩니다."],
  "about-python": ["The first run downloads Python ({0} MB).", "처음 실행할 때 Python({0} MB)을 내려받습니다."],
  "about-cpp": [
    "The first run downloads a C++ compiler ({0} MB).",
    "처음 실행할 때 C++ 컴파일러({0} MB)를 내려받습니다.",
  ],
  "about-java": [
    "Java cannot run in a browser. You get a file to run, for instance in the judge's editor.",
    "Java는 브라우저에서 실행할 수 없어서, 채점 사이트 등에서 실행할 파일을 만들어 드립니다.",
  ],
  "other-language": ["Another language?", "다른 언어로 풀었나요?"],
  "other-language-help": [
    "Take a few hundred cases with their answers, smallest first, and run them yourself.",
    "정답이 딸린 케이스 수백 개를 작은 것부터 차례로 드립니다. 직접 실행해 보세요.",
  ],
  "format-blocks": [
    "The plain text has the number of cases, then for each: “m n”, the m rows, and the answer.",
    "텍스트 파일의 첫 줄은 케이스 수이고, 케이스마다 “m n”, m개의 행, 정답이 이어집니다.",
  ],
  "format-frame": [
    "The plain text has the number of cases, then for each: “n k”, k lines of “x y a b”, the number of pieces, and their lines of “x y a”.",
    "텍스트 파일의 첫 줄은 케이스 수이고, 케이스마다 “n k”, “x y a b” k줄, 정답의 구조물 수, “x y a” 줄들이 이어집니다.",
  ],
  "save-txt": ["Download as plain text", "텍스트로 내려받기"],
  "save-jsonl": ["Download as JSON Lines", "JSON Lines로 내려받기"],

  "java-file": [
    "Copy this file. It holds your class and {0} cases with their answers.",
    "이 파일을 복사하세요. 내 클래스와 정답이 딸린 케이스 {0}개가 들어 있습니다.",
  ],
  "java-save": ["Download Solution.java", "Solution.java 내려받기"],
  "java-run": [
    "Paste it over your code in the judge's editor and press Run, not Submit. With a JDK, run “java Solution.java” instead.",
    "채점 사이트의 편집기 내용을 이 파일로 바꾸고, 제출하지 말고 ‘코드 실행’을 누르세요. JDK가 있다면 “java Solution.java”로 실행해도 됩니다.",
  ],
  "java-paste": ["Paste what it prints here.", "출력된 내용을 여기에 붙여 넣으세요."],

  idle: ["Your counterexample plays here", "찾은 반례를 여기에서 재생합니다"],
  "idle-help": [
    "Hundreds of inputs that the judge could send are tried. One that fails is shrunk until nothing more can go.",
    "채점에 나올 수 있는 입력 수백 개를 넣어 보고, 틀린 입력을 더 뺄 것이 없을 때까지 줄입니다.",
  ],
  stopped: ["Stopped.", "중지했습니다."],
  running: ["Searching…", "반례를 찾는 중…"],
  downloading: ["Downloading: {0} of {1} MB", "내려받는 중: {0} / {1} MB"],
  compiling: ["Compiling…", "컴파일하는 중…"],
  starting: ["Starting…", "시작하는 중…"],
  "running-small": ["Small cases: {0} of {1}", "작은 케이스: {0} / {1}"],
  "running-medium": ["Medium cases: {0} of {1}", "중간 케이스: {0} / {1}"],
  "running-large": ["Large cases: {0} of {1}", "큰 케이스: {0} / {1}"],
  shrinking: ["Found one. Shrinking it…", "반례를 찾았습니다. 작게 줄이는 중…"],

  pass: ["No counterexample found", "반례를 찾지 못했습니다"],
  "pass-help": [
    "All {0} cases were right. That is no proof: the judge may have a case that these miss.",
    "케이스 {0}개를 모두 맞혔습니다. 정답이라는 증명은 아닙니다. 채점에는 여기에 없는 케이스가 있을 수 있습니다.",
  ],
  partial: ["Right so far, but time ran out", "지금까지는 맞았지만 시간이 모자랐습니다"],
  "partial-help": [
    "All {0} cases that finished were right, but the larger ones outlasted their time. A right solution can be this slow in a browser.",
    "끝까지 실행된 케이스 {0}개는 모두 맞혔지만, 큰 케이스는 시간 안에 끝나지 않았습니다. 맞는 풀이도 브라우저에서는 이만큼 느릴 수 있습니다.",
  ],
  wrong: ["Wrong answer", "오답입니다"],
  error: ["Your code fails on this input", "이 입력에서 오류가 납니다"],
  slow: ["Your code does not finish on this input", "이 입력에서 코드가 끝나지 않습니다"],
  "slow-help": ["Look for a loop that never ends.", "끝나지 않는 반복문이 있는지 살펴보세요."],
  "wrong-blocks": [
    "On this {0} × {1} board, {2} blocks vanish, but your code returns {3}.",
    "이 {0} × {1} 보드에서는 블록 {2}개가 지워지는데, 내 답은 {3}개입니다.",
  ],
  "first-differs": ["The results first differ at command {0}, {1}.", "{0}번째 명령 {1}에서 결과가 처음 달라집니다."],
  differs: ["The results differ after these commands.", "이 명령들을 실행하고 나면 결과가 다릅니다."],
  "only-order": ["The pieces are right, but their order is not.", "구조물은 맞지만 순서가 다릅니다."],
  "bad-shape-blocks": ["The result must be a whole number.", "정수를 반환해야 합니다."],
  "bad-shape-frame": [
    "The result must be a list of [x, y, a], all whole numbers.",
    "정수로 된 [x, y, a]의 배열을 반환해야 합니다.",
  ],
  likely: ["Likely mistake", "짐작되는 실수"],
  evidence: [
    "A solver with this mistake gives the same wrong answer as yours on {0} cases.",
    "일부러 이 실수를 넣은 풀이가 케이스 {0}개에서 똑같은 오답을 냈습니다.",
  ],
  line: ["Line {0}", "{0}번째 줄"],
  input: ["Input", "입력"],
  expected: ["Expected", "정답"],
  yours: ["Yours", "내 답"],
  "no-result": ["(no result)", "(결과 없음)"],
  missing: ["Missing from yours", "내 답에 빠진 것"],
  extra: ["Extra in yours", "내 답에만 있는 것"],
  pillar: ["pillar at ({0}, {1})", "({0}, {1})의 기둥"],
  beam: ["beam at ({0}, {1})", "({0}, {1})의 보"],
  open: ["Open in the visualizer", "시각화 페이지에서 열기"],
  rounds: ["The right board, round by round", "라운드별 올바른 보드"],
  "round-start": ["Start", "처음"],
  round: ["Round {0}: {1} in all", "{0}라운드: 누적 {1}개"],
  prints: ["What your code printed", "내 코드의 출력"],
  "no-prints": [
    "Nothing. Print inside your solution, and it will show here.",
    "출력이 없습니다. 풀이 안에서 출력하면 여기에 나옵니다.",
  ],
  "prints-cut": ["It printed much more. Only the start is kept.", "출력이 너무 많아서 앞부분만 남겼습니다."],
  "prints-early": ["It may have printed more before it was stopped.", "중단되기 전에 더 출력했을 수 있습니다."],

  "other-name": ["There is no “solution”, so “{0}” was called.", "solution 함수가 없어서 {0} 함수를 호출했습니다."],
  "skipped-calls": [
    "Tests at the top level were skipped (line {0}).",
    "함수 밖에 있는 테스트 코드는 건너뛰었습니다({0}번째 줄).",
  ],
  "skipped-main": ["Your own main was not run.", "직접 작성한 main 함수는 실행하지 않았습니다."],
  "prints-a-lot": [
    "Your code prints a lot. Take that out before you submit, as the judge limits output.",
    "출력이 많습니다. 채점에는 출력 크기 제한이 있으니 제출하기 전에 지우세요.",
  ],

  obstacle: ["The code could not be checked", "코드를 검사하지 못했습니다"],
  empty: ["Paste your solution first.", "먼저 풀이를 붙여 넣으세요."],
  "too-long": ["The code is longer than the limit of 100,000 characters.", "코드가 제한인 100,000자보다 깁니다."],
  syntax: [
    "It has a syntax error. Is the right language chosen?",
    "문법 오류가 있습니다. 언어를 맞게 골랐는지도 확인하세요.",
  ],
  compile: ["It does not compile.", "컴파일되지 않습니다."],
  "no-solution-blocks": [
    "It has no function solution(m, n, board). Are the right puzzle and language chosen?",
    "solution(m, n, board) 함수가 없습니다. 문제와 언어를 맞게 골랐나요?",
  ],
  "no-solution-frame": [
    "It has no function solution(n, build_frame). Are the right puzzle and language chosen?",
    "solution(n, build_frame) 함수가 없습니다. 문제와 언어를 맞게 골랐나요?",
  ],
  "other-puzzle-blocks": [
    "Its solution takes two arguments, but Friends 4 Block passes three. Is it for Pillars and Beams?",
    "solution의 매개변수가 2개인데, 프렌즈4블록은 3개를 넘깁니다. 기둥과 보 설치의 풀이인가요?",
  ],
  "other-puzzle-frame": [
    "Its solution takes three arguments, but Pillars and Beams passes two. Is it for Friends 4 Block?",
    "solution의 매개변수가 3개인데, 기둥과 보 설치는 2개를 넘깁니다. 프렌즈4블록의 풀이인가요?",
  ],
  "top-level-fails": ["It fails before the solution is called.", "solution을 호출하기 전에 오류가 납니다."],
  "top-level-hangs": ["The code outside the solution does not finish.", "solution 밖의 코드가 끝나지 않습니다."],
  "no-module": [
    "“{0}” is not supported here. That does not make your solution wrong.",
    "여기에서는 “{0}” 라이브러리를 지원하지 않습니다. 풀이가 틀렸다는 뜻은 아닙니다.",
  ],
  "reads-input": [
    "Reading input or files, as with input(), cin or readFileSync, is not supported. The judge passes the input as arguments.",
    "input(), cin, readFileSync처럼 입력이나 파일을 읽는 코드는 지원하지 않습니다. 입력은 solution의 매개변수로 주어집니다.",
  ],
  "no-exceptions": [
    "try, catch and throw are not supported by this C++ compiler. That does not make your solution wrong.",
    "이 C++ 컴파일러는 try, catch, throw를 지원하지 않습니다. 풀이가 틀렸다는 뜻은 아닙니다.",
  ],
  "too-deep": [
    "Its recursion is too deep for Python in a browser, as can happen with lru_cache. That does not make your solution wrong.",
    "브라우저의 Python이 감당하기에는 재귀가 너무 깊습니다(lru_cache 등). 풀이가 틀렸다는 뜻은 아닙니다.",
  ],
  "no-python": [
    "This site was deployed without Python. You can still download the cases, under “Another language?”.",
    "이 사이트는 Python 없이 배포되었습니다. ‘다른 언어로 풀었나요?’에서 케이스를 내려받을 수 있습니다.",
  ],
  "no-cpp": [
    "This site was deployed without the C++ compiler. You can still download the cases, under “Another language?”.",
    "이 사이트는 C++ 컴파일러 없이 배포되었습니다. ‘다른 언어로 풀었나요?’에서 케이스를 내려받을 수 있습니다.",
  ],
  "download-failed": [
    "A download failed. Check your connection and try again.",
    "내려받지 못했습니다. 연결을 확인하고 다시 해 보세요.",
  ],
  "no-start": [
    "The runtime did not start. Close other tabs, or try a recent desktop browser.",
    "실행 환경이 시작되지 않았습니다. 다른 탭을 닫거나 최신 데스크톱 브라우저에서 해 보세요.",
  ],
  broke: ["The runtime stopped unexpectedly.", "실행 환경이 예기치 않게 멈췄습니다."],
  "bad-report": [
    "That is not a whole report. Copy everything from “<<<blockframe” to “blockframe>>>”.",
    "보고서가 잘렸거나 바뀌었습니다. “<<<blockframe”부터 “blockframe>>>”까지 모두 복사하세요.",
  ],
  "old-report": [
    "That report is from a file made by another version of this page. Make the file again.",
    "이 페이지의 다른 버전에서 만든 파일의 보고서입니다. 파일을 다시 만드세요.",
  ],
  ...MISTAKE_WORDS,
};

/** @param {0 | 1} column */
const inLanguage = (column) => Object.fromEntries(Object.entries(SENTENCES).map(([key, pair]) => [key, pair[column]]));

export const WORDS = { en: inLanguage(0), ko: inLanguage(1) };
