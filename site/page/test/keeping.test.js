// The list of games, tabs and storage.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { storeGames } from "./database.js";
import { DESKTOP, launch, stopTime } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

const listed = (page, text) => page.locator("#games li", { hasText: text });

test("a reload keeps the game and its players, each tab keeps its own, and a new tab has the latest", () =>
  site.visit(DESKTOP, async (page) => {
    await you.newGame(page, { size: "7x5", level: "medium" });
    await you.button(page, "Paths").click();
    await you.click(page, "a1h");
    await you.reload(page);
    await you.told(page, "Your move");
    const played = await you.moves(page);
    assert.deepEqual([played.length, played[0], await page.locator(".path").count()], [2, "a1h", 2]);
    await you.button(page, "Paths").click();
    assert.deepEqual(await page.locator(".role").allTextContents(), ["You", "Computer · medium"]);

    const other = await you.newTab(page, `${site.url}#game=d1`);
    assert.equal(await you.title(page), "Your move", "a link takes no game from another tab");
    await you.reload(page);
    assert.deepEqual(await you.moves(page), played);

    await you.type(other, "d9");
    await page.goto("about:blank");
    assert.deepEqual(await you.moves(await you.newTab(page, site.url)), ["d1", "d9"]);
  }));

test("a second tab takes a timed game over, and the first neither flags it nor overwrites it", () =>
  site.visit({ ...DESKTOP, prepare: stopTime }, async (page) => {
    await you.newGame(page, { North: "Person", Clock: "3 minutes", size: "3x3" });
    await you.click(page, "a1");
    const second = await you.newTab(page, site.url);
    await you.told(page, "Open in another tab");
    await you.click(page, "b2");
    assert.deepEqual(await you.moves(page), ["a1"]);

    await you.type(second, "b2 a2 b1");
    assert.match((await you.myGames(second))[0], /4 moves · North wins/);
    await second.close();
    await page.clock.fastForward(600_000);
    await you.button(page, "Play here").click();
    await you.told(page, "North wins");
    await page.goto("about:blank");
    const restarted = await you.newTab(page, site.url);
    assert.deepEqual(
      [await you.moves(restarted), await you.title(restarted)],
      [["a1", "b2", "a2", "b1"], "North wins"],
    );
  }));

test("a tab that never heard of the takeover cannot overwrite the game either", () => {
  const deafen = (context) =>
    context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  return site.visit({ ...DESKTOP, prepare: deafen, hash: "#game=e2" }, async (page) => {
    const second = await you.newTab(page, site.url);
    await you.type(second, "e8 e3");
    await you.type(page, "d9");
    await you.told(page, "Open in another tab");
    await you.reload(page);
    assert.deepEqual(await you.moves(page), ["e2", "e8", "e3"]);
  });
});

test("new games, records and links add to the list, and My games reopens and deletes them", () =>
  site.visit({ ...DESKTOP, hash: "#game=e2" }, async (page) => {
    await you.openRecord(page, "d1 d9");
    await you.openRecord(page, '[Event "<b>Final</b>"]\nf1 f9 f2');
    await page.goto(`${site.url}#game=a1h+a3h+a5h+a7h`);
    await you.shown(page, "a7h");
    await you.reload(page);
    await you.newGame(page, { size: "5x5" });
    assert.deepEqual(await you.myGames(page), [
      "5x5 · 0 moves · South to move",
      "9x9 · 4 moves · South to move",
      "9x9 · 3 moves · North to move",
      "9x9 · 2 moves · South to move",
      "9x9 · 1 move · North to move",
    ]);
    await listed(page, "<b>Final</b>").locator(".listed").click();
    await you.shown(page, "f2");

    const other = await you.newTab(page, `${site.url}#game=c3v`);
    await you.myGames(other);
    for (const [answer, left] of [
      ["Keep", 6],
      ["Delete for good", 5],
    ]) {
      await listed(other, "Final").getByRole("button", { name: "Delete" }).click();
      await you.button(other, answer).click();
      await other.waitForFunction((left) => document.querySelectorAll(".listed").length === left, left);
    }
    await you.told(page, "This game was deleted");
    await you.reload(page);
    assert.deepEqual([await you.moves(page), (await you.myGames(page)).length], [["c3v"], 5]);
  }));

