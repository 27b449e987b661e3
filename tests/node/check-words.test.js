// Every code that the checker can report has a sentence in both languages.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { WORDS } from "../../www/checker/page/words.js";

const read = (file) => fs.readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, code]) => code);

test("each mistake, remark and label has a sentence", () => {
  const rust = ["blocks", "frame"].map((puzzle) => read(`src/check/${puzzle}/mistakes.rs`)).join("");
  const files = fs.readdirSync(new URL("../../www/checker", import.meta.url), { recursive: true });
  const sources = files.filter((file) => /\.(js|py)$/.test(file)).map((file) => read(`www/checker/${file}`));
  const codes = [
    ...found(rust, /(?:=> |return \()"([a-z-]+)"/g),
    ...found(sources.join(""), /(?:code"?: |Obstacle\(|say\(|panel\()"([a-z-]+)"/g),
    ...found(read("www/checker/check.html"), /data-say="(.+?)"/g),
  ];
  assert.ok(codes.length > 80);
  assert.deepEqual(
    codes.filter((code) => !Object.hasOwn(WORDS.en, code)),
    [],
  );
});

test("Korean sentences are Korean, and take the same values", () => {
  for (const [key, english] of Object.entries(WORDS.en)) {
    assert.match(WORDS.ko[key], /[가-힣]/, key);
    assert.deepEqual(found(WORDS.ko[key], /\{(\d)\}/g).sort(), found(english, /\{(\d)\}/g).sort(), key);
  }
});
