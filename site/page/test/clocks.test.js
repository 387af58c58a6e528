import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launch, PHONE, stopTime } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

test("a clock runs on its owner's turn, through undo and reload, until the flag falls", () =>
  site.visit({ ...PHONE, prepare: stopTime }, async (page) => {
    assert.deepEqual(await you.clocks(page), []);
    await you.newGame(page, { North: "Person", Clock: "3 minutes" });
    await page.clock.fastForward(10_000);
    await you.tap(page, "e2");
    await page.clock.fastForward(25_000);
    await you.tap(page, "e8");
    await page.clock.fastForward(5_000);
    assert.deepEqual(await you.clocks(page), ["2:45", "2:35"]);

    await you.reload(page);
    assert.deepEqual(
      [await you.clocks(page), await you.moves(page)],
      [
        ["2:45", "2:35"],
        ["e2", "e8"],
      ],
    );
    await you.button(page, "Undo").click();
    assert.deepEqual(await you.clocks(page), ["2:50", "3:00"]);

    await page.clock.fastForward(179_500);
    assert.deepEqual([await you.clocks(page), await you.title(page)], [["2:50", "0:01"], "North to move"]);
    await page.goto("about:blank");
    await page.clock.fastForward(600_000);
    await you.arrive(page, site.url);
    assert.equal(await you.title(page), "North to move", "time away costs nobody");

    await you.tap(page, "c3h");
    await page.clock.fastForward(500);
    for (const then of [() => page.clock.fastForward(60_000), () => you.reload(page)]) {
      await then();
      assert.deepEqual(
        [await you.title(page), await you.detail(page)],
        ["South wins", "North ran out of time."],
      );
      assert.deepEqual([await you.clocks(page), await you.drafts(page)], [["2:50", "0:00"], []]);
    }
    assert.ok(await you.button(page, "Undo").isDisabled());
    assert.equal(
      await you.copied(page, "Copy record"),
      '[Result "1-0"]\n[Ending "time"]\n[TimeControl "180+0"]\ne2 1-0',
    );
    await you.button(page, "Rematch").click();
    assert.deepEqual([await you.clocks(page), await you.title(page)], [["3:00", "3:00"], "North to move"]);
  }));

test("in a game of three, a fallen flag puts one player out", () =>
  site.visit({ ...DESKTOP, prepare: stopTime }, async (page) => {
    await you.newGame(page, { Players: "3", West: "Person", North: "Person", Clock: "3 minutes" });
    await you.click(page, "e2");
    await you.button(page, "Resign").click();
    await page.clock.fastForward(190_000);
    assert.equal(await page.getByRole("dialog").count(), 0, "West has nothing left to resign");
    assert.deepEqual(await you.moves(page), ["e2", "West ran out of time"]);
    assert.deepEqual(
      [await you.clocks(page), await you.pawns(page)],
      [
        ["3:00", "0:00", "2:50"],
        ["e2", null, "e9"],
      ],
    );
    await you.button(page, "Undo").click();
    assert.equal(await you.title(page), "That cannot be undone");
    await page.clock.fastForward(170_000);
    assert.deepEqual(
      [await you.title(page), await you.detail(page)],
      ["South wins", "North ran out of time."],
    );
  }));

test("looking back keeps the running clock lit, offers no undo, and gives way to a flag", () =>
  site.visit({ ...DESKTOP, prepare: stopTime }, async (page) => {
    await you.newGame(page, { North: "Person", Clock: "3 minutes" });
    await you.click(page, "e2 e8 e3");
    await you.button(page, "Previous move").click();
    await page.clock.fastForward(5_000);
    assert.equal(await page.locator(".player[aria-current] .clock").textContent(), "2:55");
    assert.match(await you.detail(page), /North's turn on the clock/);
    assert.ok(await you.button(page, "Undo").isDisabled());

    await page.clock.fastForward(180_000);
    assert.deepEqual([await you.title(page), await you.pawns(page)], ["South wins", ["e3", "e8"]]);
    await you.button(page, "To the start").click();
    assert.match(await you.detail(page), /South wins/);
    assert.deepEqual(await you.attributes(page, ".player[data-won]", "data-seat"), ["south"]);
  }));
