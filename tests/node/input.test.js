import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { asCall, copyAs, STYLES } from "../../www/site/copy-as.js";
import { init, parse } from "../../www/viewer/engine/index.js";
import { printCase } from "../../www/viewer/engine/print.js";
import { randomCase, seeded, withoutNotes } from "./random-cases.js";

await init();
const pastes = JSON.parse(fs.readFileSync(new URL("../data/pastes.json", import.meta.url), "utf8"));

for (const { name, text, cases, error } of pastes) {
  test(`paste: ${name}`, () => {
    if (error) return assert.throws(() => parse(text), error);
    const found = parse(text).map(({ notes, ...rest }) =>
      notes.length ? { ...rest, notes: notes.map(({ code }) => code) } : rest,
    );
    assert.deepEqual(found, cases);
  });
}

for (const style of STYLES) {
  test(`a case copied as ${style} reads back with its answer`, () => {
    const below = seeded(1);
    for (let round = 0; round < 1000; round++) {
      const aCase = randomCase(below);
      const fields = copyAs(style, aCase, aCase.expected);
      const text = fields.map(({ name, text }) => (fields.length > 1 ? `${name}\n${text}` : text)).join("\n");
      assert.deepEqual([text, ...parse(text).map(withoutNotes)], [text, aCase]);
    }
  });
}

test("cases written one a line read back, with and without answers", () => {
  const below = seeded(4);
  for (let round = 0; round < 500; round++) {
    const cases = Array.from({ length: 4 }, () => {
      const { expected, ...aCase } = randomCase(below);
      return below(2) ? { ...aCase, expected } : aCase;
    });
    assert.deepEqual(parse(cases.map(asCall).join("\n")).map(withoutNotes), cases);
  }
});

test("a printed case reads back, with no note about its text", () => {
  const below = seeded(2);
  for (let round = 0; round < 3000; round++) {
    const { expected, ...aCase } = randomCase(below);
    const found = parse(printCase(aCase));
    assert.deepEqual(found.map(withoutNotes), [aCase]);
    for (const { code } of found[0].notes) assert.match(code, /floating|beyond-judge/);
  }
});

test("mutated text gives cases or an error with a code and a place in the text", () => {
  const below = seeded(3);
  const bits = [
    ..."[](){}\"'`,;|\t\n\r #/*\\=:-.0A가\u200b😀",
    "",
    "solution(",
    "\\n",
    "ㅁ",
    "==",
    "n = ",
    "<td>",
    "&lt;",
    "def f(",
  ];
  for (let round = 0; round < Number(process.env.FUZZ_ROUNDS ?? 10_000); round++) {
    let { text } = pastes[below(pastes.length)];
    for (let edits = 1 + below(6); edits--; ) {
      const at = below(text.length + 1);
      text = text.slice(0, at) + bits[below(bits.length)] + text.slice(at + below(3));
    }
    try {
      assert.ok(parse(text).length > 0);
    } catch (error) {
      assert.ok(error.values && !(error.end > text.length), `${error} in ${JSON.stringify(text)}`);
    }
  }
});

// A slip is tried at each character between « and », which are not part of the text.
const CLEAN = [
  "«KKDEG»\n«PPDEG»\n«PPKFG»\n«KKKFH»",
  "«kkd»\n«ppd»\n«ppk»",
  "제목\n«..B»\n«AAC»\n«BBC»\n정답: 4",
  "4 5\n«K K D E G»\n«P P D E G»\n«P P K F G»\n«K K K F H»",
  "«K,K,D»\n«P,P,D»\n«P,P,K»",
  '4, 5, [«"KKDEG", "PPDEG", "PPKFG", "KKKFH"»], 8',
  'board = [\n «"KKDEG",»\n «"PPDEG",»\n «"PPKFG",»\n «"KKKFH"»\n]',
  'void main() {\n String[] b = {«"KKD", "PPD", "PPK"»};\n solution(3, 3, b);\n}',
  "[«['K','K'], ['P','P'], ['P','K']»]",
  "[«KKD, PPD, PPK»]",
  "5\n«0 0 0 1»\n«2 0 0 1»\n«4 0 0 1»\n«0 1 1 1»",
  "solution(5, [«[0,0,0,1], [2,0,0,1], [4,0,0,1], [0,1,1,1]»])",
  "int n = 5;\nint[][] f = {\n«{0,0,0,1},»\n«{2,0,0,1},»\n«{4,0,0,1}»\n};",
];
const KEYS = ["", ..."olqXㅁ1., ;:`-='\\"];

