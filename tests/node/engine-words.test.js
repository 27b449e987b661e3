import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { say, WORDS } from "../../www/viewer/engine/words.js";

const PLACEHOLDERS = ["{0}", "{1}", "{2}"];
const placeholders = (sentence) => [...new Set(sentence.match(/\{\d/g))].sort();

function sources(folder, extension) {
  const url = new URL(`../../${folder}/`, import.meta.url);
  const files = fs.readdirSync(url, { recursive: true }).filter((file) => file.endsWith(extension));
  return files.map((file) => fs.readFileSync(new URL(file, url), "utf8")).join("");
}

function assertKorean(code, english) {
  const korean = say({ code, message: english, values: PLACEHOLDERS }, "ko");
  assert.match(korean, /[가-힣]/, code);
  assert.deepEqual(placeholders(korean), placeholders(english), code);
}

test("every code that Rust raises has a Korean sentence with the same values", () => {
  const rust = sources("src", ".rs");
  const sentences = [...rust.matchAll(/code: "(.+?)",\s+english:\s+"((?:[^"\\]|\\.)*)"/gs)];
  assert.equal(sentences.length, rust.match(/\benglish:\s+"/g).length);
  for (const [, code, english] of sentences) assertKorean(code, english);
});

test("every code that JavaScript raises has both languages, with the same values", () => {
  const raised = [...sources("www/viewer", ".js").matchAll(/\bproblem\("(.+?)"/g)].map(([, code]) => code);
  assert.deepEqual(new Set(raised), new Set(Object.keys(WORDS.en.problems)));
  for (const code of raised) assertKorean(code, say({ code, message: "", values: PLACEHOLDERS }, "en"));
});
