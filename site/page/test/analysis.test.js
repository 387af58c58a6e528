// Review, and setting up a position.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launch, PHONE } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

const linkOf = (record) => `#game=${encodeURIComponent(record)}`;
const reviewed = (page) => page.locator("#review-title", { hasText: "Chances" }).waitFor();
const candidates = async (page) => (await you.attributes(page, ".candidate", "data-move")).reverse();
const text = (page) => page.getByLabel("Position", { exact: true });
const problem = (page) => page.locator("#editor-problem").textContent();

/** South is a step ahead in a race, and steps aside. */
const THROWN = '[Position " / / a3 e4 / 0 0 / 1 / 5x5"]\na2 e3 a3 e2 a4 e1';

test("a review draws the chances, marks a blunder, shows the best three, and plays on from before it", () =>
  site.visit({ ...DESKTOP, hash: linkOf(THROWN) }, async (page) => {
    await you.button(page, "Review").click();
    await reviewed(page);
    assert.deepEqual(await you.attributes(page, "#moves .step", "data-mark"), [
      "blunder",
      ...Array(5).fill(null),
    ]);
    const heights = (await page.locator(".curve").getAttribute("points"))
      .split(" ")
      .map((point) => Math.round(point.split(",")[1] / 100));
    assert.deepEqual(heights, [0, 1, 1, 1, 1, 1, 1]);

    await you.button(page, "1. South moved to a2, blunder").click();
    assert.match(
      await page.locator("#verdict").textContent(),
      /^a2 was a blunder: \d% for South.\nBest was a4/,
    );
    await page.getByRole("list", { name: "North's best moves now" }).waitFor();
    await page.locator("#graph").click({ position: { x: 4, y: 30 } });
    const [best, ...losing] = await candidates(page);
    assert.deepEqual([best, losing.toSorted()], ["a4", ["a2", "b3"]]);
    assert.deepEqual(await page.locator("#lines b").allTextContents(), [best, ...losing]);

    for (const way of ["forward", "forward", "forward", "back"])
      await you.button(page, `Step ${way}`).click();
    await you.button(page, "Play on from here").click();
    await page.getByRole("radiogroup", { name: "North" }).getByLabel("Computer").check();
    await you.button(page, "Start").click();
    assert.deepEqual(
      [await you.title(page), await you.moves(page), await candidates(page)],
      ["Your move", ["a2", "e3"], []],
    );
    assert.deepEqual(await you.myGames(page), [
      "5x5 · 2 moves · South to move",
      "5x5 · 6 moves · North wins",
    ]);
  }));

test("a review fills in while the page goes on, with a curve for each of three", () =>
  site.visit(
    { ...PHONE, hash: linkOf(`[Players "3"]\n${"e2 b5 e8 e1 a5 e9 ".repeat(2)}-west d1`) },
    async (page) => {
      await page.evaluate(() => {
        const post = Worker.prototype.postMessage;
        // The third question waits for `goOn`.
        let asked = 0;
        Worker.prototype.postMessage = function (question) {
          if (++asked === 3) window.goOn = () => post.call(this, question);
          else post.call(this, question);
        };
      });
      await you.button(page, "Review").tap();
      await page.getByText("Reviewing: 2 of 15").waitFor();
      assert.equal((await candidates(page)).length, 3, "the position shown comes first");
      await you.button(page, "To the start").tap();
      assert.deepEqual([await you.pawns(page), await candidates(page)], [["e1", "a5", "e9"], []]);
      await page.evaluate(() => window.goOn());
      await reviewed(page);
      assert.deepEqual(await you.attributes(page, ".curve", "data-seat"), ["south", "west", "north"]);
      assert.equal((await candidates(page)).length, 3);
      await you.assertFitsWidth(page);
    },
  ));

test("a position is set up by hand, with the reason while it is not legal, and then played", () =>
  site.visit(DESKTOP, async (page) => {
    await you.setUp(page, { size: "5x5" });
    await you.button(page, "Set up a position").click();
    await you.click(page, "a1 c5 d4 a1h a1v");
    assert.match(await problem(page), /cross/);
    await you.click(page, "a1v b1v");
    assert.match(await problem(page), /South/);
    assert.ok(await you.button(page, "Analyse").isDisabled());
    await you.click(page, "b1v");
    await page.getByLabel("South's walls").fill("2");
    await page.getByLabel("North's walls").fill("1");
    assert.deepEqual(
      [await text(page).inputValue(), await problem(page)],
      ["a1 / / a1 d4 / 2 1 / 1 / 5x5", ""],
    );

    await page.locator("#editor-play").click();
    await you.button(page, "Start").click();
    await you.click(page, "b1");
    await page.locator("#moves .step").nth(1).waitFor();
    assert.match(await you.copied(page, "Copy record"), /\[Position "a1 \/ \/ a1 d4 \/ 2 1 \/ 1 \/ 5x5"\]/);
  }));

test("a position is set up from a string, and analysed", () =>
  site.visit(PHONE, async (page) => {
    await you.button(page, "New game").tap();
    await you.button(page, "Set up a position").tap();
    for (const [position, reason] of [
      [" / / e5 e5 / 1 1 / 1", /e5/],
      [" / / e9 e5 / 1 1 / 1", /South has already won/],
      ["<img src=x>", /./],
      [" / / c4 a3 b5 e3 / 0 0 0 0 / 1 / 5x5 / teams", /^$/],
    ]) {
      await text(page).fill(position);
      assert.match(await problem(page), reason);
    }
    await page.getByLabel("East's walls").fill("1");
    await you.button(page, "Analyse").tap();
    await reviewed(page);
    assert.equal(await page.locator("#review-title").textContent(), "Chances for South and North");
    assert.deepEqual([await you.pawns(page), (await candidates(page))[0]], [["c4", "a3", "b5", "e3"], "c5"]);
  }));
