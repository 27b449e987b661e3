import { counted, grouped, tuple } from "../numbers.js";

/** @import { Sentence } from "../puzzle.js" */
/** @import { FrameEvent, Piece, Rule, Support } from "../types/index.js" */
/** @typedef {ArrayLike<number>} AnyPiece */
/** @typedef {{ heldBy: Support[], holds: Piece[], unsupported: Piece[] }} Story */
/** @typedef {Record<string, Int32Array>} Variables */

/** @param {AnyPiece} piece */
const point = (piece) => tuple([piece[0], piece[1]]);
/** @param {AnyPiece} piece */
const noun = (piece) => (piece[2] ? "beam" : "pillar");
/** @param {AnyPiece} piece */
const the = (piece) => `the ${noun(piece)} at ${point(piece)}`;
/** @param {AnyPiece[]} pieces */
const all = (pieces) => pieces.map(the).join(" and ");
/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** How a piece stands, by rule. @type {Record<Rule, string>} */
const STANDS = {
  floor: "it is on the floor",
  "on-pillar": "it is on a pillar",
  "on-beam-left-end": "it is on a beam's left end",
  "on-beam-right-end": "it is on a beam's right end",
  "left-end-on-pillar": "its left end is on a pillar",
  "right-end-on-pillar": "its right end is on a pillar",
  "between-beams": "both its ends meet beams",
};
/** @param {Support[]} supports */
const stands = (supports) => supports.map(({ rule }) => STANDS[rule]).join(", and ");
/** One of `STANDS` as a question. @param {string} clause */
const asked = (clause) => (clause.includes(" is ") ? clause.replace(/(.+) is/, "is $1") : `do ${clause}`);

const en = {
  name: "Pillars and Beams",
  nextStep: "Next command",
  /** @type {Record<import("../generated/engine.js").FrameMethod, string>} */
  methods: { rescan: "Rescan all", neighbours: "Neighbours only" },
  piece: (/** @type {AnyPiece} */ piece) => capital(the(piece)),
  /** @type {(pillars: number, beams: number) => string} */
  tally: (pillars, beams) => `${counted(pillars, "pillar")} · ${counted(beams, "beam")}`,
  /** @type {(n: number, commands: number) => Sentence} */
  start: (n, commands) => [`An empty wall, n = ${n}.`, `${counted(commands, "command")} to carry out.`],
  /** @type {(command: AnyPiece) => string} */
  label: (command) => `${command[3] ? "Install" : "Remove"} ${noun(command)} ${point(command)}`,
  outcomes: { applied: "✓", refused: "✕ refused", illegal: "⚠ illegal" },
  /** @type {(event: FrameEvent, planned: boolean) => string} */
  verdict: ({ outcome, kind, piece }, planned) =>
    outcome === "applied"
      ? `${capital(the(piece))} ${planned ? "can be" : "is"} ${kind === "install" ? "installed" : "removed"}.`
      : outcome === "illegal"
        ? "This command is illegal, and is skipped."
        : `This command ${planned ? "would be" : "is"} refused.`,
  /** @type {(event: FrameEvent) => string} */
  reason({ piece, heldBy, lacks, unsupported, spared, promise }) {
    if (heldBy) return `${capital(stands(heldBy))}.`;
    if (unsupported) return `Without ${the(piece)}, ${all(unsupported)} would not stand.`;
    if (spared) return `${capital(all(spared))} can stand without it.`;
    if (lacks) {
      const needs = piece[2] ? "no pillar under either end, and not a beam at both" : "no pillar or beam end under it";
      return `A ${noun(piece)} at ${point(piece)} would have ${needs}.`;
    }
    if (!promise) return "Nothing leaned on it.";
    const broken = {
      "off-wall": "sends a piece that leaves the wall",
      "beam-on-floor": "puts a beam on the floor",
      "already-built": "installs a piece twice",
      "not-built": "removes a piece that is absent",
    };
    return `${capital(the(piece))}: the judge never ${broken[promise]}.`;
  },
  tags: {
    install: "Install?",
    remove: "Remove?",
    done: { install: "Installed", remove: "Removed" },
    refused: "✕ No support",
    illegal: "⚠ Illegal",
    unsupported: "⚠ Would not stand",
    missing: "Missing from yours",
    extra: "Only in yours",
  },
  absent: "not built",
  /** @type {(piece: Piece, story: Story) => string} */
  story: (piece, { heldBy, holds, unsupported }) =>
    `${capital(the(piece))}: ${stands(heldBy)}. It holds ${holds.length ? all(holds) : "nothing"}. ` +
    `It ${unsupported.length ? "cannot" : "can"} be removed.`,

  /** @type {(step: number, command: AnyPiece) => Sentence} */
  ask: (step, command) => [
    `Command ${step}: ${command[3] ? "install" : "remove"} ${the(command)}.`,
    "Will it be applied?",
  ],
  choices: ["Applied", "Refused"],

  safe: "Mark safe removals (○)",
  drop: "Delete this command",
  /** @type {Sentence} */
  editing: ["Pick an edge to add a command here.", "Click it, tap it twice, or use the arrows and Enter."],
  full: "The limit is 100,000 commands.",

  /** @type {(label: string, passed: boolean, v: Variables, command: AnyPiece) => string} */
  line(label, passed, v, command) {
    const p = v.p.length ? the(v.p) : the(command);
    const count = counted(v.todo.length / 3, "piece");
    /** @type {Record<string, string>} */
    const lines = {
      command: `Next: ${command[3] ? "install" : "remove"} ${p}.`,
      legal: passed ? "The judge could send this command." : "The judge would never send this, so skip it.",
      apply: "Make the change first. It can be undone.",
      only: "A new piece takes no support away, so only it needs a check.",
      every: `Rather than work out what leaned on it, check everything: ${count}.`,
      near: command[2]
        ? "Only a pillar on either end, or a beam on either side, can lean on a beam."
        : "Only a pillar, or the end of a beam, on its top can lean on a pillar.",
      check: `Check ${p}.`,
      built: passed ? `Check ${p}.` : `There is no ${p.slice(4)}.`,
      undo: `No clause holds ${p} up, so the command is undone.`,
      keep: "Everything checked stands, so the change stays.",
      return: "Sort by x, then y, then pillar before beam.",
    };
    return lines[label] ?? `${capital(p)}: ${asked(STANDS[/** @type {Rule} */ (label)])}? ${passed ? "Yes." : "No."}`;
  },
};

