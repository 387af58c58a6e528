// People in separate profiles, and a real server.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser } from "../browser.js";
import { storedGames } from "../database.js";
import { DESKTOP, PHONE, visit } from "../harness.js";
import * as you from "../player.js";
import * as guest from "./guest.js";
import { lineTo, startServer } from "./server.js";

const server = await startServer();
const browser = await launchBrowser();
after(() => Promise.all([browser.close(), server.close()]));

/** Runs `use` with a page for each of these devices. One that has a `url` comes in by that. */
function meet([{ url = server.url, ...device }, ...others], use) {
  return visit(browser, url, device, (page) =>
    others.length > 0 ? meet(others, use.bind(null, page)) : use(page),
  );
}

async function everyoneSees(pages, titles, reason) {
  for (const [index, page] of pages.entries()) {
    await you.told(page, titles[index]);
    assert.equal(await you.detail(page), reason);
  }
}

const seconds = (text) => Number(/(\d+):/.exec(text)[1]) * 60 + Number(text.slice(-2));
const BOLD = "<b>Ann</b>";
const QUOTE = 'Bo"] [Size "9x9';

test("a casual game: a link, a watcher, takebacks, the goal, a review and a rematch", () =>
  meet([DESKTOP, PHONE, DESKTOP], async (ann, bo, watcher) => {
    const fields = { Minutes: 10, "seconds a move": 60 };
    const hash = await guest.createRoom(ann, { name: BOLD, size: "3x3", walls: 2, fields });
    await you.told(ann, "Waiting for 1 player");
    assert.deepEqual(
      [await guest.roles(ann), await you.clocks(ann)],
      [
        [`${BOLD} (you)`, "Free seat"],
        ["10:00", "10:00"],
      ],
    );
    assert.match(hash, /^#room=[\w-]+$/);
    assert.equal(await you.copied(ann, "Invite"), server.url + hash);

    await guest.join(bo, hash, "North", QUOTE);
    await you.openRecord(watcher, server.url + hash);
    await guest.play(ann, "a1");
    await guest.play(bo, "b2");
    await you.shown(watcher, "b2");
    assert.deepEqual(await guest.roles(watcher), [BOLD, QUOTE]);
    assert.equal(await watcher.locator("#players b").count(), 0);
    assert.ok(seconds((await you.clocks(watcher))[1]) > 600, "the increment is added");
    await you.click(watcher, "a2");
    assert.deepEqual([await you.drafts(watcher), await you.legalSquares(watcher)], [[], []]);
    for (const page of [ann, watcher]) {
      assert.equal(await you.button(page, "Hint").count(), 0);
      for (const name of ["Review", "Paths"]) assert.ok(await you.button(page, name).isDisabled(), name);
    }
    await you.assertFitsWidth(bo);

    await you.button(ann, "Take back").click();
    await guest.hears(bo, "South asks for a takeback of 2 moves.");
    await you.button(bo, "Decline").click();
    await guest.hears(ann, "There will be no takeback.");
    await you.button(bo, "Take back").click();
    await guest.hears(bo, "Waiting for South to agree");
    assert.deepEqual(await you.moves(watcher), ["a1", "b2"]);
    await you.button(ann, "Agree").click();
    await guest.hears(watcher, "Took back b2.");

    await guest.play(bo, "c3");
    await guest.play(ann, "a2");
    await guest.play(bo, "c2");
    await guest.play(ann, "a3");
    await everyoneSees(
      [ann, bo, watcher],
      ["You win", "South wins", "South wins"],
      "South reached the far side on move 3.",
    );
    const record = await you.copied(watcher, "Copy record");

    await you.button(bo, "Rematch").click();
    await guest.hears(ann, "North asks for a rematch.");
    await you.button(ann, "Agree").click();
    await guest.play(bo, "b2");
    await you.button(watcher, "To the rematch").click();
    await you.told(watcher, "South is thinking");
    assert.deepEqual(await you.moves(watcher), ["b2"]);
    await you.resign(ann);
    await everyoneSees([ann, bo], ["North wins", "You win"], "South resigned.");

    await you.myGames(ann);
    await ann
      .locator(".listed", { hasText: `Online: ${BOLD} (you), ${QUOTE}` })
      .filter({ hasText: "5 moves" })
      .click();
    await you.shown(ann, "a3");
    await you.button(ann, "Review").click();
    await ann.locator("#review-title", { hasText: "Chances" }).waitFor();
    await you.openRecord(ann, record);
    const tags = await ann.locator(".tags dd").allTextContents();
    assert.ok(tags.includes(BOLD) && tags.includes(QUOTE), record);
    assert.equal(await ann.getByRole("gridcell").count(), 9);
  }));

test("a quick match pairs two people, and nobody with themselves or with one who has gone", () =>
  meet([DESKTOP, PHONE], async (ann, bo) => {
    await guest.queue(bo, "Bo");
    await guest.lobbySays(bo, "Waiting");
    await you.button(bo, "Leave the queue").click();
    await guest.lobbySays(bo, "You have left");

    await guest.queue(ann, "Ann");
    await guest.lobbySays(ann, "Waiting");
    const tab = await you.newTab(ann, server.url);
    await guest.queue(tab);
    await guest.lobbySays(tab, "Waiting");
    await you.button(ann, "Quick match").waitFor();
    await tab.close();

    await you.button(bo, "Quick match").click();
    await guest.lobbySays(bo, "Waiting");
    await you.button(ann, "Quick match").click();
    for (const page of [ann, bo]) {
      for (const seat of ["south", "north"]) await guest.presence(page, seat, "Connected");
    }
    assert.deepEqual((await guest.roles(ann)).sort(), ["Ann (you)", "Bo"]);
    assert.equal(await ann.getByRole("gridcell").count(), 81);
    assert.ok((await you.clocks(ann)).includes("3:00"));

    const [first, second] = (await you.title(ann)) === "Your move" ? [ann, bo] : [bo, ann];
    assert.match(await you.detail(second), /^You are (South|North)\.$/);
    await second.locator(".player[aria-current] .clock", { hasText: "2:" }).waitFor();
    await guest.play(first, (await you.legalSquares(first))[0]);
    await you.told(second, "Your move");
    assert.match(await second.title(), /^Your move/);
    await guest.leave(second);
    await you.told(first, "You win");
    assert.match(await you.detail(first), /^(South|North) left\.$/);
  }));

test("a game goes on after a reload, a cut, a silent line, another tab and a restart of the server", async (t) => {
  const line = await lineTo(server.url);
  t.after(line.close);
  await meet([DESKTOP, { ...DESKTOP, url: line.url }], async (ann, bo) => {
    const hash = await guest.createRoom(ann, { Clock: "No clock", fields: { "Seconds to reconnect": 600 } });
    await guest.join(bo, hash, "North");
    await guest.play(ann, "e2");
    await you.reload(bo);
    await guest.play(bo, "e8");

    line.cut();
    await you.told(bo, "Reconnecting");
    await guest.presence(ann, "north", /^Away 9:\d\d$/);
    await guest.hears(ann, "North lost the connection.");
    await guest.play(ann, "e3");
    line.mend();
    await you.told(bo, "Your move");
    await guest.presence(ann, "north", "Connected");

    line.stall();
    await you.click(bo, "e7");
    assert.deepEqual([await you.title(bo), (await you.moves(bo)).length], ["Sending e7", 3]);
    await guest.play(ann, "e4");

    await you.newGame(ann, { North: "Person" });
    assert.match(await you.notice(ann), /still have a seat/);
    await guest.presence(bo, "south", "Away");
    await you.button(ann, "Go back").click();
    await guest.presence(bo, "south", "Connected");
    const tab = await you.newTab(ann, server.url + hash);
    await you.told(ann, "Open in another tab");

    await server.kill();
    await you.told(tab, "Reconnecting");
    await server.restart();
    await guest.presence(tab, "north", "Connected");
    await guest.play(bo, "e6");
    await you.told(tab, "Your move");
    assert.deepEqual(await you.moves(tab), ["e2", "e8", "e3", "e7", "e4", "e6"]);
    await you.newGame(ann, {});
    assert.equal(await you.notice(ann), "", "the other tab has the seat");
  });
});

test("of two, one loses on time, and one by not coming back", () =>
  meet([DESKTOP, DESKTOP], async (ann, bo) => {
    await guest.join(bo, await guest.createRoom(ann, { fields: { Minutes: 0.05 } }), "North");
    await everyoneSees([ann, bo], ["North wins", "You win"], "South ran out of time.");
    assert.deepEqual(await you.clocks(bo), ["0:00", "0:03"]);

    const hash = await guest.createRoom(ann, { fields: { Minutes: 10, "Seconds to reconnect": 2 } });
    await guest.join(bo, hash, "North");
    await guest.play(ann, "e2");
    await you.told(bo, "Your move");
    await bo.goto("about:blank");
    await you.told(ann, "You win");
    await you.arrive(bo, server.url);
    await everyoneSees([ann, bo], ["You win", "South wins"], "North lost the connection.");
  }));

test("four play: a seat is given up, a takeback needs all, and players go out in each way", () =>
  meet([DESKTOP, DESKTOP, PHONE, DESKTOP], async (...pages) => {
    const [south, west, north, east] = pages;
    const room = { Players: "4", size: "3x3", fields: { Minutes: 10, "Seconds to reconnect": 3 } };
    const hash = await guest.createRoom(south, room);
    await guest.join(west, hash, "East");
    await you.told(south, "Waiting for 2 players");
    await guest.leave(west);
    await you.told(south, "Waiting for 3 players");
    await guest.join(west, hash, "West");
    await guest.join(north, hash, "North", "W".repeat(40));
    await guest.join(east, hash, "East");
    await you.assertFitsWidth(north);

    await guest.play(south, "b2");
    await you.button(south, "Take back").click();
    for (const page of [west, north]) await you.button(page, "Agree").click();
    await guest.hears(south, "Waiting for East to agree");
    assert.deepEqual(await you.moves(east), ["b2"]);
    await you.button(east, "Agree").click();
    await guest.play(south, "b2");

    await guest.leave(west);
    await you.shown(south, "West left");
    await east.goto("about:blank");
    await you.shown(south, "East lost the connection");
    await guest.play(north, "a3");
    await guest.play(south, "b3");
    await you.arrive(east, server.url);
    await everyoneSees(
      pages,
      ["You win", ...Array(3).fill("South wins")],
      "South reached the far side on move 2.",
    );

    // Nobody moves, so three flags fall in turn.
    const hurried = await guest.createRoom(south, {
      ...room,
      fields: { Minutes: 0.02, "Seconds to reconnect": 30 },
    });
    for (const [page, seat] of [
      [west, "West"],
      [north, "North"],
      [east, "East"],
    ])
      await guest.join(page, hurried, seat);
    await everyoneSees(pages, [...Array(3).fill("East wins"), "You win"], "North ran out of time.");
  }));

test("a bot fills a seat, and the server's refusals are shown", () =>
  meet([DESKTOP], async (page) => {
    await guest.follow(page, "#room=nowhere");
    await page.getByText("online game could not be opened").waitFor();
    await you.button(page, "Online").click();
    await you.button(page, "Create a room").click();
    await you.choose(page, { South: "Computer", North: "Computer" });
    await you.button(page, "Create").click();
    await page.locator("#setup-problem:not(:empty)").waitFor();
    await you.press(page, "Escape");

    await guest.createRoom(page, {
      Game: "Pinko Pallino",
      size: "5x5",
      South: "Computer",
      level: "beginner",
    });
    await you.told(page, "Your move");
    assert.deepEqual(
      [await guest.roles(page), (await you.moves(page)).length],
      [["Computer · beginner", "You"], 1],
    );
    const [{ saved }] = (await storedGames(page)).filter((game) => game.saved.ticket);
    assert.ok(!(await you.copied(page, "Copy link")).includes(saved.ticket.token));

    await server.kill();
    await server.restart("other");
    await you.told(page, "This room is closed");
    await you.newGame(page, { South: "Person" });
    assert.equal(await you.notice(page), "", "there is no seat left to warn of");
  }));

test("a room that nobody joins is closed, and offers no rematch", async (t) => {
  const impatient = await startServer("--unfilled-timeout", "3");
  t.after(impatient.close);
  await meet([{ ...DESKTOP, url: impatient.url }], async (page) => {
    await guest.createRoom(page, {});
    await everyoneSees([page], ["This room is closed"], "Its seats were not filled in time.");
    assert.equal(await you.button(page, "Rematch").count(), 0);
  });
});

test("the service worker keeps none of the server's answers, and a finished game opens with no server", async (t) => {
  const line = await lineTo(server.url);
  t.after(line.close);
  await meet([{ ...DESKTOP, url: line.url, serviceWorkers: "allow" }], async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await you.reload(page);
    await guest.createRoom(page, { size: "5x5", North: "Computer", level: "beginner" });
    await guest.play(page, "c2");
    await you.told(page, "Your move");
    await you.button(page, "Take back").click();
    await guest.hears(page, "Took back c2");
    await guest.play(page, "c2");
    await you.resign(page);
    await you.told(page, "North wins");
    const kept = await page.evaluate(async () => {
      const [name] = await caches.keys();
      return (await (await caches.open(name)).keys()).map(({ url }) => url).join();
    });
    assert.match(kept, /index\.html/);
    assert.doesNotMatch(kept, /\/api\/|server\.json/);

    line.cut();
    await you.reload(page);
    await you.button(page, "Review").click();
    await page.locator("#review-title", { hasText: "Chances" }).waitFor();
    assert.deepEqual([await you.title(page), await you.button(page, "Online").count()], ["North wins", 0]);
  });
});
