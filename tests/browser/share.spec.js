// The share panel: whatever it offers must play where an author would paste it.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { allReady, answerOf, BOARD, DIST, expectAccessible, positionOf, post, test, WALL } from "./blog.js";
import { chooseOutput, downloadFrom, noise, openPanel, previewIn, textOf } from "./sharing.js";

test("the panel asks one question, shows one output, and remembers the answer", async ({ page }) => {
  const panel = await openPanel(page, BOARD, { to: "" });
  await expect(panel.getByRole("heading", { level: 3 })).toHaveText(["Where is this figure going?"]);
  const outputs = panel.locator(":is(#share-gif, #share-iframe, #share-embed, #share-tag, #share-link):visible");
  const suited = { velog: "gif", Tistory: "iframe", Naver: "gif", GitHub: "gif", "My own site": "tag" };
  for (const [host, output] of Object.entries({ ...suited, "A friend": "link", Notion: "embed" })) {
    await panel.getByRole("button", { name: host }).click();
    await expect(outputs).toHaveId(`share-${output}`);
  }
  await openPanel(page, WALL, { to: "" });
  await expect(outputs).toHaveId("share-embed");
});

test("Back closes the panel, which keeps its settings and leaves no history behind", async ({ page }) => {
  await page.goto("tutorial-blocks.html");
  const panel = await openPanel(page, BOARD, { step: 2 });
  await panel.getByLabel("To step", { exact: true }).fill("3");
  await panel.getByLabel("From step").fill("1");
  await chooseOutput(page, "png");
  expect(await positionOf(previewIn(page))).toBe(2);
  await chooseOutput(page, "zip");
  await page.reload();
  await expect(panel).toBeVisible();
  await page.goBack();
  await expect(panel).toHaveCount(0);
  expect(await positionOf(page.locator("blockframe-player"))).toBe(2);
  await page.reload();
  for (const close of [() => page.keyboard.press("Escape"), () => panel.getByLabel("Close").click()]) {
    await page.locator("#share").dblclick();
    await expect(panel.getByLabel("To step", { exact: true })).toHaveValue("3");
    await expect(page.locator("#share-zip")).toBeVisible();
    await close();
    await page.waitForFunction(() => navigation.canGoForward);
  }
  await page.goBack();
  await expect(page).toHaveURL(/tutorial-blocks/);
});