/** @param {AnyPiece} piece */
const 이름 = (piece) => (piece[2] ? "보" : "기둥");
/**
 * Pieces by name, with the particle that fits the last: its form after 기둥, then its form after 보.
 * @param {AnyPiece[]} pieces
 */
const 그 = (pieces, particles = "") =>
  pieces.map((piece) => `${point(piece)}의 ${이름(piece)}`).join(", ") + particles.charAt(pieces[pieces.length - 1][2]);
/** @param {AnyPiece} command */
const 동작 = (command) => (command[3] ? "설치" : "삭제");

/** Each goes on with 있습니다, 있고 or 있나요. @type {Record<Rule, string>} */
const 자리 = {
  floor: "바닥 위에",
  "on-pillar": "기둥 위에",
  "on-beam-left-end": "보의 왼쪽 끝 위에",
  "on-beam-right-end": "보의 오른쪽 끝 위에",
  "left-end-on-pillar": "왼쪽 끝이 기둥 위에",
  "right-end-on-pillar": "오른쪽 끝이 기둥 위에",
  "between-beams": "양쪽 끝이 보와 이어져",
};
/** @param {Support[]} supports */
const 버팀 = (supports) => `${supports.map(({ rule }) => 자리[rule]).join(" 있고, ")} 있습니다.`;

