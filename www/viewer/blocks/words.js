import { counted, grouped, tuple } from "../numbers.js";

/** @import { Sentence } from "../puzzle.js" */
/** @import { Outline, Remarks } from "../generated/engine.js" */
/** @typedef {Outline & Remarks} Facts */
/** @typedef {import("../generated/engine.js").BlockStory} Story */

const en = {
  name: "Friends 4 Block",
  nextStep: "Next phase",
  /** @type {Record<import("../generated/engine.js").BlocksMethod, string>} */
  methods: { array: "Array", linked: "Linked nodes" },
  /** @type {(removed: number) => string} */
  tally: (removed) => `Removed ${grouped(removed)}`,
  /** @type {(height: number, width: number, still: boolean) => Sentence} */
  start: (height, width, still) => [
    `A ${height} × ${width} board.`,
    still ? "It has no 2×2 square of one letter, so nothing goes." : "Look for 2×2 squares of one letter.",
  ],
  /** @type {(facts: Facts) => Sentence} */
  match: ({ squares, count, letters }) => [
    `${counted(squares, "square")} ${squares === 1 ? "matches" : "match"}${letters && ` (${letters})`}.`,
    count < 4 * squares
      ? `Some overlap, and a shared block counts once: ${grouped(count)} blocks go, not ${grouped(4 * squares)}.`
      : `${squares === 1 ? "Its" : "None overlap, so all"} ${grouped(count)} blocks go.`,
  ],
  /** @type {(facts: Facts) => Sentence} */
  clear: ({ count, removed }) => [
    `${grouped(count)} blocks vanish together.`,
    `That makes ${grouped(removed)} so far.`,
  ],
  /** @type {(facts: Facts) => Sentence} */
  fall: ({ round, rounds, moved, farthest }) => [
    moved
      ? `${counted(moved, round ? "block" : "floating block")} ${moved === 1 ? "falls" : "fall"}, by ${
          moved > 1 && farthest > 1 ? "up to " : ""
        }${counted(farthest, "row")}.`
      : "Nothing is above the holes, so nothing falls.",
    round === rounds ? "No square is left, so the run ends." : "Now look for squares again.",
  ],
  /** @type {(facts: Outline) => Sentence} */
  label: ({ phase, round, squares, count }) => [
    round ? `Round ${round} · ${phase}` : "Opening fall",
    phase === "match" ? counted(squares, "square") : phase === "clear" ? `+${grouped(count)}` : "",
  ],
  rows: "Rows from the top, with a dot for an empty cell:",
  /** @type {(row: number, col: number, letter?: string) => string} */
  cell: (row, col, letter) => `Row ${row}, column ${col}: ${letter ?? "empty"}`,
  /** @type {(story: Story) => string} */
  story: ({ letter, origin: [row, col], round }) =>
    `${letter} started at row ${row}, column ${col}. ${round ? `It goes in round ${round}.` : "It stays to the end."}`,

  /** @type {(round: number, picked: number) => Sentence} */
  ask: (round, picked) => [
    `Round ${round}: which blocks vanish?`,
    `Tap them, or use arrows and Space. ${picked} chosen.`,
  ],
  check: "Check",
  /** @type {(missed: number, wrong: number) => string} */
  fault: (missed, wrong) => `${missed} missed (!), ${wrong} too many (✕).`,

  brush: "Letter to paint",
  erase: "Erase",
  size: ["Rows", "Columns"],
  /** @type {Sentence} */
  editing: ["Paint the starting board.", "Tap or drag, or move with the arrows and type a letter; Delete erases."],
};

/** @type {typeof en} */
const ko = {
  name: "프렌즈4블록",
  nextStep: "다음 단계",
  methods: { array: "배열", linked: "연결 리스트" },
  tally: (removed) => `지운 블록 ${grouped(removed)}`,
  start: (height, width, still) => [
    `${height} × ${width} 보드입니다.`,
    still ? "같은 글자로 된 2×2가 없어 아무것도 지워지지 않습니다." : "같은 글자로 된 2×2를 찾아보세요.",
  ],
  match: ({ squares, count, letters }) => [
    `2×2를 ${grouped(squares)}개 찾았습니다${letters && `(${letters})`}.`,
    count < 4 * squares
      ? `겹친 블록은 한 번만 세므로 ${grouped(4 * squares)}개가 아니라 ${grouped(count)}개가 지워집니다.`
      : `${squares === 1 ? "" : "겹친 곳이 없어 "}블록 ${grouped(count)}개가 지워집니다.`,
  ],
  clear: ({ count, removed }) => [
    `블록 ${grouped(count)}개가 한꺼번에 사라집니다.`,
    `지금까지 ${grouped(removed)}개를 지웠습니다.`,
  ],
  fall: ({ round, rounds, moved, farthest }) => [
    moved
      ? `${round ? "" : "떠 있던 "}블록 ${grouped(moved)}개가 ${moved > 1 && farthest > 1 ? "최대 " : ""}${farthest}칸 떨어집니다.`
      : "빈칸 위에 블록이 없어 아무것도 떨어지지 않습니다.",
    round === rounds ? "남은 2×2가 없어 여기서 끝납니다." : "이제 2×2를 다시 찾습니다.",
  ],
  label: ({ phase, round, squares, count }) => [
    round ? `${round}라운드 · ${phase === "match" ? "찾기" : phase === "clear" ? "지우기" : "낙하"}` : "시작 전 낙하",
    phase === "match" ? `2×2 ${grouped(squares)}개` : phase === "clear" ? `+${grouped(count)}` : "",
  ],
  rows: "맨 위 행부터이며, 점은 빈칸입니다:",
  cell: (row, col, letter) => `${row}행 ${col}열: ${letter ?? "빈칸"}`,
  story: ({ letter, origin: [row, col], round }) =>
    `${letter} 블록은 ${row}행 ${col}열에서 시작해 ${round ? `${round}라운드에 사라집니다.` : "끝까지 남습니다."}`,

  ask: (round, picked) => [
    `${round}라운드: 어느 블록이 사라질까요?`,
    `블록을 누르거나 방향키와 스페이스로 고르세요. ${picked}개 선택.`,
  ],
  check: "확인",
  fault: (missed, wrong) => `놓친 블록(!) ${missed}개, 잘못 고른 블록(✕) ${wrong}개.`,

  brush: "칠할 글자",
  erase: "지우개",
  size: ["행", "열"],
  editing: [
    "시작 보드를 칠해 보세요.",
    "누르거나 끌어서 칠합니다. 방향키로 옮겨 글자를 입력하고 Delete로 지울 수도 있습니다.",
  ],
};

