// The share panel: whatever it offers must play where an author would paste it.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { allReady, answerOf, BOARD, DIST, expectAccessible, positionOf, post, test, WALL } from "./blog.js";
import { downloadFrom, noise, openPanel } from "./sharing.js";

const textOf = (page, name) => page.locator(`#share-${name}`).inputValue();

test("the link, the iframe and the script carry the case and the options", async ({ page, blog, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const panel = await openPanel(page, WALL, 8);
  expect(await positionOf(panel.locator("blockframe-player"))).toBe(8);
  await panel.getByLabel("From step").fill("7");
  await panel.getByLabel("To step").fill("9");
  await panel.getByLabel("Loop").check();
  await panel.getByLabel("Code", { exact: true }).selectOption("neighbours");
  await panel.getByLabel("Language").selectOption("ko");
  await expect(page.locator("#share-tag")).toHaveValue(/lang="ko" method="neighbours" start="7" end="9" loop>/);
  const first = await positionOf(panel.locator("blockframe-player"));
  await panel.getByRole("button", { name: "Copy" }).first().click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const [iframe, script, tag] = await Promise.all(["iframe", "script", "tag"].map((name) => textOf(page, name)));

  // An editor may break a line wherever it has a space.
  const player = await blog.open(post(script + tag.replaceAll(" ", "\n  ") + iframe, ""));
  await page.locator("iframe").scrollIntoViewIfNeeded();
  const framed = page.frameLocator('iframe[title*="기둥과 보 설치"]').locator("blockframe-player");
  for (const figure of [player, framed]) {
    await expect(figure).toContainText("places leaning on it");
    expect(await positionOf(figure)).toBe(first);
    // A click just after a scroll may still be sent to where the iframe was.
    await figure.getByRole("button", { name: "끝", exact: true }).press("Enter");
    await expect(figure).toContainText("(2, 1)의 보가 어느 조건도 만족하지 못해");
  }

  await page.goto(link);
  await allReady(page);
  await expect(player).toHaveAttribute("method", "neighbours");
  expect(await player.evaluate((element) => element.snapshot().pieces.length)).toBe(6);
});

test("the public address is used, checked, remembered and kept as text", async ({ page }) => {
  const panel = await openPanel(page, BOARD);
  const site = panel.getByLabel("public address");
  await expect(site).toHaveAccessibleDescription(/localhost/);
  for (const [typed, used, warning] of [
    ["192.168.0.7:8080", "https://192.168.0.7:8080/", /private/],
    ["javascript:alert(1)", new URL(".", page.url()).href, /not an http/],
    ['https://a"b.example/', new URL(".", page.url()).href, /not an http/],
    ['https://blog.example/a"><b>(c)&d', "https://blog.example/a%22%3E%3Cb%3E%28c%29%26d/", ""],
    ["https://me:secret@blog.example/tools/index.html?q#h", "https://blog.example/tools/", ""],
  ]) {
    await site.fill(typed);
    await expect(page.locator("#share-script")).toHaveValue(`<script src="${used}blockframe.js" defer></script>`);
    await expect(site).toHaveAccessibleDescription(warning);
  }
  await openPanel(page, WALL);
  await expect(page.locator("#share-link")).toHaveValue(/^https:\/\/blog\.example\/tools\/#v=1/);
  await expect(page.locator("#share-embed")).toHaveValue(/^https:\/\/blog\.example\/tools\/embed\.html#v=1/);
});

test("a range is kept in order and within the run", async ({ page }) => {
  const panel = await openPanel(page, BOARD);
  await panel.getByLabel("To step").fill("99");
  await panel.getByLabel("From step").fill("4");
  await expect(panel.getByLabel("To step")).toHaveValue("6");
  await panel.getByLabel("To step").fill("1");
  await expect(page.locator("#share-tag")).toHaveValue(/start="4" end="4"/);
});

test("the files play with no server", async ({ page }, info) => {
  await openPanel(page, BOARD);
  const script = await downloadFrom(page, "#share-script-file");
  expect(script.bytes.equals(fs.readFileSync(path.join(DIST, "blockframe.js")))).toBe(true);
  const { name, bytes } = await downloadFrom(page, "#share-page-file");
  fs.writeFileSync(info.outputPath(name), bytes);
  const address = pathToFileURL(info.outputPath(name)).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await allReady(page);
  expect(await answerOf(page.locator("blockframe-player"))).toBe(14);
  expect(requests).toEqual([address]);
});

test("a file that cannot be fetched is reported", async ({ page }) => {
  const panel = await openPanel(page, BOARD);
  await page.route("**/blockframe.js", (route) => route.fulfill({ status: 404 }));
  await page.locator("#share-page-file").click();
  await expect(panel).toContainText("could not be made");
});

test("a case too large for a link is offered as a file", async ({ page }) => {
  const board = noise(120, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  const panel = await openPanel(page, board);
  await expect(panel).toContainText("too large for a link");
  for (const name of ["link", "iframe", "embed"]) await expect(page.locator(`#share-${name}`)).toBeHidden();
  expect(`${(await downloadFrom(page, "#share-case-file")).bytes}`).toBe(board);
});

for (const [locale, colorScheme, width] of [
  ["en-US", "light", 1280],
  ["ko-KR", "dark", 360],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 740 } });

    test("the panel is accessible, fits, and gives the focus back", async ({ page }) => {
      const panel = await openPanel(page, BOARD);
      await expect(page.locator("blockframe-player").first().locator("#share")).toBeAttached();
      await downloadFrom(page, "#share-png");
      await expectAccessible(page);
      expect(await panel.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
      await page.keyboard.press("Escape");
      await expect(page.locator("blockframe-player")).toHaveCount(1);
      await expect(page.locator("#share")).toBeFocused();
    });
  });
}