test("the iframe and the script carry the case and the options", async ({ page, blog, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const panel = await openPanel(page, WALL, { step: 8, to: "site" });
  expect(await positionOf(previewIn(page))).toBe(8);
  await panel.getByLabel("From step").fill("7");
  await panel.getByLabel("To step", { exact: true }).fill("9");
  await panel.getByLabel("Loop").check();
  await panel.getByLabel("Code", { exact: true }).selectOption("neighbours");
  await panel.getByLabel("Language").selectOption("ko");
  await expect(page.locator("#share-tag")).toHaveValue(/lang="ko" method="neighbours" start="7" end="9" loop>/);
  const first = await previewIn(page).getByRole("slider").getAttribute("min");
  const [script, tag] = [await textOf(page, "script"), await textOf(page, "tag")];
  await panel.getByRole("button", { name: "Tistory" }).click();
  await panel.getByRole("button", { name: "Copy" }).first().click();
  const iframe = await page.evaluate(() => navigator.clipboard.readText());

  // An editor may break a line wherever it has a space.
  const player = await blog.open(post(script + tag.replaceAll(" ", "\n  ") + iframe, ""));
  await page.locator("iframe").scrollIntoViewIfNeeded();
  const framed = page.frameLocator('iframe[title*="기둥과 보 설치"]').locator("blockframe-player");
  for (const figure of [player, framed]) {
    await expect(figure).toContainText("places it could hold");
    expect(await positionOf(figure)).toBe(Number(first));
    // A click just after a scroll may still be sent to where the iframe was.
    await figure.getByRole("button", { name: "마지막", exact: true }).press("Enter");
    await expect(figure).toContainText("(2, 1)의 보");
  }
});

test("a link opens on the very line of a walkthrough", async ({ page }) => {
  const panel = await openPanel(page, BOARD, { to: "friend" });
  await panel.getByLabel("Code", { exact: true }).selectOption("array");
  await previewIn(page).evaluate((preview) => preview.seek(17));
  await expect(page.locator("#share-link")).toHaveValue(/line=17/);
  const link = await textOf(page, "link");
  for (const address of [link, link.replace("#", "embed.html#")]) {
    await page.goto("about:blank");
    await page.goto(address);
    await allReady(page);
    expect(await positionOf(page.locator("blockframe-player"))).toBe(17);
  }
});

test("a method that the case is too large for is left out, with the reason", async ({ page }) => {
  const panel = await openPanel(page, noise(31, "ABCDEFGH"), { to: "site" });
  await panel.getByLabel("Code", { exact: true }).selectOption("array");
  await expect(panel.locator(".options")).toContainText(/judge|30/);
  expect(await textOf(page, "tag")).not.toContain("method");
});

test("an iframe's corners show its host, whatever the system's theme", async ({ page, blog }) => {
  await openPanel(page, BOARD, { to: "tistory" });
  const iframe = await textOf(page, "iframe");
  for (const [colorScheme, hostScheme] of [
    ["dark", "normal"],
    ["dark", "dark"],
    ["light", "dark"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await blog.visit(post(iframe, `<style>html { color-scheme: ${hostScheme}; background: #9cf }</style>`));
    await expect(page.frameLocator("iframe").locator("canvas")).toBeVisible();
    const { x, y } = await page.locator("iframe").boundingBox();
    const pixel = (left) => page.screenshot({ clip: { x: left, y, width: 1, height: 1 } });
    expect(await pixel(x)).toEqual(await pixel(x - 2));
  }
});

test("the public address is used, checked, remembered and kept as text", async ({ page }) => {
  const panel = await openPanel(page, BOARD, { to: "site" });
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
  await openPanel(page, WALL, { to: "friend" });
  await expect(page.locator("#share-link")).toHaveValue(/^https:\/\/blog\.example\/tools\/#v=1/);
  await chooseOutput(page, "address");
  await expect(page.locator("#share-embed")).toHaveValue(/^https:\/\/blog\.example\/tools\/embed\.html#v=1/);
});

test("a range is kept in order and within the run", async ({ page }) => {
  const panel = await openPanel(page, BOARD, { to: "site" });
  await panel.getByLabel("To step", { exact: true }).fill("99");
  await panel.getByLabel("From step").fill("4");
  await expect(panel.getByLabel("To step", { exact: true })).toHaveValue("6");
  await panel.getByLabel("To step", { exact: true }).fill("1");
  await expect(page.locator("#share-tag")).toHaveValue(/start="4" end="4"/);
});

test("the files play with no server", async ({ page }, info) => {
  await openPanel(page, BOARD, { to: "site" });
  const script = await downloadFrom(page, "#share-script-file");
  expect(script.bytes.equals(fs.readFileSync(path.join(DIST, "blockframe.js")))).toBe(true);
  await chooseOutput(page, "page");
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
  await chooseOutput(page, "page");
  await page.route("**/blockframe.js", (route) => route.fulfill({ status: 404 }));
  await page.locator("#share-page-file").click();
  await expect(panel).toContainText("could not be made");
});

test("a case too large for a link is offered as a file", async ({ page }) => {
  const board = noise(120, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  const panel = await openPanel(page, board);
  for (const [output, field] of Object.entries({ link: "link", iframe: "iframe", address: "embed" })) {
    await chooseOutput(page, output);
    await expect(panel).toContainText("too large for a link");
    await expect(page.locator(`#share-${field}`)).toBeHidden();
  }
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
      await chooseOutput(page, "strip");
      await page.locator("#share-words summary").click();
      await previewIn(page).locator("canvas").click();
      await downloadFrom(page, "#share-strip");
      await expectAccessible(page);
      expect(await panel.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
      await page.keyboard.press("Escape");
      await expect(page.locator("blockframe-player")).toHaveCount(1);
      await expect(page.locator("#share")).toBeFocused();
    });
  });
}
