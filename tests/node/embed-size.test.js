import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import zlib from "node:zlib";
import { compress } from "lzma1";
import { unpack } from "../../www/viewer/engine/unpack.js";

const read = (file) => fs.readFileSync(new URL(`../../${file}`, import.meta.url));

test("the one-file script is at most 80,000 bytes gzipped", () => {
  const size = zlib.gzipSync(read("dist/blockframe.js")).length;
  assert.ok(size <= 80_000, `it is ${size}`);
});

for (const name of ["engine", "small", "check"]) {
  test(`the inlined ${name} module gives the bytes that were built`, async () => {
    const { default: bytes } = await import(`../../www/viewer/generated/${name}-bytes.js`);
    assert.ok(read(`www/viewer/generated/${name}_bg.wasm`).equals(bytes()));
  });
}

test("unpacking undoes packing for runs, text and noise", () => {
  const samples = [Buffer.from("a"), Buffer.alloc(5000, 7), read("LICENSE"), zlib.gzipSync(read("Cargo.lock"))];
  for (const sample of samples) assert.ok(sample.equals(unpack(Uint8Array.from(compress(sample, 9)))));
});
