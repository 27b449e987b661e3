const en = {
  /** @type {(name: string, number: number) => string} */
  lesson: (name, number) => `${name}, Programmers ${number}`,
  failing: "Failing hidden tests?",
  toChecker: "See where your code goes wrong",
  pasteNow: "Paste a test case or your code",
  isCode: "This looks like a solution.",
  handOver: "Check this code",
  noHandOver:
    "This browser's storage is blocked or full, so the code cannot come along. Copy it, and paste it in Check my solution.",
  examples: "Examples",
  edit: "Edit",
  follow: "Follow the code",
  method: "Method",
  quiz: "Predict",
  share: "Share",
  paste: "Paste a test case, or your code",
  open: "Open file",
  unfold: "The text is long. Click to show it.",
  case: "Case",
  steps: "Steps",
  start: "Start",
  copyAs: "Copy this case as a test",
  rules: "The rules",
  copy: "Copy",
  copied: "Copied",
  /** @type {Record<string, string>} */
  styles: { judge: "The judge's fields", python: "Python", javascript: "JavaScript", java: "Java", cpp: "C++" },
  /** @type {(step: number) => string} */
  drop: (step) => `Delete command ${step}`,
  random: "Random",
  /** @type {(index: number, count: number) => string} */
  nth: (index, count) => `Case ${index} of ${count}`,
  /** @type {(answer: string) => string} */
  answer: (answer) => `answer ${answer}`,
  agrees: "✓ as expected",
  unexpected: "not as expected",
  /** @type {(count: number, cases: number) => string} */
  someDiffer: (count, cases) => `The expected answer differs in ${count} of ${cases} cases, marked ✕ in the list.`,
  /** @type {(count: number) => string} */
  allAgree: (count) => `✓ All ${count} expected answers match.`,
  lastGoodCase: "The picture still shows the previous case.",
  /** @type {(expected: string, actual: string) => string} */
  differs: (expected, actual) => `✕ The expected answer is ${expected}, but the rules give ${actual}.`,
  differsInPieces: "✕ The expected answer is not what the rules give.",
  lacks: "Missing:",
  adds: "Extra:",
  order: "It has the right pieces, but in another order or more than once.",
  /** @type {(name: string) => string} */
  fileTooLarge: (name) => `${name} is larger than the limit of 8 MB.`,
  /** @type {(name: string) => string} */
  fileUnreadable: (name) => `${name} could not be opened.`,
  noLink: "This case is too large for a link. Share offers it as a file.",
  offline: "That part of the site could not be loaded. Check the connection and reload.",
};

/** @type {typeof en} */
const ko = {
  lesson: (name, number) => `${name} (프로그래머스 ${number})`,
  failing: "채점에서만 틀리나요?",
  toChecker: "내 코드가 어디서 틀리는지 보기",
  pasteNow: "테스트 케이스나 코드 붙여 넣기",
  isCode: "풀이 코드로 보입니다.",
  handOver: "이 코드의 반례 찾기",
  noHandOver:
    "브라우저 저장소가 막혀 있거나 가득 차서 코드를 옮기지 못했습니다. 코드를 복사해 반례 찾기에 붙여 넣어 주세요.",
  examples: "예제 고르기",
  edit: "편집",
  follow: "코드 따라가기",
  method: "풀이 방법",
  quiz: "맞혀 보기",
  share: "공유",
  paste: "테스트 케이스나 코드를 붙여 넣으세요",
  open: "파일 열기",
  unfold: "입력이 길어 접어 두었습니다. 누르면 펼칩니다.",
  case: "케이스",
  steps: "단계",
  start: "시작",
  copyAs: "이 케이스를 테스트로 복사",
  rules: "규칙 보기",
  copy: "복사",
  copied: "복사됨",
  styles: { ...en.styles, judge: "테스트 케이스 입력란" },
  drop: (step) => `${step}번 명령 빼기`,
  random: "무작위",
  nth: (index, count) => `케이스 ${index} / ${count}`,
  answer: (answer) => `답 ${answer}`,
  agrees: "✓ 기댓값과 같습니다",
  unexpected: "기댓값과 다름",
  someDiffer: (count, cases) => `케이스 ${cases}개 중 ${count}개의 답이 기댓값과 다릅니다. 목록에 ✕로 표시했습니다.`,
  allAgree: (count) => `✓ 기댓값 ${count}개가 모두 맞습니다.`,
  lastGoodCase: "그림은 아직 이전 케이스입니다.",
  differs: (expected, actual) => `✕ 답이 다릅니다. 기댓값: ${expected}, 규칙대로 구한 답: ${actual}`,
  differsInPieces: "✕ 기댓값이 규칙대로 구한 답과 다릅니다.",
  lacks: "빠진 것:",
  adds: "더 들어간 것:",
  order: "구조물은 맞지만 순서가 다르거나 중복이 있습니다.",
  fileTooLarge: (name) => `${name} 파일이 한도인 8 MB보다 큽니다.`,
  fileUnreadable: (name) => `${name} 파일을 열 수 없습니다.`,
  noLink: "링크에 담기에는 너무 큰 케이스입니다. 공유에서 파일로 받을 수 있습니다.",
  offline: "필요한 파일을 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.",
};

export const WORDS = { en, ko };
