// embed.html, the player for iframes.
import { expect } from "@playwright/test";
import { allReady, answerOf, expectAccessible, positionOf, test } from "./blog.js";

const BLOCKS = "sum=197gt1v&expected=14&blocks=CCBDE-AAADE-AAABF-CCBBF";
const FRAME = "sum=1pajx8n&frame=5-0.0.0.1-2.0.0.1-4.0.0.1-0.1.1.1-1.1.1.1-2.1.1.1-3.1.1.1-2.0.0.0-1.1.1.0-2.2.0.1";

async function open(page, fragment) {
  await page.goto(`embed.html#${fragment}`);
  await allReady(page);
  return page.locator("blockframe-player");
}

test("it fills its frame with the linked step, and leads to the site", async ({ page, context }) => {
  await page.setViewportSize({ width: 340, height: 480 });
  const player = await open(page, `v=1&step=2&lang=ko&${BLOCKS}`);
  expect(await positionOf(player)).toBe(2);
  expect(await player.boundingBox()).toEqual({ x: 0, y: 0, width: 340, height: 480 });
  await expect(player).toContainText("블록 6개가 한꺼번에 사라집니다.");
  await expectAccessible(page);

  await player.getByRole("button", { name: "다음", exact: true }).click();
  await expect(page.getByRole("link")).toHaveAttribute("href", /step=3/);
  const [site] = await Promise.all([context.waitForEvent("page"), page.getByRole("link").click()]);
  await expect(site.locator("#input")).toHaveValue(/CCBDE/);
  expect(await positionOf(site.locator("blockframe-player"))).toBe(3);
});

test("it follows its address, and forgets the options of the last", async ({ page }) => {
  const player = await open(page, `v=1&start=7&end=9&method=rescan&theme=dark&quiz=1&${FRAME}`);
  await expect(player).toContainText("Command 8");
  await expect(player).toContainText("for p in todo:");
  await page.goto(`embed.html#v=1&autoplay=1&speed=30&${BLOCKS}`);
  await expect(player.locator(".answer:visible")).toContainText("14");
  expect(await player.evaluate((element) => element.getAttributeNames().sort())).toEqual(["autoplay", "lang", "speed"]);
});

test("it explains a missing or damaged link, and recovers", async ({ page }) => {
  const player = await open(page, "");
  await expect(player.getByRole("alert")).toContainText("holds no case");
  await page.goto(`embed.html#v=1&lang=ko&${BLOCKS.slice(0, -3)}`);
  await expect(player.getByRole("alert")).toContainText("링크가 손상되었거나");
  await expectAccessible(page);
  await page.goto(`embed.html#v=1&${BLOCKS}`);
  await expect(player.getByRole("alert")).toBeEmpty();
  expect(await answerOf(player)).toBe(14);
});
