// Clocks, reloads and storage.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launch, PHONE, stopTime } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

const notice = (page) => page.locator("#notice-text").textContent();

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

    await page.reload();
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
    await page.goto(site.url);
    assert.equal(await you.title(page), "North to move", "time away costs nobody");

    await you.tap(page, "c3h");
    await page.clock.fastForward(500);
    for (const then of [() => page.clock.fastForward(60_000), () => page.reload()]) {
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

test("a reload keeps the game and its players, each tab keeps its own, and a new tab has the latest", () =>
  site.visit(DESKTOP, async (page) => {
    await you.newGame(page, { size: "7x5", level: "medium" });
    await you.button(page, "Paths").click();
    await you.click(page, "a1h");
    await page.reload();
    await you.told(page, "Your move");
    const played = await you.moves(page);
    assert.deepEqual([played.length, played[0], await page.locator(".path").count()], [2, "a1h", 2]);
    await you.button(page, "Paths").click();
    assert.deepEqual(await page.locator(".role").allTextContents(), ["You", "Computer · medium"]);

    const other = await page.context().newPage();
    await other.goto(site.url);
    assert.deepEqual(await you.moves(other), played);
    await you.newGame(other, { North: "Person" });
    await page.reload();
    assert.deepEqual(await you.moves(page), played);

    await you.type(other, "d2");
    await page.goto("about:blank");
    const third = await page.context().newPage();
    await third.goto(site.url);
    assert.deepEqual(await you.moves(third), ["d2"], "leaving an old tab overwrites nothing");
  }));

/** As the first version of the page stored it. It must open in every later one. */
const VERSION_1 = {
  version: 1,
  snapshot: {
    version: 1,
    settings: {
      rules: { size: "5x5", players: 2, walls: 3, first: "south" },
      time_control: null,
      reconnect_grace: 30000,
      ply_cap: null,
      start: null,
    },
    moves: ["c2", "b3h"],
    until_start: 0,
    clocks: null,
    grace_left: [null, null],
    outcome: null,
  },
  start: " / / c1 c5 / 3 3 / 1 / 5x5",
  lineup: { computers: ["north"], level: "hard", byLot: false },
  notes: { tags: [["Event", "Club night"]], comments: [{ plies: 1, text: "the usual" }], result: null },
};

test("a stored game opens, and a corrupt one gives way to a new game and is set aside", () =>
  site.visit(DESKTOP, async (page) => {
    async function reloadWith(stored) {
      await page.evaluate((stored) => {
        sessionStorage.clear();
        localStorage.setItem("quoridor.match", stored);
      }, stored);
      await page.reload();
    }
    await reloadWith(JSON.stringify(VERSION_1));
    assert.deepEqual([await you.moves(page), await notice(page)], [["c2", "b3h"], ""]);
    assert.equal(await page.locator(".comment").textContent(), "the usual");

    const changes = [
      { version: 2 },
      { snapshot: { ...VERSION_1.snapshot, moves: ["c5"] } },
      { start: " / / b2 c5 / 3 1 / 1 / 5x5" },
      { lineup: { ...VERSION_1.lineup, level: "wizard" } },
      { notes: { ...VERSION_1.notes, tags: [7] } },
    ];
    for (const stored of [
      '{"version":1,"snap',
      "null",
      ...changes.map((change) => JSON.stringify({ ...VERSION_1, ...change })),
    ]) {
      await reloadWith(stored);
      assert.match(await notice(page), /could not be read/, stored);
      assert.deepEqual([await you.title(page), await you.pawns(page)], ["Your move", ["e1", "e9"]]);
      assert.equal(await page.evaluate(() => localStorage.getItem("quoridor.unreadable")), stored);
    }
  }));

for (const [state, breakStorage] of Object.entries({
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${state}, the page says so, plays, and still outlives a reload`, () =>
    site.visit({ ...DESKTOP, prepare: (context) => context.addInitScript(breakStorage) }, async (page) => {
      assert.match(await notice(page), /not saving/);
      await you.newGame(page, { North: "Person" });
      await you.click(page, "e2 e3h");
      await page.reload();
      assert.deepEqual(await you.moves(page), ["e2", "e3h"]);
    }));
}
