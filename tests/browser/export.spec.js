// Exports, decoded by the browser's own decoders rather than by the library that wrote them.
import fs from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { mirrored } from "../cases.js";
import { allReady, BOARD, DIST, positionOf, test, WALL } from "./blog.js";
import {
  chooseOutput,
  downloadFrom,
  noise,
  openPanel,
  previewIn,
  seekPreview,
  textOf,
  watchLettering,
} from "./sharing.js";

const EXAMPLES = {
  "blocks 1": [BOARD, 6],
  "blocks 2": ["['TTTANT','RRFACC','RRRFCC','TRRRAA','TTMMMF','TMMTTJ']", 6],
  "frame 1": ["5, [[1,0,0,1],[1,1,1,1],[2,1,0,1],[2,2,1,1],[5,0,0,1],[5,1,0,1],[4,2,1,1],[3,2,1,1]]", 8],
  "frame 2": [WALL, 10],
};

/** Each frame's time, a digest of its heading's ink, and its colours averaged over a coarse grid. */
const decode = (page, { name, bytes }) =>
  page.evaluate(
    async ([type, base64]) => {
      const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height } = image;
        const ctx = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
        ctx.drawImage(image, 0, 0);
        const heading = ctx.getImageData(0, 0, width / 2, 40).data.reduce((sum, byte) => (sum * 31 + byte) | 0);
        ctx.imageSmoothingQuality = "high";
        ctx.drawImage(ctx.canvas, 0, 0, 16, 16);
        frames.push({
          width,
          height,
          heading,
          duration: image.duration / 1000,
          grid: [...ctx.getImageData(0, 0, 16, 16).data],
        });
        image.close();
      }
      return { frames, loops: repetitionCount === Infinity };
    },
    [`image/${path.extname(name).slice(1)}`, bytes.toString("base64")],
  );

const difference = (a, b) => Math.max(...a.grid.map((value, index) => Math.abs(value - b.grid[index])));

async function pngAt(page, position) {
  await chooseOutput(page, "png");
  await seekPreview(page, position);
  return (await decode(page, await downloadFrom(page, "#share-png"))).frames[0];
}

for (const [name, [text, steps]] of Object.entries(EXAMPLES)) {
  test(`the GIF of ${name} is under 1 MB, and shows every step`, async ({ page }) => {
    const panel = await openPanel(page, text);
    const gif = await downloadFrom(page, "#share-gif");
    expect(gif.bytes.length).toBeLessThan(1_000_000);
    const { frames, loops } = await decode(page, gif);
    expect(loops).toBe(true);
    expect(frames.length).toBeGreaterThan(3 * steps);
    expect(new Set(frames.map(({ heading }) => heading)).size).toBe(steps + 1);
    // Browsers slow a frame of less than 20 ms down to 100.
    expect(Math.min(...frames.map(({ duration }) => duration))).toBeGreaterThanOrEqual(20);
    await expect(panel).not.toContainText("It shows");
  });
}

test("a range's GIF runs from one step's PNG to another's, and its Markdown links back", async ({ page }) => {
  const panel = await openPanel(page, BOARD);
  await panel.getByLabel("From step").fill("1");
  await panel.getByLabel("To step", { exact: true }).fill("3");
  await panel.getByLabel("Theme", { exact: true }).selectOption("dark");
  await panel.getByLabel("Picture only").check();
  const [first, last] = [await pngAt(page, 1), await pngAt(page, 3)];
  await expect(page.locator("#share-markdown")).toHaveValue(/^\[!\[Friends 4 Block, 4 × 5 board: .*fall.*\.png\)\]/);
  await chooseOutput(page, "gif");
  const { frames } = await decode(page, await downloadFrom(page, "#share-gif"));
  expect(first.width).toBe(2 * frames[0].width);
  expect(first.grid[0]).toBeLessThan(128);
  expect(difference(frames[0], first)).toBeLessThan(30);
  expect(difference(frames.at(-1), last)).toBeLessThan(30);
  expect(difference(frames[0], last)).toBeGreaterThan(60);

  const markdown = await page.locator("#share-markdown").inputValue();
  const [, link] = /^\[!\[.*steps 1 to 3\]\(blockframe-blocks-1-3\.gif\)\]\((.*)\)$/.exec(markdown);
  await page.goto("about:blank");
  await page.goto(link);
  await allReady(page);
  expect(await positionOf(page.locator("blockframe-player"))).toBe(1);
});

test("a walkthrough's GIF has a frame for each line", async ({ page }) => {
  const panel = await openPanel(page, WALL);
  await panel.getByLabel("Code", { exact: true }).selectOption("rescan");
  await panel.getByLabel("From step").fill("8");
  await panel.getByLabel("To step", { exact: true }).fill("9");
  const lines = await previewIn(page)
    .getByRole("slider")
    .evaluate(({ min, max }) => max - min + 1);
  const { frames } = await decode(page, await downloadFrom(page, "#share-gif"));
  expect(lines).toBeGreaterThan(5);
  expect(frames).toHaveLength(lines);
  await expect(page.locator("#share-markdown")).toHaveValue(/method=rescan/);
});

