import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launch, PHONE } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

/** All of it is on the screen, with nothing over its corners, and without scrolling. */
async function assertInView(locator) {
  const isSeen = await locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const corners = [left + 8, right - 8].flatMap((x) => [top + 8, bottom - 8].map((y) => [x, y]));
    return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  });
  assert.ok(isSeen, String(locator));
}

test("at 1280x600 the whole form for a new game is in view", () =>
  site.visit({ viewport: { width: 1280, height: 600 } }, async (page) => {
    await you.setUp(page, { Players: "Teams" });
    await assertInView(page.getByRole("radiogroup", { name: "Clock" }));
    await assertInView(you.button(page, "Start"));
  }));

test("the current move stays in view when the review takes its room", () =>
  site.visit({ ...DESKTOP, hash: `#game=${"e2+e8+e1+e9+".repeat(5)}` }, async (page) => {
    await you.button(page, "Review").click();
    await page.locator("#lines li").first().waitFor();
    await assertInView(page.locator(".step[aria-current]"));
  }));

test("on a phone, the reason that a position is not legal is in view with its board", () =>
  site.visit(PHONE, async (page) => {
    await you.setUp(page, {});
    await you.button(page, "Set up a position").tap();
    for (const wall of ["a1h", "a1v"]) await you.tap(page, wall);
    await assertInView(page.locator("#editor-board"));
    await assertInView(page.locator("#editor-problem", { hasText: "crosses" }));
  }));

test("a phone names each partner, and has the board and its buttons in view either way up", () =>
  site.visit(PHONE, async (page) => {
    await you.newGame(page, { Players: "Teams", Clock: "3 minutes" });
    for (const [width, height] of [
      [360, 640],
      [568, 320],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      await assertInView(page.locator("#board"));
      await assertInView(you.button(page, "Take a wall"));
      await you.assertFitsWidth(page);
    }
    await page.setViewportSize({ width: 320, height: 568 });
    await you.assertFitsWidth(page);
    await page.setViewportSize(PHONE.viewport);
    const partners = page.locator(".partner");
    assert.deepEqual(await partners.allTextContents(), [
      "with North",
      "with East",
      "with South",
      "with West",
    ]);
    assert.ok(await partners.evaluateAll((all) => all.every((each) => each.scrollWidth <= each.clientWidth)));
  }));
