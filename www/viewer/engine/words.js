// Errors and notes in the reader's language. English comes with each message; Korean is here, by code.
import { fill } from "./problem.js";

/** @import { Message } from "./problem.js" */

/** @type {Record<string, string>} */
const KOREAN = {
  "no-wasm":
    "WebAssembly를 시작하지 못했습니다. 최신 브라우저가 필요하고, Content-Security-Policy가 있다면 'wasm-unsafe-eval' 항목이 있어야 합니다.",

  "empty-board": "보드에는 칸이 하나 이상 있어야 합니다.",
  "board-too-large": "보드 크기가 {0} × {1}입니다. 1,000행 1,000열까지 가능합니다.",
  "ragged-row": "{0}번째 행은 {1}칸인데 다른 행은 {2}칸입니다.",
  "bad-cell": "{0}번째 행의 “{1}” 칸은 A–Z도 빈칸도 아닙니다.",

  "bad-wall": "n 값은 1 이상 1,000 이하의 정수여야 합니다.",
  "too-many-commands": "명령이 {0}개입니다. 100,000개까지 가능합니다.",
  "bad-kind": "{0}번째 명령의 a 값이 {1}입니다. a 값은 0(기둥) 또는 1(보)입니다.",
  "bad-action": "{0}번째 명령의 b 값이 {1}입니다. b 값은 0(삭제) 또는 1(설치)입니다.",

  "text-too-long": "입력은 8 MB까지 가능합니다.",
  "too-many-cases": "테스트 케이스는 1,000개까지 가능합니다.",
  "too-deep": "괄호는 64겹까지 가능합니다.",
  "list-too-long": "목록이 너무 깁니다. 1,000행 1,000열, 명령 100,000개까지 가능합니다.",
  "nothing-found":
    '보드나 명령을 찾지 못했습니다. 보드는 ["AAB", "AAC"], n 값과 명령은 5, [[1,0,0,1], [1,1,1,1]] 형태로 적어 주세요.',
  "unmatched-bracket": "“{0}” 괄호의 짝이 없습니다. 입력이 잘리지 않았는지 확인해 주세요.",
  "not-data": "“{0}” 부분은 행도 명령도 아닙니다. 코드는 실행하지 않으니 값을 그대로 적어 주세요.",
  "bad-number": "{0}번째 명령의 “{1}” 값은 32비트 정수가 아닙니다.",
  "bad-command": "{0}번째 명령은 숫자가 {1}개입니다. 명령은 [x, y, a, b] 네 개입니다.",
  "result-not-commands": "이 목록은 [x, y, a] 형태의 결과입니다. 명령은 [x, y, a, b] 숫자 네 개입니다.",
  "bad-result": "기댓값의 {0}번째 구조물이 [x, y, a] 숫자 세 개가 아닙니다.",
  "wrong-count": "명령이 {0}개라고 적혀 있지만 실제로는 {1}개입니다.",
  "short-line": "“{0}” 줄은 명령이 되기에는 숫자가 모자랍니다. 다른 케이스의 시작이라면 앞에 빈 줄을 넣어 주세요.",

  "missing-n": "n 값이 없어서 n = {0} 크기의 벽으로 가정했습니다.",
  "size-mismatch": "주어진 m, n 값이 보드와 달라서 보드의 실제 크기(m = {0}, n = {1})를 씁니다.",
  "mixed-case": "대소문자가 섞여 있어 모두 대문자로 읽었습니다.",
  "floating-blocks": "빈칸 위에 떠 있는 블록이 있어 먼저 떨어뜨립니다.",
  "board-beyond-judge": "문제의 제한(m, n 모두 2~30)을 벗어난 입력입니다.",
  "frame-beyond-judge": "문제의 제한(n 5~100, 명령 1~1,000개)을 벗어난 입력입니다.",
  "commented-out": "주석 처리된 행이나 명령은 건너뛰었습니다.",
  "single-line": "따옴표 없는 한 줄을 보드로 읽었습니다.",
  "joined-lines": "빈 줄의 앞뒤를 하나의 케이스로 읽었습니다.",
  "skipped-text": "“{0}” 부분은 케이스로 읽지 않았습니다.",
};

/**
 * The sentence of an error or a note, without its place.
 * @param {Message} message
 * @param {string} lang
 */
export const say = ({ code, message, values }, lang) =>
  lang === "ko" && KOREAN[code] ? fill(KOREAN[code], values) : message;

/**
 * Where an error, or a note's `place`, is in the text; "" if nowhere.
 * @param {{ line?: number, column?: number }} problem
 * @param {string} lang
 */
export const sayPlace = ({ line, column }, lang) =>
  line ? fill(lang === "ko" ? "{0}번째 줄 {1}번째 글자" : "Line {0}, column {1}", [line, column]) : "";
