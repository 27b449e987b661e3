// What somebody typed or pasted on the main page is never lost.
import { FRAME } from "../cases.js";
import { expect, Home, test } from "./home.js";

const FILE = '# my tests\nassert solution(2, 2, ["AB", "BA"]) == 0\nassert solution(2, 3, ["AAB", "AAC"]) == 5';

const earlier = (page) => page.locator("#earlier .chip");

async function expectToComeBack(home) {
  await home.page.reload();
  await earlier(home.page).filter({ hasText: "# my tests" }).click();
  await expect(home.input).toHaveValue(FILE);
}

async function linkTo(browser, baseURL, text) {
  const sender = new Home(await browser.newPage());
  await sender.open(baseURL);
  await sender.input.fill(text);
  await expect(sender.page).toHaveURL(/ZZ/);
  const link = sender.page.url();
  await sender.page.close();
  return link;
}

async function paint(home) {
  await home.button("Edit").click();
  await home.page.mouse.click(...(await home.at(1, 0)));
}

const REPLACEMENTS = {
  "a mistyped plan pasted over it": (home) => home.input.fill("solution(5, [[0,0,0,1], [1,0,0]])"),
  "an example": (home) => home.page.locator("#examples").selectOption({ label: "Overlaps" }),
  "a blank board": (home) => home.button("Blank board").click(),
  "a file": (home) =>
    home.page.locator("#file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("QQ\nQQ") }),
  async "selecting all and one key"(home) {
    await home.input.selectText();
    await home.page.keyboard.press("q");
  },
  async "an edit on the picture, and then another case"(home) {
    await paint(home);
    await home.page.locator("#cases").selectOption({ index: 1 });
  },
  async "more random cases than the list holds"(home) {
    for (let count = 0; count < 12; count++) {
      const before = await home.input.inputValue();
      await home.button("Random").click();
      await expect(home.input).not.toHaveValue(before);
    }
  },
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`a pasted file is one tap away after ${name}`, async ({ home }) => {
    await home.input.fill(FILE);
    await replace(home);
    await expect(home.input).not.toHaveValue(FILE);
    await expectToComeBack(home);
  });
}

for (const where of ["this tab", "another tab"]) {
  test(`a pasted file outlives a friend's link that is typed in, in ${where}`, async ({
    home,
    context,
    browser,
    baseURL,
  }) => {
    const link = await linkTo(browser, baseURL, "ZZ\nZZ");
    await home.input.fill(FILE);
    const tab = where === "this tab" ? home : new Home(await context.newPage());
    await tab.open(link);
    await expect(tab.input).toHaveValue("ZZ\nZZ");
    await tab.input.press("Z");
    await expectToComeBack(home);
  });
}

test("typing in a tab that was opened earlier keeps what the other tab has pasted since", async ({ home, context }) => {
  await home.input.fill("QQ\nQQ");
  const other = new Home(await context.newPage());
  await other.open();
  await other.input.fill(FILE);
  await other.page.close();
  await home.input.press("Q");
  await expectToComeBack(home);
});

test("a click on the picture keeps a text that has a typo", async ({ home, page }) => {
  await home.input.fill(FILE);
  await home.input.press("(");
  await paint(home);
  await earlier(page).first().click();
  await expect(home.input).toHaveValue(`${FILE}(`);
});

test("a plan whose typo is mended gives the blocks draft its place back", async ({ home, page }) => {
  await home.input.fill(FILE);
  await home.input.fill("5, [[0,0,0,1]");
  await home.input.press("]");
  await expect(page).toHaveTitle(/Pillars/);
  await page.getByRole("link", { name: "Friends 4 Block" }).click();
  await expect(home.input).toHaveValue(FILE);
});

test("Ctrl+Z takes back typing, then an example, and never garbles the box", async ({ home, page }) => {
  await home.input.fill(FILE);
  await page.locator("#examples").selectOption({ label: "The top row" });
  const example = await home.input.inputValue();
  await home.input.press("Q");
  const seen = [];
  for (const key of ["Control+z", "Control+z", "Control+Shift+z", "Control+z"]) {
    await page.keyboard.press(key);
    seen.push(await home.input.inputValue());
  }
  expect(seen).toEqual([example, FILE, example, FILE]);
  await expect(page.locator("#problem")).toBeEmpty();
});

test("Ctrl+Z in the player's number field leaves the case alone", async ({ home, page }) => {
  await page.locator("#examples").selectOption({ label: "The top row" });
  const example = await home.input.inputValue();
  await home.player.locator(".counter input").pressSequentially("2");
  await page.keyboard.press("Control+z");
  await expect(home.input).toHaveValue(example);
});

test("Ctrl+Z outside the picture takes back its edits one by one, and Redo repeats them", async ({ home, page }) => {
  await page.getByRole("link", { name: "Pillars and Beams", exact: true }).click();
  await home.input.fill(FRAME);
  await home.button("Edit").click();
  await home.button("Delete command 1").click();
  const afterOne = await home.input.inputValue();
  await home.button("Delete command 2").click();
  const afterTwo = await home.input.inputValue();
  await page.locator("#headline").click();
  const seen = [];
  for (const key of ["Control+z", "Control+z", "Control+y", "Control+Shift+z"]) {
    await page.keyboard.press(key);
    seen.push(await home.input.inputValue());
  }
  expect(seen).toEqual([afterOne, FRAME, afterOne, afterTwo]);
});

test("ordinary typing and the examples leave the list empty, and Clear empties it", async ({ home, page }) => {
  await page.locator("#examples").selectOption({ label: "Overlaps" });
  await home.input.fill(FILE);
  await home.input.pressSequentially("\n# more");
  await home.input.press("Backspace");
  await expect(page.locator("#earlier")).toBeHidden();
  await home.input.fill(FRAME);
  await home.button("Clear the list").click();
  await home.button("Bring it back").click();
  await expect(earlier(page)).toHaveCount(1);
  await home.button("Clear the list").click();
  await page.reload();
  await expect(home.input).toHaveValue(FRAME);
  await expect(page.locator("#earlier")).toBeHidden();
});

test("a text too long to store is kept for the visit, and says so", async ({ home, page }) => {
  const long = `AA\nAA\n\n${"# a remark\n".repeat(160_000)}`;
  await page.locator("#file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(long) });
  await expect(page.locator("#summary")).toContainText("2 × 2");
  await page.locator("#examples").selectOption({ label: "Overlaps" });
  await earlier(page).filter({ hasText: "lost on reload" }).click();
  expect(await home.input.evaluate((box) => box.textLength)).toBe(long.length);
});

for (const mine of ['solution(2, 2, ["ZZ", "ZZ"]) == 9', 'solution(2, 2, ["ZZ", "Z"]) == 9']) {
  test(`a link shows what its sender saw, though my draft is ${mine}`, async ({ home, page, browser, baseURL }) => {
    const link = await linkTo(browser, baseURL, "ZZ\nZZ");
    await home.input.fill('solution(2, 2, ["ZZ", "ZZ"]) == 9');
    await home.input.fill(mine);
    await expect(page).toHaveURL(/expected=9/);
    await page.goto(link);
    await expect(home.input).toHaveValue("ZZ\nZZ");
    await page.reload();
    await expect(home.input).toHaveValue("ZZ\nZZ");
    await expect(page.locator("#problem, #summary .bad")).toHaveText([""]);
    await page.goBack();
    await expect(home.input).toHaveValue(mine);
  });
}