test("a long run can be cancelled, and is thinned to fit", async ({ page }) => {
  test.slow();
  const commands = Array.from({ length: 1000 }, (_, index) => [index % 100, Math.floor(index / 100), 0, 1]);
  const panel = await openPanel(page, `100, ${JSON.stringify(commands)}`);
  await page.locator("#share-gif").click();
  await expect(panel.getByRole("progressbar")).toHaveAttribute("value");
  await panel.getByRole("button", { name: "Cancel" }).press("Enter");
  await expect(panel).toContainText("Cancelled.");
  await expect(page.locator("#share-gif")).toBeFocused();
  await expect.poll(() => page.workers()).toEqual([]);

  const gif = await downloadFrom(page, "#share-gif");
  const { frames } = await decode(page, gif);
  expect(gif.bytes.length).toBeLessThan(5_000_000);
  expect(frames.length).toBeLessThan(500);
  await expect(panel).toContainText(`It shows ${frames.length} of the 1,001 pictures, as more of this size would take`);
});

test("a busy picture loses frames until it is under 5 MB", async ({ page }) => {
  test.slow();
  // Each round dims and then drops all the rows above those that collapse.
  const panel = await openPanel(
    page,
    [...noise(60, "ABCDEFGHIJKLMNOPQRSTUVWXYZ").split("\n", 52), ...mirrored(60).slice(26, 34)].join("\n"),
  );
  const drawn = new Set();
  await page.exposeFunction("noteStatus", (text) => drawn.add(/Drawing (\d+)/.exec(text)?.[1]));
  await panel.evaluate((dialog) => {
    new MutationObserver(() => window.noteStatus(dialog.textContent)).observe(dialog, {
      childList: true,
      subtree: true,
    });
  });
  const gif = await downloadFrom(page, "#share-gif");
  expect(gif.bytes.length).toBeLessThan(5_000_000);
  expect([...drawn].filter(Boolean).length).toBeGreaterThan(1);
});

test("the steps come as Markdown", async ({ page }) => {
  const panel = await openPanel(page, BOARD);
  await panel.getByLabel("From step").fill("3");
  await chooseOutput(page, "text");
  const text = await textOf(page, "steps-text");
  expect(text).toContain("```\nCCBDE\nAAADE\nAAABF\nCCBBF\n```");
  expect(text.match(/^\d+(?=\. \*\*)/gm)).toEqual(["3", "4", "5", "6"]);
  expect(text).toMatch(/5\. \*\*8 blocks vanish together\.\*\*.*Answer: `14`.*\]\(http.*step=3.*\)\n$/s);
});

test("chosen steps are set side by side", async ({ page }) => {
  const panel = await openPanel(page, BOARD);
  const single = await pngAt(page, 1);
  await chooseOutput(page, "strip");
  for (const step of [0, 1, 4, 5, 6]) await panel.getByLabel(`Leave out ${step}`).click();
  await panel.getByRole("button", { name: "Add the preview's step" }).click();
  const file = await downloadFrom(page, "#share-strip");
  expect(file.name).toBe("blockframe-blocks-1-2-3.png");
  expect(Math.floor((await decode(page, file)).frames[0].width / single.width)).toBe(3);
  expect(await textOf(page, "markdown")).toMatch(/^\[!\[.*Match.* → .*Clear.* → .*Fall.*\.png\)\]/);
});

test("a ZIP holds an image a step, all of one size, and the Markdown that shows them", async ({ page }) => {
  const panel = await openPanel(page, WALL);
  await panel.getByLabel("From step").fill("8");
  await chooseOutput(page, "zip");
  const files = unzipSync((await downloadFrom(page, "#share-zip")).bytes);
  const { "blockframe-frame-8-10.md": markdown, ...images } = files;
  const used = [...strFromU8(markdown).matchAll(/!\[(.{40,}?)\]\(([\w.-]+)\)/g)];
  expect(used.map(([, , name]) => name)).toEqual(["08", "09", "10"].map((n) => `blockframe-frame-8-10-${n}.png`));
  expect(Object.keys(images)).toEqual(used.map(([, , name]) => name));
  const frames = [];
  for (const [name, bytes] of Object.entries(images)) {
    frames.push((await decode(page, { name, bytes: Buffer.from(bytes) })).frames[0]);
  }
  expect(new Set(frames.map(({ width, height }) => `${width}×${height}`)).size).toBe(1);
  expect(new Set(frames.map(({ heading }) => heading)).size).toBe(3);
});

test("an image is cropped to the part in use, and holds its whole answer", async ({ page }) => {
  const pillars = Array.from({ length: 12 }, (_, index) => [40 + 5 * index, 0, 0, 1]);
  const panel = await openPanel(page, `100, ${JSON.stringify(pillars)}`);
  const lettering = await watchLettering(page);
  await pngAt(page, 12);
  expect(await lettering()).toContain(JSON.stringify(pillars.map(([x]) => [x, 0, 0])).replaceAll("],", "], "));
  await panel.getByLabel("Picture only").check();
  const [early, late] = [await pngAt(page, 1), await pngAt(page, 12)];
  expect(early.width).toBeLessThan(late.width * 0.6);
  expect(late.height).toBeLessThan(late.width / 3);
});

test("the encoder is loaded on demand, and is not in the one-file script", async ({ page }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await openPanel(page, "['AA','AA']");
  expect(scripts.join()).not.toContain("/gif-");
  await downloadFrom(page, "#share-gif");
  expect(scripts.join()).toContain("/gif-");
  expect(fs.readFileSync(path.join(DIST, "blockframe.js"), "utf8")).not.toMatch(/NETSCAPE|image\/gif/);
});