test("Back to a page that the browser kept whole charges no time", () =>
  site.visit({ ...DESKTOP, prepare: stopTime }, async (page) => {
    // A driven browser keeps no pages, so its two events are sent by hand.
    const send = (name) =>
      page.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), name);
    await you.newGame(page, { North: "Person", Clock: "3 minutes" });
    await page.clock.fastForward(10_000);
    await send("pagehide");
    await page.clock.fastForward(600_000);
    await send("pageshow");
    await you.told(page, "South to move");
    await page.clock.fastForward(1_000);
    assert.deepEqual(await you.clocks(page), ["2:49", "3:00"]);
  }));

test("a link stays in the address until it has been read", () => {
  const breakWorkers = (context) =>
    context.addInitScript(() => {
      if (!location.host || sessionStorage.mended) return;
      window.Worker = class extends EventTarget {
        postMessage() {
          this.dispatchEvent(new Event("error"));
        }

        terminate() {}
      };
    });
  return site.visit({ ...DESKTOP, prepare: breakWorkers, hash: "#game=e2+e8" }, async (page) => {
    assert.match(await you.notice(page), /could not be loaded/);
    assert.equal(await page.evaluate(() => location.hash), "#game=e2+e8");
    await page.evaluate(() => (sessionStorage.mended = true));
    await you.reload(page);
    assert.deepEqual([await you.moves(page), await page.evaluate(() => location.hash)], [["e2", "e8"], ""]);
  });
});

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

test("the one saved game of a release joins the list once, and a corrupt one is set aside", () =>
  site.visit(DESKTOP, async (page) => {
    async function reloadWith(stored) {
      await page.evaluate((stored) => localStorage.setItem("quoridor.match", stored), stored);
      await you.reload(page);
    }
    await reloadWith(JSON.stringify(VERSION_1));
    assert.deepEqual([await you.moves(page), await you.notice(page)], [["c2", "b3h"], ""]);
    assert.equal(await page.locator(".comment").textContent(), "the usual");
    await page.waitForFunction(() => !localStorage.getItem("quoridor.match"));

    const changes = [
      { version: 2 },
      { snapshot: { ...VERSION_1.snapshot, moves: ["c5"] } },
      { start: " / / b2 c5 / 3 1 / 1 / 5x5" },
      { lineup: { ...VERSION_1.lineup, level: "wizard" } },
      { notes: { ...VERSION_1.notes, tags: [7] } },
    ];
    for (const stored of [
      '{"version":1,"snap',
      ...changes.map((change) => JSON.stringify({ ...VERSION_1, ...change })),
    ]) {
      await reloadWith(stored);
      assert.match(await you.notice(page), /could not be read/, stored);
      assert.equal(await page.evaluate(() => localStorage.getItem("quoridor.unreadable")), stored);
    }
    assert.deepEqual([await you.moves(page), (await you.myGames(page)).length], [["c2", "b3h"], 2]);
  }));

test("the list's stored form opens, and a game from a later version stays in it", () =>
  site.visit(DESKTOP, async (page) => {
    const row = { owner: "gone", touched: 1, summary: "" };
    const rows = [
      { ...row, id: "a", title: "Today's", saved: VERSION_1 },
      { ...row, id: "b", title: "Tomorrow's", saved: { version: 2 } },
      { id: "c", owner: null },
    ];
    await storeGames(page, rows);
    await you.myGames(page);
    await listed(page, "Tomorrow's").locator(".listed").click();
    await page.getByText("could not be read").waitFor();
    assert.equal((await you.myGames(page)).length, 3);
    await listed(page, "Today's").locator(".listed").click();
    await you.shown(page, "b3h");
  }));

for (const [state, breakStorage] of Object.entries({
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with the database ${state}, the page says so, plays, and still outlives a reload`, () =>
    site.visit({ ...DESKTOP, prepare: (context) => context.addInitScript(breakStorage) }, async (page) => {
      await page.getByText("not saving").waitFor();
      await you.newGame(page, { North: "Person" });
      await you.click(page, "e2 e3h");
      await you.reload(page);
      assert.deepEqual(await you.moves(page), ["e2", "e3h"]);
    }));
}
