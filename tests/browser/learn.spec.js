import { FRAME, longChain, mirrored } from "../cases.js";
import { expect, test } from "./home.js";

test("following the code lights lines, skips ahead, and keeps its place across methods", async ({ home, page }) => {
  await home.button("Follow the code").click();
  await home.button("Next find").click();
  await expect(home.player.locator("li[aria-current]")).toContainText("corners.append");
  await expect(home.player.locator("dl")).toContainText("[(1, 0)]");
  await home.button("Next phase").click();
  await home.button("Next phase").click();
  const { rows } = await home.snapshot();
  await page.locator("#method").selectOption("linked");
  expect(await home.snapshot()).toMatchObject({ rows, removed: 11 });

  await home.button("Last").click();
  const lastCells = await home.player.locator("tr :last-child").allTextContents();
  expect([lastCells[1], lastCells[3]]).toEqual(Array(2).fill(`${(await home.snapshot()).work}`));
  await home.button("Follow the code").click();
  expect(await home.position()).toBe(6);
});

test("the list marks the command under way, and a phone shows the lit line by the picture", async ({ home, page }) => {
  await home.input.fill(FRAME);
  await home.seek(8);
  await home.button("Follow the code").click();
  await home.button("Next find").click();
  await expect(page.locator("#steps [aria-current]")).toContainText("9. Remove beam (1, 1)");
  await expect(home.player.locator(".echo")).toBeHidden();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(home.player.locator(".echo")).toBeVisible();
  await expect(home.player.locator(".echo")).toHaveText(await home.player.locator("li[aria-current]").innerText());
});

test("every line of every method has a picture and a sentence in both languages", async ({ home }) => {
  const cases = { array: "AAB\n.AA\nAAA\nAAC", linked: "AAB\n.AA\nAAA\nAAC", rescan: FRAME, neighbours: FRAME };
  for (const [method, text] of Object.entries(cases)) {
    await home.input.fill(text);
    const sentences = await home.player.evaluate(async (player, name) => {
      const seen = [];
      player.setAttribute("method", name);
      player.seek(0);
      // Drawing each turn that the code takes, once, is enough.
      const turns = new Set();
      for (let event = player.step(), before = 0; event; before = event.line, event = player.step()) {
        if (turns.size === turns.add(`${before} ${event.line}`).size) continue;
        for (const lang of ["en", "ko"]) {
          player.lang = lang;
          await Promise.resolve();
          seen.push(player.shadowRoot.querySelector(".caption p").textContent.trim());
        }
      }
      return seen;
    }, method);
    expect(sentences.length).toBeGreaterThan(30);
    expect(sentences.filter((sentence) => !sentence || /undefined|NaN/.test(sentence))).toEqual([]);
  }
});

test("walkthroughs cover the judge's range, and say so beyond it", async ({ home }) => {
  await home.button("Follow the code").click();
  await home.input.fill(longChain(30).join("\n"));
  await home.button("Last").click();
  await expect(home.caption).toContainText("The answer is 896");
  await home.input.fill(mirrored(32).join("\n"));
  await expect(home.player.getByRole("alert")).toContainText("limited to the judge's range");
  expect(await home.player.evaluate((player) => player.length)).toBe(48);
});

test("predicting a round shows the truth and keeps a score", async ({ home, page }) => {
  await home.input.fill("BBC\nAAD\nAAC\nBBD");
  await home.button("Predict").click();
  await expect(page.locator("#side")).not.toContainText(/answer 8|\+4/);
  for (const cell of ["01", "11", "02", "12"]) await page.mouse.click(...(await home.at(+cell[0], +cell[1])));
  await home.button("Check").click();
  await expect(home.caption).toContainText("Right! 1 square matches");
  await home.button("Next question").click();
  await expect(home.caption).toContainText("Round 2: which blocks vanish?");
  await home.canvas.focus();
  for (const key of ["ArrowDown", "Space", "Enter"]) await page.keyboard.press(key);
  await expect(home.caption).toContainText("Not quite. 3 missed");
  await expect(home.player.locator(".tools")).toContainText("Score 1 / 2");
});

test("predicting commands works by keyboard alone", async ({ home, page }) => {
  await home.input.fill("solution(5, [[0,0,0,1], [3,1,1,1]])");
  await home.button("Predict").press("Enter");
  await home.button("Applied").focus();
  for (const key of ["Enter", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(home.caption).toContainText("Right! This command is refused.");
  await expect(home.player.locator(".tools")).toContainText("Score 2 / 2");
  await page.keyboard.press("Enter");
  await expect(home.player.locator(".tools")).toContainText("Score 0 / 0");
});