export const WORDS = { en, ko };

/** @typedef {(v: Record<string, Int32Array>, passed: boolean) => string} Line A sentence for a line of pseudocode. */

/** @type {(en: string, ko: string) => [Line, Line]} */
const compare = (en, ko) => [
  (_, same) => (same ? `The block ${en} is the same.` : `The place ${en} differs: no square here.`),
  (_, same) => (same ? `${ko} 블록도 같습니다.` : `${ko} 칸이 달라 2×2가 아닙니다.`),
];

/** By label: English, then Korean. @type {Record<string, [Line, Line]>} */
export const LINES = {
  round: [() => "A new scan starts with an empty list.", () => "빈 목록으로 탐색을 새로 시작합니다."],
  window: [(v) => `The window moves to ${tuple(v.window)}.`, (v) => `창을 ${tuple(v.window)} 위치로 옮깁니다.`],
  block: [
    (_, found) => (found ? "A block is here: compare the other three with it." : "Empty cells never make a square."),
    (_, found) => (found ? "블록이 있으니 나머지 세 칸과 비교합니다." : "빈칸끼리는 2×2가 되지 않습니다."),
  ],
  right: compare("to the right", "오른쪽"),
  below: compare("below", "아래쪽"),
  up: compare("above", "위쪽"),
  diagonal: compare("on the diagonal", "대각선"),
  found: [
    () => "A square! It is only noted, as another may share its blocks.",
    () => "2×2를 찾았습니다! 다른 2×2와 겹칠 수 있으니 적어 두기만 합니다.",
  ],
  any: [
    (v, any) => (any ? "The scan is over, so erasing can start." : `The scan found nothing. The answer is ${v.count}.`),
    (v, any) => (any ? "탐색이 끝났으니 이제 지웁니다." : `더 찾은 것이 없습니다. 답은 ${v.count}입니다.`),
  ],
  square: [() => "Take the next square from the list.", () => "목록에서 다음 2×2를 꺼냅니다."],
  seen: [
    (_, fresh) => (fresh ? "This block is still there." : "Another square took this block: it is not counted twice."),
    (_, fresh) => (fresh ? "이 블록은 아직 남아 있습니다." : "다른 2×2가 이미 지운 블록이라 두 번 세지 않습니다."),
  ],
  erase: [(v) => `Erase it. That makes ${v.count}.`, (v) => `블록을 지웁니다. 이제 ${v.count}개입니다.`],
  column: [(v) => `On to column ${v.c}.`, (v) => `${v.c}열을 봅니다.`],
  gap: [
    (v, found) => (found ? `Row ${v.gap} is the lowest gap.` : `Row ${v.gap} is filled.`),
    (v, found) => (found ? `${v.gap}행이 가장 낮은 빈칸입니다.` : `${v.gap}행은 차 있습니다.`),
  ],
  source: [
    (v, found) => (found ? `Row ${v.src} has the first block above the gap.` : `Row ${v.src} is empty too.`),
    (v, found) => (found ? `빈칸 위의 첫 블록은 ${v.src}행에 있습니다.` : `${v.src}행도 비어 있습니다.`),
  ],
  move: [() => "The block drops, and the gap moves up one.", () => "블록을 내리고 gap을 한 칸 올립니다."],
  link: [
    () => "Each block is a node linked four ways, with a root under each column.",
    () => "블록마다 노드를 만들어 상하좌우로 잇고, 열마다 아래에 루트를 둡니다.",
  ],
  node: [
    (v) => `Follow the links to the node at ${tuple(v.node)}.`,
    (v) => `링크를 따라 ${tuple(v.node)}의 노드로 갑니다.`,
  ],
  unlink: [
    () => "Join the nodes below and above it: two links at most.",
    () => "아래 노드와 위 노드를 바로 잇습니다. 링크는 많아야 두 개 바뀝니다.",
  ],
  settle: [
    () => "The fall is free. But the dashed sideways links now point at the wrong nodes.",
    () => "낙하에는 비용이 들지 않습니다. 대신 점선으로 표시한 좌우 링크가 엉뚱한 노드를 가리킵니다.",
  ],
  pair: [
    (v) => `Climb columns ${v.a[1]} and ${v.b[1]} together.`,
    (v) => `${v.a[1]}열과 ${v.b[1]}열을 나란히 올라갑니다.`,
  ],
  linked: [
    (_, sound) => (sound ? "The links at this height are right." : "A link at this height is stale."),
    (_, sound) => (sound ? "이 높이의 링크는 맞습니다." : "이 높이의 링크가 어긋났습니다."),
  ],
  repair: [
    () => "Repair it. This is the price of the free fall.",
    () => "링크를 고칩니다. 낙하에서 아낀 비용을 여기서 치릅니다.",
  ],
};