function* slips(form) {
  for (const { 1: inside, index } of form.matchAll(/«(.*?)»/g))
    for (let at = index + 1; at <= index + inside.length; at++)
      for (const key of KEYS) for (const replaced of [0, 1]) yield form.slice(0, at) + key + form.slice(at + replaced);
}

for (const form of CLEAN) {
  test(`no slip of one key loses a row or a command in silence: ${JSON.stringify(form)}`, () => {
    const read = (text) => parse(text.replace(/[«»]/g, ""));
    const lengths = (cases) => `${cases.map((aCase) => (aCase.board ?? aCase.commands).length)}`;
    const whole = lengths(read(form));
    const isSilentLoss = (text) => {
      try {
        const cases = read(text);
        return lengths(cases) !== whole && !cases.some(({ notes }) => notes.some((note) => note.place));
      } catch (error) {
        if (!error.values) throw error;
        return false;
      }
    };
    assert.deepEqual([...slips(form)].filter(isSilentLoss), []);
  });
}

test("variables in any order give each call its own sizes and answer", () => {
  const below = seeded(5);
  const shuffled = (lines) =>
    lines
      .map((line) => [below(1000), line])
      .sort(([a], [b]) => a - b)
      .map(([, line]) => line);
  for (let round = 0; round < 500; round++) {
    const cases = Array.from({ length: 3 }, () => randomCase(below)).filter(({ commands }) => commands?.length !== 0);
    const [tables, values, calls, checks] = [[], [], [], []];
    cases.forEach(({ board, n, commands, expected }, index) => {
      const name = ["foo", "bar", "baz"][index];
      tables.push(`${name} = ${JSON.stringify(board ?? commands)}`);
      values.push(`p${index} = ${board?.[0].length ?? n}`, `q${index} = ${JSON.stringify(expected)}`);
      calls.push(`r${index} = solution(${board ? `${board.length}, ` : ""}p${index}, ${name})`);
      checks.push(
        [`assert r${index} == q${index}`, `assertEquals(q${index}, r${index})`, `expect(r${index}).toEqual(q${index})`][
          below(3)
        ],
      );
    });
    const text = [tables, shuffled(values), shuffled(calls), shuffled(checks)].flat().join("\n");
    if (cases.length) assert.deepEqual([text, ...parse(text).map(withoutNotes)], [text, ...cases]);
  }
});

test("a note or an error points at its cause, in the text as it was written", () => {
  const cause = (text) => {
    try {
      const { place } = parse(text).at(-1).notes.at(-1);
      return text.slice(place.start, place.end);
    } catch ({ start, end }) {
      return text.slice(start, end);
    }
  };
  assert.equal(cause("TTTANT\nRRR FCC\nTRRRAA"), " ");
  assert.equal(cause('["KKD", "PPD:, "PPK"]'), '"PPD:, "');
  assert.equal(cause("<p>😀</p>\r\n<pre>KKD\r\nK&amp;E</pre>"), "&amp;");
  assert.equal(cause("n = 2 * 5\nsolution(n, [[1,0,0,1]])"), "2 * 5");
  assert.equal(cause("print(solution(size + 1, [[1,0,0,1]]))"), "size + 1");
  assert.equal(cause("print(solution(5, [[1,0,0,1]]))\nprint([[1,0,0]])"), "[[1,0,0]]");
});

test("text past a limit is refused", () => {
  assert.throws(() => parse("A".repeat(9 << 20)), { code: "text-too-long" });
  assert.throws(() => parse("[".repeat(100)), { code: "too-deep" });
  assert.throws(() => parse("AA\nAA\n\n".repeat(1001)), { code: "too-many-cases" });
  assert.throws(() => parse("1 0 0 1\n".repeat(100_001)), { code: "too-many-commands" });
  const calls = Array.from({ length: 100 }, (_, n) => `solution(${n + 5}, plan)`).join("\n");
  assert.throws(() => parse(`plan = [${"[1,0,0,1],".repeat(10_000)}]\n${calls}`), { code: "cases-too-large" });
  assert.throws(() => parse(5), { code: "bad-argument" });
});
