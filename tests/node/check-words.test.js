// Every code that the checker can report has a sentence.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { ALL_WORDS, tell } from "../../www/checker/page/say.js";
import { REMARK_WORDS } from "../../www/checker/remark-words.js";

const read = (file) => fs.readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, code]) => code);

test("each mistake, remark and label has a sentence", () => {
  const rust = ["blocks", "frame"].map((puzzle) => read(`src/check/${puzzle}/mistakes.rs`)).join("");
  const files = fs.readdirSync(new URL("../../www/checker", import.meta.url), { recursive: true });
  const sources = files
    .filter((file) => /\.(js|py)$/.test(file))
    .map((file) => read(`www/checker/${file}`).replace(/\/\*\*.*?\*\//gs, ""));
  const codes = [
    ...found(rust, /(?:=> |return \()"([a-z-]+)"/g),
    ...found(sources.join(""), /(?:code"?: |Obstacle\()"([a-z-]+)"/g),
    ...found(read("www/checker/check.html"), /data-(?:say|label)="(.+?)"/g),
  ];
  assert.ok(codes.length > 60);
  const sentences = { ...ALL_WORDS.en, ...REMARK_WORDS.en };
  assert.deepEqual(
    codes.filter((code) => !Object.hasOwn(sentences, code)),
    [],
  );
});

test("a remark from the sandbox can be anything", () => {
  for (const code of ["constructor", "__proto__", "title", undefined, 7]) {
    assert.equal(tell({ code, values: 1 }), REMARK_WORDS.en.broke);
  }
  assert.match(tell({ code: "no-module", values: ["numpy"] }), /“numpy”/);
});
