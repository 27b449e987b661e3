// A smoke test in the machine's own Firefox, which Puppeteer can drive and Playwright cannot.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../build/setup.js";
import { FRAME } from "../cases.js";
import { solution } from "../solutions/index.js";
import { DIST, post, tag } from "./blog.js";

const test = base.extend({
  firefox: async ({ headless }, use) => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), headless });
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});
test.slow();

const inPlayer = (page, read) => page.$eval("blockframe-player", read);
const caption = (page) => inPlayer(page, (player) => player.shadowRoot.querySelector(".caption").textContent);

const fill = (page, selector, text) =>
  page.$eval(
    selector,
    (box, value) => {
      box.value = value;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    },
    text,
  );

/** How many colours cover at least a hundredth of the picture. */
const colours = (page) =>
  inPlayer(page, (player) => {
    const canvas = player.shadowRoot.querySelector("canvas");
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const counts = new Map();
    for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    return [...counts.values()].filter((count) => count > pixels.length / 100).length;
  });

test("Firefox: the page draws, steps by key, and reopens from its address", async ({ firefox, baseURL }) => {
  await firefox.goto(baseURL);
  await inPlayer(firefox, (player) => player.ready);
  await expect.poll(() => colours(firefox)).toBeGreaterThan(4);

  await fill(firefox, "#input", FRAME);
  await firefox.click("blockframe-player >>> canvas");
  await firefox.keyboard.press("End");
  await firefox.keyboard.press("ArrowLeft");
  await expect.poll(() => caption(firefox)).toContain("the beam at (2, 1)");
  await expect.poll(() => firefox.evaluate(() => location.hash)).toContain("step=9");
  await firefox.goto(`${baseURL}embed.html${await firefox.evaluate(() => location.hash)}`);
  await expect.poll(() => caption(firefox)).toContain("the beam at (2, 1)");
});

test("Firefox: the one-file script plays from a disk", async ({ firefox }, info) => {
  fs.copyFileSync(path.join(DIST, "blockframe.js"), info.outputPath("blockframe.js"));
  fs.writeFileSync(info.outputPath("post.html"), post(tag('autoplay speed="8"')));
  await firefox.goto(pathToFileURL(info.outputPath("post.html")).href);
  await expect.poll(() => inPlayer(firefox, (player) => player.position)).toBe(6);
  expect(await caption(firefox)).toMatch(/Answer\s*14/);
  expect(await colours(firefox)).toBeGreaterThan(3);
});

test("Firefox: the checker catches a wrong JavaScript solution", async ({ firefox, baseURL }) => {
  await firefox.goto(`${baseURL}check.html`);
  await fill(firefox, "#code", solution("blocks-marks.js", ["r >= 0; r--", "r > 0; r--"]));
  await firefox.click("#run");
  await firefox.waitForSelector('#verdict[data-state="wrong"]', { timeout: 120_000 });
  expect(await inPlayer(firefox, (player) => player.input)).toBe("AA\nBB\nBB\nAA");
  expect(await firefox.$eval("#diagnosis", (box) => box.textContent)).toContain("The fall skips the top row");
});
