import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LINK_LIMIT, readLink, sayLinkProblem, writeLink } from "../../www/site/link.js";
import { pack } from "../../www/site/pack.js";
import { randomCase, seeded, times, withoutNotes } from "./random-cases.js";

// These are out in the world. Add to them, but never change one.
const pinned = JSON.parse(fs.readFileSync(new URL("../data/links.json", import.meta.url), "utf8"));
const open = (fragment) => readLink(fragment).then((link) => ({ ...link, case: withoutNotes(link.case) }));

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
    for (let round = 0; round < Number(process.env.FUZZ_ROUNDS ?? 10_000) / 50; round++) {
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
