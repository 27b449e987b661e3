// An author's own figures: bare pictures, marks and captions.
import { expect } from "@playwright/test";
import { answerOf, BOARD, expectAccessible, post, tag, test, WALL } from "./blog.js";

const figure = (attributes, children, input = BOARD) => tag(attributes, input).replace("></", `>${children}</`);
const caption = (attributes, text = "") => `<p slot="caption" ${attributes}>${text}</p>`;
const seek = (player, position) => player.evaluate((element, to) => element.seek(to), position);

/** The words that the canvas writes when it is next drawn. */
const written = (player) =>
  player.evaluate(async (element) => {
    const ctx = element.shadowRoot.querySelector("canvas").getContext("2d");
    const texts = [];
    ctx.fillText = (text) => texts.push(text);
    element.pause();
    await Promise.resolve();
    delete ctx.fillText;
    return texts;
  });

test("a bare figure is its picture and nothing else", async ({ page, blog }) => {
  const words = caption('data-step="2" data-marks="3,0:gap"', "Hidden");
  const player = await blog.open(post(figure('bare quiz method="array" start="2"', words)));
  expect(await player.locator("canvas").boundingBox()).toEqual(await player.boundingBox());
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByText("Hidden")).toBeHidden();
  expect(await written(player)).toContain("gap");
  await player.evaluate((element) => element.removeAttribute("bare"));
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});

test("marks are drawn on every step, a caption's on its own, and either can change", async ({ blog }) => {
  const words = caption('data-step="2" data-marks="1,0:target"');
  const player = await blog.open(post(figure('marks="3,0:refillPos"', words)));
  const labels = async () => (await written(player)).filter((text) => /refillPos|target|<b>/.test(text)).sort();
  expect(await labels()).toEqual(["refillPos"]);
  await seek(player, 2);
  expect(await labels()).toEqual(["refillPos", "target"]);
  await expect(player.getByText("6 blocks vanish together.")).toBeVisible();
  await expect(player.locator("#state")).toContainText("(1, 0) is marked: target.");
  await player.evaluate((element) => {
    element.removeAttribute("marks");
    element.firstChild.dataset.marks = "0,0:<b>";
  });
  expect(await labels()).toEqual(["<b>"]);
});

test("a mark or a caption that does not fit is explained, and the rest plays", async ({ page, blog }) => {
  const faults = [
    [figure('marks="3 0:a; 1,0:kept"', ""), "“3 0:a” can't be read. Write row,col"],
    [figure('marks="4,0; 1,0:kept; 0,5"', ""), /“4,0” is not a place in this puzzle.*1 more/],
    [figure('marks="1,1; 1,1,1:kept"', "", WALL), /“1,1” is not a place.*x,y,a/],
    [figure(`marks="0,0:${"a".repeat(81)}; 1,0:kept"`, ""), "over 80 characters"],
    [figure('marks="1,0:kept" lang="ko"', caption('data-step="7"', "Late")), "0부터 6까지"],
  ];
  await blog.open(post(faults.map(([html]) => html).join("")));
  for (const [index, [, message]] of faults.entries()) {
    const player = page.locator("blockframe-player").nth(index);
    await expect(player.getByRole("alert")).toContainText(message);
    expect(await written(player)).toContain("kept");
    expect(await answerOf(player)).toBeTruthy();
  }
});

test("captions replace the sentence in a box that keeps its height, and are never input", async ({ page, blog }) => {
  const long = "Many words. ".repeat(60);
  const words = caption('data-step="2"', `<em>ZZ</em><br>ZZ ${long}`) + caption("", "Any other step");
  const player = await blog.open(
    post(`<main><h1>Post</h1><blockframe-player><p>AAB<br>AAC</p>${words}</blockframe-player></main>`),
  );
  const { height } = await player.boundingBox();
  await expect(page.getByText("Any other step")).toBeVisible();
  await expect(page.getByText("Many words")).toBeHidden();
  await seek(player, 2);
  await expect(page.getByText("Any other step")).toBeHidden();
  await expect(page.getByText("Many words")).toBeVisible();
  await expect(player.getByText("vanish together")).toBeHidden();
  expect((await player.boundingBox()).height).toBe(height);
  await expectAccessible(page);
  await player.evaluate((element) => element.replaceChildren(element.firstChild, "\n"));
  await expect(player.getByText("4 blocks vanish together.")).toBeVisible();
});

test("captions take the post's styles, and stay readable when the system is dark", async ({ page, blog }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const styled = `<div style="color: #123; font-family: serif">${figure("", caption("", "Mine"))}</div>`;
  const player = await blog.open(post(`<style>p { font-style: italic }</style>${styled}`));
  const mine = page.getByText("Mine");
  await expect(mine).toHaveCSS("font-style", "italic");
  await expect(mine).toHaveCSS("font-family", "serif");
  await expect(mine).toHaveCSS("color", "rgb(17, 34, 51)");
  await expect(player.locator(".root")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("it fills a column or a grid that centres it", async ({ page, blog }) => {
  const layouts = ["display: flex; flex-direction: column; align-items: center", "display: grid; place-items: center"];
  await blog.open(post(layouts.map((layout) => `<div style="width: 600px; ${layout}">${tag()}</div>`).join("")));
  const widths = await page.locator("blockframe-player").evaluateAll((all) => all.map((one) => one.offsetWidth));
  expect(widths).toEqual([600, 600]);
});

test("on a phone a frame answer is whole, and its coming moves nothing", async ({ page, blog }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const plan = `5, [${[0, 1, 2, 3, 4, 5].flatMap((x) => [`[${x},0,0,1]`, `[${x},1,0,1]`])}]`;
  const player = await blog.open(post(tag("", plan)));
  const box = await player.boundingBox();
  const answer = JSON.stringify(await answerOf(player));
  const code = player.locator(".answer code");
  await expect(code).toBeVisible();
  await expect(code).toHaveText(answer);
  expect(await code.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight])).toEqual([
    0, 0,
  ]);
  expect(await player.boundingBox()).toEqual(box);
});
