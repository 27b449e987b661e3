import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LINK_LIMIT, readLink, sayLinkProblem, writeLink } from "../../www/site/link.js";
import { LONGEST } from "../../www/site/link-captions.js";
import { pack } from "../../www/site/pack.js";
import { randomCase, seeded, times, withoutNotes } from "./random-cases.js";

// These are out in the world. Add to them, but never change one.
const pinned = JSON.parse(fs.readFileSync(new URL("../data/links.json", import.meta.url), "utf8"));
const open = (fragment) => readLink(fragment).then((link) => ({ ...link, case: withoutNotes(link.case) }));
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 10_000);

/** A link with any text inside `z`, and the right checksum for it. */
async function sealed(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return `v=1&sum=${(sum >>> 0).toString(36)}&z=${await pack(text)}`;
}

test("pinned links open, whatever unknown keys they gain", async () => {
  for (const { fragment, link } of pinned) {
    assert.deepEqual(await open(fragment), link);
    assert.deepEqual(await open(`#${fragment}&later=1`), link);
  }
});

test("any case reads back, and the judge's largest fit", async () => {
  const below = seeded(4);
  const commands = times(1000, () => [below(101), below(101), below(2), below(2)]);
  const board = times(30, () => String.fromCharCode(...times(30, () => 65 + below(26))));
  const largest = [
    { puzzle: "frame", n: 100, commands },
    { puzzle: "blocks", board },
  ];
  for (const aCase of [...largest, ...times(500, () => randomCase(below))]) {
    const fragment = await writeLink({ case: aCase, step: 0 });
    assert.match(fragment, /^[a-z\d=&.-]*[a-z\d]$/i);
    assert.ok(fragment.length < LINK_LIMIT - 2000);
    assert.deepEqual(await open(fragment), { case: aCase, step: 0 });
  }
});

test("every cut is reported, and no damage gives another case", async () => {
  const below = seeded(5);
  for (const { fragment, link } of pinned) {
    for (let length = 1; length < fragment.length; length++) {
      await assert.rejects(readLink(fragment.slice(0, length)), { code: "link-damaged" });
    }
    for (let round = 0; round < ROUNDS / 50; round++) {
      const at = below(fragment.length);
      const damaged = fragment.slice(0, at) + String.fromCharCode(32 + below(95)) + fragment.slice(at + below(2));
      await open(damaged).then(
        (found) => assert.deepEqual(found.case, link.case),
        (error) => assert.match(error.code, /^link-/),
      );
    }
  }
});

test("anchors, newer links and oversized ones are told apart", async () => {
  assert.equal(await readLink(""), undefined);
  assert.equal(await readLink("#rules"), undefined);
  await assert.rejects(readLink("v=2&x=1"), (error) => /새로운 버전/.test(sayLinkProblem(error, "ko")));
  await assert.rejects(readLink(`v=1&sum=1&z=${await pack("A".repeat(20 << 20))}`), { code: "link-too-large" });
});

test("a flood of fields is refused without being split", async (t) => {
  const flood = "a&".repeat(1_000_000);
  const links = [await sealed(flood), await sealed(`${flood}blocks=AA-AA`), `${flood}${pinned[0].fragment}`];
  const splitting = t.mock.method(globalThis, "URLSearchParams");
  for (const link of links) await assert.rejects(readLink(link), { code: "link-damaged" });
  assert.ok(splitting.mock.calls.every((call) => call.arguments[0].length < LINK_LIMIT));
  for (const text of [`blocks=${"A-".repeat(1e6)}A`, `frame=5${"-1.0.0.1".repeat(200_000)}`]) {
    await assert.rejects(readLink(await sealed(text)), { code: "link-too-large" });
  }
});

test("whatever is inside z is refused, or opens as exactly the case that it spells", async () => {
  const below = seeded(6);
  const slips = [..."&=-.m0123456789AZaz%+ é\n", "--", "expected=", "blocks=", "frame=", "z=", "99999999999"];
  const caseText = async (aCase) => (await writeLink({ case: aCase })).replace(/^v=1&sum=\w+&/, "");
  let opened = 0;
  for (let round = 0; round < ROUNDS / 10; round++) {
    const whole = await caseText(randomCase(below));
    const at = below(whole.length + 1);
    const text = whole.slice(0, at) + slips[below(slips.length)].repeat(below(3)) + whole.slice(at + below(3));
    const link = await readLink(await sealed(text)).catch((error) => assert.match(error.code, /^link-/, text));
    if (!link) continue;
    opened++;
    assert.equal(await caseText(link.case), text);
  }
  assert.ok(opened > ROUNDS / 100);
});

test("an author's words come back as they were, in letters that no Markdown or HTML acts on", async () => {
  const text = `<b>"블록"</b> & *a_b* (50%) +1 #2 [x](y) 😀`;
  const link = {
    ...pinned[0].link,
    line: 4,
    bare: true,
    marks: "3,0:refillPos; 1,0:target",
    captions: [{ text }, { step: 0, text, marks: "0,0:&sum=1" }, { step: 2, text: "", marks: "1,1" }],
  };
  const fragment = await writeLink(link);
  assert.match(fragment, /^[a-z\d=&.%+-]+$/i);
  assert.deepEqual(await open(fragment), link);

  const long = await readLink(`caption-1=a%0A%00b${"c".repeat(1000)}&caption-x=1&${pinned[0].fragment}`);
  assert.deepEqual(long.captions, [{ step: 1, text: `a b${"c".repeat(LONGEST.caption - 4)}…` }]);
});
