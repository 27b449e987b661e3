// An author's own words and marks, and the promise that what is exported is what was previewed.
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { seeded } from "../node/random-cases.js";
import { allReady, BOARD, post, SCRIPT, test, WALL } from "./blog.js";
import { chooseOutput, downloadFrom, openPanel, previewIn, seekPreview, textOf, watchLettering } from "./sharing.js";

const SENTENCE = `<img src=x onerror="throw 1"> & *빈칸*은 [여기](x)부터`;
const LABEL = `a;b:"<c>"`;

/** Marks what is in the middle of the preview, and rewrites the step's sentence. */
async function annotate(page) {
  const panel = page.getByRole("dialog");
  await panel.getByText("Add your own words and marks").click();
  await previewIn(page).locator("canvas").dblclick();
  await panel.getByLabel("Label of").fill(LABEL);
  await panel.getByLabel("Sentence for step").fill(SENTENCE);
}

for (const [puzzle, text] of Object.entries({ blocks: BOARD, frame: WALL })) {
  test(`every output of ${puzzle} carries the author's sentence and mark, as text`, async ({ page, blog }) => {
    await openPanel(page, text, { step: 2, to: "site" });
    await annotate(page);
    await expect(previewIn(page).getByText(SENTENCE)).toBeVisible();
    const tag = await textOf(page, "tag");
    const lettering = await watchLettering(page);
    for (const output of ["gif", "png", "strip", "zip"]) {
      await chooseOutput(page, output);
      await lettering();
      await downloadFrom(page, `#share-${output}`);
      const written = await lettering();
      expect(written).toContain(SENTENCE);
      expect(written).toContain(LABEL);
    }
    const escaped = String.raw`\<img src=x onerror="throw 1"\> \& \*빈칸\*은 \[여기\](x)부터`;
    expect(await textOf(page, "markdown")).toContain(escaped);
    await chooseOutput(page, "text");
    expect(await textOf(page, "steps-text")).toContain(`\n2. ${escaped}`);
    await chooseOutput(page, "page");
    const file = `${(await downloadFrom(page, "#share-page-file")).bytes}`;
    await chooseOutput(page, "address");
    const address = await textOf(page, "embed");
    await chooseOutput(page, "link");
    const link = await textOf(page, "link");

    const visits = [link, address].map((to) => () => page.goto(to));
    for (const visit of [...visits, () => blog.visit(post(tag)), () => blog.visit(file)]) {
      await visit();
      await allReady(page);
      const player = page.locator("blockframe-player");
      await player.evaluate((element) => element.seek(1));
      await expect(player.getByText(SENTENCE)).toBeHidden();
      const drawn = await watchLettering(page);
      await player.evaluate((element) => element.seek(2));
      await expect(player.getByText(SENTENCE)).toBeVisible();
      expect(await drawn()).toContain(LABEL);
    }
  });
}

