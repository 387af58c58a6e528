// Nothing is played that nobody meant.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { FIREFOX } from "./browser.js";
import { DESKTOP, launch, PHONE } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

const state = async (page) => [await you.title(page), await you.moves(page), await you.drafts(page)];

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Presses twice, a tenth of a second apart. Says what the second press landed on. */
async function twice(page, press, [x, y]) {
  await press(x, y);
  await page.evaluate(() => (window.pace = 100));
  const under = await page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest("[id]").id, [x, y]);
  await press(x + 2, y + 1);
  await page.evaluate(() => (window.pace = 1000));
  return under;
}

async function doublesFallNowhere(page, press) {
  const double = async (locator) => twice(page, press, await middleOf(locator));
  const seen = async () => [await you.title(page), await you.moves(page)];
  await you.setUp(page, { Players: "3", West: "Person", North: "Person" });
  await double(you.button(page, "Start"));
  assert.deepEqual([await seen(), await page.getByRole("dialog").count()], [["South to move", []], 0]);

  await twice(page, press, await you.pointOf(page, "e2"));
  assert.deepEqual(await seen(), ["West to move", ["e2"]]);

  await double(you.button(page, "Take a wall"));
  assert.deepEqual(await seen(), ["Wall e5h", ["e2"]]);
  await double(you.button(page, "Place"));
  assert.deepEqual(await seen(), ["North to move", ["e2", "e5h"]]);

  await you.button(page, "Resign").click();
  assert.equal(await double(you.button(page, "Play on")), "board");
  assert.deepEqual(await seen(), ["North to move", ["e2", "e5h"]]);
  await you.button(page, "Resign").click();
  assert.equal(await double(page.locator("#resign-confirm")), "board");
  assert.deepEqual(await seen(), ["South to move", ["e2", "e5h", "North resigned"]]);

  await double(you.button(page, "Undo"));
  assert.deepEqual(await seen(), ["West to move", ["e2"]], "a button that stays put takes both");
}

describe("a mouse", () => {
  test("a double click on Start, a move, Place, Play on or Resign does one thing", () =>
    site.visit(DESKTOP, async (page) => {
      await doublesFallNowhere(page, (x, y) => page.mouse.click(x, y));
      // Once more, with the browser's own times.
      await page.evaluate(() => delete PointerEvent.prototype.timeStamp);
      await page.mouse.dblclick(...(await you.pointOf(page, "b5")));
      assert.deepEqual([await you.title(page), await you.moves(page)], ["North to move", ["e2", "b5"]]);
    }));

  test("the frame, a coordinate and the rim of the pawn's own square play nothing", () =>
    site.visit({ ...DESKTOP, hash: "#game=e2+e8+e1+e9" }, async (page) => {
      const before = await state(page);
      for (const [square, at] of [
        ["d1", [0.5, 1.4]],
        ["d1", [1.11, 1.3]],
        ["a5", [-0.3, -0.11]],
        ["c9", [1.11, -0.3]],
        ["e1", [0.97, 0.5]],
        ["e1", [0.5, 0.03]],
      ]) {
        await page.mouse.click(...(await you.pointOf(page, square, at)));
        assert.deepEqual(await state(page), before, `${square} ${at}`);
      }
    }));

  test("a drag plays only if it takes the pawn to a marked square", () =>
    site.visit({ ...DESKTOP, hash: "#game=e2+e8" }, async (page) => {
      for (const [from, to] of [
        ["e2", "e3h"],
        ["e2", "e5"],
        ["a5", "e3"],
        ["a1h", "c3h"],
        ["d2", "e3"],
      ]) {
        await you.drag(page, from, to);
        assert.deepEqual([await you.title(page), await you.moves(page)], ["South to move", ["e2", "e8"]], to);
      }
      await you.drag(page, "e2", "e3");
      assert.deepEqual(await you.moves(page), ["e2", "e8", "e3"]);

      await you.button(page, "New game").click();
      await you.hover(page, "e7");
      await page.mouse.down();
      await you.press(page, "Escape");
      await page.mouse.up();
      assert.deepEqual(await you.moves(page), ["e2", "e8", "e3"], "the press began on a dialog");
    }));
});

describe("a finger", { skip: FIREFOX && "Playwright sends no touches through BiDi" }, () => {
  test("a double tap on Start, a move, Place, Play on or Resign does one thing", () =>
    site.visit(PHONE, (page) => doublesFallNowhere(page, (x, y) => page.touchscreen.tap(x, y))));

  test("a near miss locks nothing, takes no wall from an empty hand, and the pawn can be dragged", () =>
    site.visit(
      { ...PHONE, hash: `#game=${encodeURIComponent('[Position " / / e4 e8 / 1 0 / 1"]\n*')}` },
      async (page) => {
        await you.tap(page, "e4h");
        assert.deepEqual([await you.drafts(page), (await you.legalSquares(page)).length], [["e4h"], 4]);
        await you.tap(page, "e5");
        assert.deepEqual(await state(page), ["North to move", ["e5"], []]);

        await you.tap(page, "e7h");
        assert.deepEqual(await you.drafts(page), []);
        await you.swipe(page, "e8 e7h");
        await you.swipe(page, "e8 e7h e7");
        await you.told(page, "South to move");
        assert.deepEqual(await state(page), ["South to move", ["e5", "e7"], []]);
      },
    ));

  test("on 16x16, every groove beside the pawn can be tapped", () =>
    site.visit(
      { ...PHONE, hash: `#game=${encodeURIComponent('[Position " / / h8 h16 / 9 9 / 1 / 16x16"]\n*')}` },
      async (page) => {
        for (const wall of ["h8h", "h7h", "g8v", "h8v"]) {
          await you.tap(page, wall);
          assert.deepEqual(await you.drafts(page), [wall]);
          await you.button(page, "Cancel").tap();
        }
      },
    ));
});

describe("the keyboard", () => {
  test("it goes on after Rotate is clicked, and a held Enter plays once", () =>
    site.visit({ ...DESKTOP, hash: "#game=e2" }, async (page) => {
      await you.button(page, "Take a wall").click();
      await you.button(page, "Rotate").click();
      await you.press(page, "ArrowLeft");
      assert.deepEqual(await you.drafts(page), ["d5v"]);
      await you.button(page, "Rotate").focus();
      await you.press(page, "Enter ArrowUp");
      assert.deepEqual(await you.drafts(page), ["d6h"]);
      await you.button(page, "Rotate").click();
      await page.keyboard.down("Enter");
      await page.keyboard.down("Enter");
      assert.deepEqual(await state(page), ["South to move", ["e2", "d6v"], []]);
    }));

  test("the board is one stop for Tab, with a name, and its users are not told to click", () =>
    site.visit(DESKTOP, async (page) => {
      assert.match(await you.detail(page), /Click/);
      await you.button(page, "New game").focus();
      const stops = [];
      for (const key of ["Tab", "Tab", "Shift+Tab", "Shift+Tab"]) {
        await you.press(page, key);
        stops.push(await page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.id));
      }
      assert.deepEqual(stops, ["e1, South's pawn", "Take a wall", "e1, South's pawn", "new-game"]);
      assert.match(await you.detail(page), /arrows and Enter/);
      assert.doesNotMatch((await you.spoken(page)).join(), /click/i);
    }));
});
