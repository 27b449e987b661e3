// The tutorials: their figures play, and show what the text says that they do.
import { expect } from "@playwright/test";
import { allReady, expectAccessible, post, test } from "./blog.js";

/** For each figure: the events of all its main steps, and its work under its own method. */
const playFigures = (page) =>
  page.locator("figure blockframe-player").evaluateAll((players) =>
    players.map((player) => {
      player.seek(player.length);
      const { work, removed } = player.snapshot();
      player.removeAttribute("method");
      player.seek(0);
      return { work, removed, events: Array.from({ length: player.length }, () => player.step()) };
    }),
  );

const CLAIMS = {
  blocks([example, overlap, topRow, array, linked, quiz]) {
    const counts = ({ events }) => events.flatMap(({ count }) => count ?? []);
    expect([example, overlap, topRow].map(counts)).toEqual([[6, 8], [9], [4, 4]]);
    expect(overlap.events[0].squares).toHaveLength(4);
    expect(topRow.events[2].falls).toEqual([0, 1].map((col) => ({ col, top: 0, bottom: 0, distance: 2 })));
    expect(Math.round(linked.work / array.work)).toBe(2);
    expect(counts(quiz)).toHaveLength(2);
  },
  frame([example, order, removal, rescan, neighbours, quiz]) {
    const refused = ({ events }) => events.flatMap(({ outcome }, index) => (outcome === "applied" ? [] : index + 1));
    expect([example, order, removal].map(refused)).toEqual([[], [3], [9, 10]]);
    expect(example.events[7].heldBy.map(({ rule }) => rule)).toEqual(["between-beams"]);
    expect(order.events[5].piece).toEqual(order.events[2].piece);
    expect(removal.events[8]).toMatchObject({ piece: [1, 1, 1], unsupported: [[2, 1, 1]] });
    expect(neighbours.work).toBeLessThan(rescan.work);
    expect(quiz.events.slice(4)).toHaveLength(6);
  },
};

for (const puzzle of ["blocks", "frame"]) {
  for (const [lang, ending, colorScheme, width] of [
    ["en", "html", "light", 1200],
    ["ko", "ko.html", "dark", 360],
  ]) {
    test(`the ${puzzle} tutorial in ${lang} is true and accessible`, async ({ page, baseURL }) => {
      const failures = [];
      page.on(
        "response",
        (response) => (response.ok() && response.url().startsWith(baseURL)) || failures.push(response.url()),
      );
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize({ width, height: 740 });
      await page.goto(`tutorial-${puzzle}.${ending}`);
      await allReady(page);
      await expect(page.locator(`blockframe-player[lang=${lang}] canvas`)).toHaveCount(6);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      CLAIMS[puzzle](await playFigures(page));
      expect(failures).toEqual([]);
    });
  }
}

test("a tag that is copied from a tutorial plays in a blog", async ({ page, blog }) => {
  await page.goto("tutorial-frame.html");
  await page.getByText("This figure's tag").last().click();
  const snippets = await page.locator("details[open] code, .card code").allTextContents();
  await expect(await blog.open(post(snippets.join(""), ""))).toContainText("Will it be applied?");
});

test("the language switch and the links lead to the other articles", async ({ page }) => {
  await page.goto("tutorial-blocks.html");
  await page.locator("#switch-language").click();
  await expect(page).toHaveURL(/tutorial-blocks\.ko\.html$/);
  await page.getByRole("main").getByRole("link", { name: "기둥과 보 설치" }).click();
  await expect(page).toHaveURL(/tutorial-frame\.ko\.html$/);
  await page.getByRole("link", { name: "Read in English" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Pillars and Beams");
});