test("words are kept, can be taken back, and a mark can be on every step", async ({ page }) => {
  const panel = await openPanel(page, BOARD, { step: 2, to: "site" });
  const plain = await textOf(page, "tag");
  await annotate(page);
  await openPanel(page, BOARD, { to: "" });
  await panel.getByText("Add your own words and marks").click();
  await panel.getByRole("button", { name: "Step 2" }).click();
  await expect(panel.getByLabel("Sentence for step 2")).toHaveValue(SENTENCE);
  await panel.getByLabel("Every step").check();
  await expect(page.locator("#share-tag")).toHaveValue(/ marks="\d,\d:a.*\n {2}<p slot="caption" data-step="2">/);
  await panel.getByRole("button", { name: "Drop my sentence" }).click();
  await expect(panel.getByLabel("Sentence for step 2")).toHaveValue(/^6 blocks vanish/);
  await panel.getByRole("button", { name: "Put my sentence back" }).click();
  await expect(panel.getByLabel("Sentence for step 2")).toHaveValue(SENTENCE);
  await panel.getByRole("button", { name: "Drop my sentence" }).dblclick();
  await panel.getByLabel("Remove the mark").click();
  await expect(page.locator("#share-tag")).toHaveValue(plain);

  await panel.getByLabel("Sentence for step 2").fill("Mine.");
  await openPanel(page, BOARD.replace("E", "Z"), { to: "" });
  await panel.getByText("Add your own words and marks").click();
  await panel.getByRole("button", { name: "Bring back" }).click();
  await expect(page.locator("#share-tag")).toHaveValue(/CCBDZ.*data-step="2">Mine\./s);
});

async function writeSentence(page, text, options) {
  const panel = await openPanel(page, BOARD, { step: 2, ...options });
  await panel.getByText("Add your own words and marks").click();
  await panel.getByLabel("Sentence for step").fill(text);
  return panel;
}

test("words outlive a panel that is open in another tab, and many figures without words", async ({ page, context }) => {
  const other = await context.newPage();
  const otherPanel = await openPanel(other, BOARD, { to: "site" });
  await writeSentence(page, "Mine.");
  await expect(other.locator("#share-tag")).toHaveValue(/Mine\./);
  await otherPanel.getByLabel("Loop").check();
  await other.close();
  await page.keyboard.press("Escape");
  for (const letter of "ABCDEFGHIJKLMNOPQRSTU") {
    await page.locator("#input").fill(`${letter}Z\nZZ`);
    await page.locator("#share").click();
    await page.locator("#share-destinations [value=friend]").click();
    await page.goBack();
  }
  await openPanel(page, BOARD, { to: "site" });
  await expect(page.locator("#share-tag")).toHaveValue(/ loop.*Mine\./s);
});

test("a sentence that is cut says so, and the iframe has room for it on a phone", async ({ page }) => {
  const panel = await writeSentence(page, "", { to: "tistory" });
  await page.keyboard.insertText("빈칸을 찾습니다. ".repeat(40));
  await expect(panel).toContainText("up to 300 characters");
  await expect(page.locator("#share-iframe")).toHaveValue(/%EB|빈칸/);
  const [, address, height] = /src="(.*?)".*height="(\d+)"/.exec(await textOf(page, "iframe"));
  await page.setViewportSize({ width: 330, height: Number(height) });
  await page.goto(address.replaceAll("&amp;", "&"));
  await allReady(page);
  expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(200);
  await expect(page.getByRole("button", { name: "Play" })).toBeInViewport({ ratio: 1 });
});

test("on a phone a mark stays in sight beside its label, and a double click removes only one", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const panel = await writeSentence(page, "");
  const canvas = previewIn(page).locator("canvas");
  await canvas.evaluate((element) => element.scrollIntoView({ block: "center" }));
  for (const y of [60, 120, 180]) {
    await canvas.click({ position: { x: 160, y } });
    await expect(panel.getByLabel("Label of").last()).toBeFocused();
    for (const part of [canvas, page.locator(":focus")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await panel.getByLabel("Remove the mark").first().dblclick();
  await expect(panel.getByLabel("Label of")).toHaveCount(2);
});

test("a round stays in one row with a label beside it", async ({ page }) => {
  const panel = await openPanel(page, BOARD, { step: 2 });
  await annotate(page);
  await panel.getByLabel("Label of").fill("a label that needs much room");
  await chooseOutput(page, "strip");
  await panel.getByLabel("From step").fill("1");
  await panel.getByLabel("To step", { exact: true }).fill("3");
  const { bytes } = await downloadFrom(page, "#share-strip");
  expect(bytes.readUInt32BE(16)).toBeGreaterThan(3 * bytes.readUInt32BE(20));
});

test("a quiz that is switched on at the end starts over, so that its link has a question", async ({ page }) => {
  const panel = await openPanel(page, BOARD, { step: 6, to: "friend" });
  await panel.getByLabel("Predict").check();
  await expect(page.locator("#share-link")).toHaveValue(/step=0&quiz=1/);
});

test("words that overfill a link are named as the cause", async ({ page }) => {
  const panel = await openPanel(page, BOARD, { to: "friend" });
  await panel.getByText("Add your own words and marks").click();
  for (const step of [1, 2, 3]) {
    await seekPreview(page, step);
    await panel.getByLabel(`Sentence for step ${step}`).fill("가".repeat(300));
  }
  await expect(panel).toContainText("Your sentences make the address too long");
  await expect(page.locator("#share-link")).toBeHidden();
});

const letters = (text) => text.replace(/[\s\\*]/g, "");

/** What a reader sees of a player: its picture's ground, and its sentence at each position that its controls reach. */
const seenIn = (player) =>
  player.evaluate(async (element) => {
    const [before, root] = [element.position, element.shadowRoot];
    const { min, max } = root.querySelector("[type=range]");
    const sentences = {};
    for (let position = Number(min); position <= max; position++) {
      await element.seek(position);
      sentences[position] = root.querySelector("[aria-atomic]").textContent.trim();
    }
    await element.seek(before);
    return { sentences, ground: `${root.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1).data}` };
  });

const groundOf = (image) =>
  image.evaluate(async (element) => {
    await element.decode();
    const ctx = new OffscreenCanvas(8, 8).getContext("2d");
    ctx.drawImage(element, 0, 0);
    return `${ctx.getImageData(5, 5, 1, 1).data}`;
  });

const CASES = [
  [BOARD, 6, ["", "", "array", "linked"]],
  [WALL, 10, ["", "", "rescan", "neighbours"]],
];

for (let seed = 1; seed <= 6; seed++) {
  test(`what is exported is what was previewed, with seed ${seed}`, async ({ page, blog }) => {
    const below = seeded(seed * 7919);
    const any = (choices) => choices[below(choices.length)];
    const [text, steps, methods] = CASES[seed % 2];
    const method = any(methods);
    const start = below(steps + 1);
    const end = Math.min(steps, start + below(method ? 2 : 4));
    await page.emulateMedia({ colorScheme: any(["light", "dark"]), reducedMotion: "reduce" });
    await page.addInitScript((theme) => localStorage.setItem("blockframe:theme", `"${theme}"`), any(["light", "dark"]));
    const panel = await openPanel(page, text, { to: "site" });
    await panel.getByLabel("From step").fill(`${start}`);
    await panel.getByLabel("To step", { exact: true }).fill(`${end}`);
    await panel.getByLabel("Code", { exact: true }).selectOption(method);
    await panel.getByLabel("Language").selectOption(any(["en", "ko"]));
    const theme = any([undefined, "", "light", "dark"]);
    if (theme !== undefined) await panel.getByLabel("Theme", { exact: true }).selectOption(theme);
    const live = await seenIn(previewIn(page));
    const tag = await textOf(page, "tag");
    await chooseOutput(page, "address");
    const address = await textOf(page, "embed");
    // No image can ask a question, so the quiz must leave their previews.
    await panel.getByLabel("Predict").setChecked(below(3) > 0);

    await chooseOutput(page, "png");
    const position = Number(any(Object.keys(live.sentences)));
    await seekPreview(page, position);
    const lettering = await watchLettering(page);
    await downloadFrom(page, "#share-png");
    expect(letters(await lettering())).toContain(letters(live.sentences[position]));
    await expect(previewIn(page)).toContainText(live.sentences[position]);
    expect(await groundOf(panel.locator("img"))).toBe((await seenIn(previewIn(page))).ground);

    await chooseOutput(page, "zip");
    const previewed = Object.values((await seenIn(previewIn(page))).sentences).map(letters);
    const [markdown, ...images] = Object.values(unzipSync((await downloadFrom(page, "#share-zip")).bytes));
    const alts = strFromU8(markdown).trim().split("\n\n").map(letters);
    expect(images).toHaveLength(previewed.length);
    expect(alts).toEqual(previewed.map((sentence) => expect.stringContaining(sentence)));

    await chooseOutput(page, "text");
    const { sentences } = await seenIn(previewIn(page));
    const listed = (await textOf(page, "steps-text")).match(/^\d+\. .*/gm).map(letters);
    expect(listed).toEqual(Object.entries(sentences).map(([step, sentence]) => letters(`${step}. ${sentence}`)));
    expect(listed).toHaveLength(end - start + 1);

    expect(await seenIn(await blog.open(post(tag, SCRIPT)))).toEqual(live);
    await page.goto(address);
    await allReady(page);
    expect(await seenIn(page.locator("blockframe-player"))).toEqual(live);
  });
}
