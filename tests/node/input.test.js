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
  const bits = [..."[](){}\"'`,;|\t\n\r #/*\\=:-.0A가\u200b😀", "", "solution(", "\\n"];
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

test("an answer that finds no case is named in a note", () => {
  const [{ notes }] = parse('small = ["AA","AA"]\nwide = ["BBB","BBB"]\nanswer_small = 4\nanswer_wide = 6');
  assert.deepEqual(
    notes.map(({ code, place }) => [code, place.line]),
    [["skipped-text", 4]],
  );
});

test("text past a limit is refused", () => {
  assert.throws(() => parse("A".repeat(9 << 20)), { code: "text-too-long" });
  assert.throws(() => parse("[".repeat(100)), { code: "too-deep" });
  assert.throws(() => parse("AA\nAA\n\n".repeat(1001)), { code: "too-many-cases" });
  assert.throws(() => parse("1 0 0 1\n".repeat(100_001)), { code: "too-many-commands" });
  assert.throws(() => parse(5), { code: "bad-argument" });
});
