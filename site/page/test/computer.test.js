import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launch, stopTime } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

/** Keeps workers' answers from the page until `deliver` is called, as a slow machine would. */
function holdAnswers() {
  window.questions = [];
  window.held = [];
  window.deliver = () => window.held.splice(0).forEach((send) => send());
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", (event) => {
        if (!event.isTrusted || event.data === "loaded") return;
        event.stopImmediatePropagation();
        window.held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }

    postMessage(question) {
      window.questions.push(question);
      super.postMessage(question);
    }
  };
}

const SLOW = { ...DESKTOP, prepare: (context) => context.addInitScript(holdAnswers) };
const answered = (page, count = 1) => page.waitForFunction((count) => window.held.length === count, count);
const deliver = (page) => page.evaluate(() => window.deliver());

test("the computer thinks in a worker at the chosen level, and the page goes on meanwhile", () =>
  site.visit(SLOW, async (page) => {
    await you.newGame(page, { level: "expert" });
    await you.click(page, "e2 e8");
    assert.deepEqual([await you.title(page), await you.moves(page)], ["North is thinking", ["e2"]]);
    assert.equal(await page.evaluate(() => window.questions[0].level), "expert");
    await you.button(page, "To the start").click();
    await answered(page);
    await deliver(page);
    assert.equal((await you.moves(page)).length, 2);
    assert.deepEqual(await you.pawns(page), ["e1", "e9"], "looking back is not interrupted");

    await you.button(page, "Back to now").click();
    await you.button(page, "Undo").click();
    assert.deepEqual([await you.title(page), await you.moves(page)], ["Your move", []]);

    await you.click(page, "e2");
    await you.hover(page, "a1h");
    await answered(page);
    await deliver(page);
    assert.deepEqual(await you.drafts(page), ["a1h"], "a resting mouse gets its preview");
  }));

test("an answer that comes after an undo, a new game or a resignation is dropped", () =>
  site.visit(SLOW, async (page) => {
    await you.click(page, "e2");
    await answered(page);
    await you.button(page, "Undo").click();
    await you.click(page, "d1");
    // The old answer would be legal here too, so only its age tells against it.
    await page.evaluate(() => window.held.shift()());
    assert.deepEqual(await you.moves(page), ["d1"]);

    await answered(page);
    await you.newGame(page, { North: "Person", "Who starts": "North" });
    await deliver(page);
    assert.deepEqual([await you.title(page), await you.moves(page)], ["North to move", []]);

    await you.newGame(page, { North: "Computer" });
    await answered(page);
    await you.resign(page);
    await deliver(page);
    assert.deepEqual([await you.title(page), await you.moves(page)], ["North wins", []]);
  }));

test("a hint is shown and not played, and one that comes too late is not shown", () =>
  site.visit(SLOW, async (page) => {
    await you.newGame(page, { North: "Person", size: "3x5", walls: 0 });
    for (const move of ["b2", "a5"]) {
      await you.button(page, "Hint").click();
      await answered(page);
      await you.type(page, move);
      await deliver(page);
      assert.deepEqual(await you.drafts(page), []);
    }
    await you.type(page, "b3 a4 c3 a3 c4 a2");
    await you.button(page, "Hint").click();
    await answered(page);
    await deliver(page);
    assert.deepEqual([await you.title(page), await you.drafts(page)], ["Hint: move to c5", ["c5"]]);
    await you.button(page, "Move").click();
    assert.equal(await you.title(page), "South wins");
  }));

test("a computer that cannot be loaded loses no time, and can be asked again", () =>
  site.visit({ ...DESKTOP, prepare: stopTime }, async (page) => {
    await you.newGame(page, { Clock: "3 minutes" });
    await page.context().route(/bot\.worker/, (route) => route.abort(), { times: 1 });
    await you.click(page, "e2");
    await you.told(page, "The computer could not answer");
    await page.clock.fastForward(600_000);
    assert.deepEqual(await you.clocks(page), ["3:00", "3:00"]);
    await you.button(page, "Try again").click();
    await you.told(page, "Your move");
    assert.equal((await you.moves(page)).length, 2);
  }));

test("a worker that never loads is an error, and trying again repeats the hint", () =>
  site.visit({ ...DESKTOP, prepare: stopTime }, async (page) => {
    await you.newGame(page, { size: "3x3", walls: 0 });
    await page.context().route(/bot\.worker/, () => {}, { times: 1 });
    const asked = page.context().waitForEvent("request", (request) => request.url().includes("bot.worker"));
    await you.button(page, "Hint").click();
    await asked;
    await page.clock.fastForward(20_000);
    assert.deepEqual(
      [await you.title(page), await you.detail(page)],
      ["The computer could not answer", "A part of the page could not be loaded."],
    );
    await page.context().unrouteAll();
    await you.button(page, "Try again").click();
    await you.told(page, "Hint: move to");
  }));