/** @type {typeof en} */
const ko = {
  name: "기둥과 보 설치",
  nextStep: "다음 명령",
  methods: { rescan: "전체 검사", neighbours: "이웃만 검사" },
  piece: (piece) => 그([piece]),
  tally: (pillars, beams) => `기둥 ${grouped(pillars)} · 보 ${grouped(beams)}`,
  start: (n, commands) => [`n = ${n}인 빈 벽입니다.`, `명령 ${grouped(commands)}개를 차례로 실행합니다.`],
  label: (command) => `${point(command)} ${이름(command)} ${동작(command)}`,
  outcomes: { applied: "✓", refused: "✕ 무시됨", illegal: "⚠ 조건 위반" },
  verdict: ({ outcome, kind, piece }, planned) =>
    outcome === "applied"
      ? `${그([piece], "을를")} ${kind === "install" ? "설치" : "삭제"}${planned ? "할 수 있습니다" : "합니다"}.`
      : outcome === "illegal"
        ? "제한 조건을 어긴 명령이라 건너뜁니다."
        : `이 명령은 ${planned ? "넣어도 " : ""}무시됩니다.`,
  reason({ piece, heldBy, lacks, unsupported, spared, promise }) {
    if (heldBy) return 버팀(heldBy);
    if (unsupported) return `${그([piece], "을를")} 삭제하면 ${그(unsupported, "이가")} 버틸 수 없습니다.`;
    if (spared) return `${그(spared, "은는")} 그래도 버틸 수 있습니다.`;
    if (lacks) {
      return piece[2]
        ? `${그([piece])}는 어느 끝 아래에도 기둥이 없고, 양쪽이 모두 보와 이어지지도 않습니다.`
        : `${그([piece])} 아래에는 기둥도, 보의 끝도 없습니다.`;
    }
    if (!promise) return "여기에 기대고 있던 구조물이 없습니다.";
    const broken = {
      "off-wall": "벽을 벗어나는",
      "beam-on-floor": "바닥에 보를 놓는",
      "already-built": "이미 있는 구조물을 또 설치하는",
      "not-built": "없는 구조물을 삭제하는",
    };
    return `${그([piece])}: 채점에는 ${broken[promise]} 명령이 나오지 않습니다.`;
  },
  tags: {
    install: "설치?",
    remove: "삭제?",
    done: { install: "설치", remove: "삭제" },
    refused: "✕ 받침 없음",
    illegal: "⚠ 조건 위반",
    unsupported: "⚠ 버틸 수 없음",
    missing: "내 답에 없음",
    extra: "내 답에만 있음",
  },
  absent: "없음",
  story: (piece, { heldBy, holds, unsupported }) =>
    `${그([piece], "은는")} ${버팀(heldBy)} ${holds.length ? `${그(holds, "을를")} 받칩니다.` : "받치는 것은 없습니다."} ` +
    `삭제할 수 ${unsupported.length ? "없습니다" : "있습니다"}.`,

  ask: (step, command) => [`${step}번 명령: ${그([command])} ${동작(command)}.`, "이 명령은 적용될까요?"],
  choices: ["적용된다", "무시된다"],

  safe: "삭제해도 되는 것 표시(○)",
  drop: "이 명령 빼기",
  editing: ["선분을 골라 이 자리에 명령을 넣으세요.", "클릭하거나 두 번 탭하세요. 방향키와 Enter도 됩니다."],
  full: "명령은 100,000개까지 넣을 수 있습니다.",

  line(label, passed, v, command) {
    const p = [v.p.length ? v.p : command];
    /** @type {Record<string, string>} */
    const lines = {
      command: `다음 명령은 ${그(p)} ${동작(command)}입니다.`,
      legal: passed ? "채점에 나올 수 있는 명령입니다." : "채점에 나오지 않는 명령이라 건너뜁니다.",
      apply: "일단 바꿔 봅니다. 안 되면 되돌리면 됩니다.",
      only: "설치는 다른 구조물의 받침을 없애지 않으니 새 구조물만 검사합니다.",
      every: `무엇이 기대고 있었는지 따지지 않고 ${v.todo.length / 3}개를 모두 검사합니다.`,
      near: command[2]
        ? "보에 기댈 수 있는 것은 양 끝 위의 기둥과 양옆의 보뿐입니다."
        : "기둥에 기댈 수 있는 것은 바로 위의 기둥과 그 위에 끝이 놓인 보뿐입니다.",
      check: `${그(p, "을를")} 검사합니다.`,
      built: passed ? `${그(p, "을를")} 검사합니다.` : `${그(p, "은는")} 없습니다.`,
      undo: `${그(p, "이가")} 어느 조건도 만족하지 못해 명령을 되돌립니다.`,
      keep: "검사한 구조물이 모두 버티므로 그대로 둡니다.",
      return: "x, y 순으로 정렬하고, 같은 점에서는 기둥을 앞에 둡니다.",
    };
    return (
      lines[label] ?? `${그(p, "은는")} ${자리[/** @type {Rule} */ (label)]} 있나요? ${passed ? "네." : "아니요."}`
    );
  },
};

export const WORDS = { en, ko };

/**
 * @param {FrameEvent} event
 * @param {import("../puzzle.js").Lang} lang
 * @returns {Sentence}
 */
export const tellCommand = (event, lang, planned = false) => [
  WORDS[lang].verdict(event, planned),
  WORDS[lang].reason(event),
  event.outcome === "applied" ? undefined : "bad",
];
