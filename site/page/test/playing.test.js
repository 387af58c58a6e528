import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launch, PHONE } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

/** Follows the page's own shortest path, or any marked square where a pawn is in the way, until the game ends. */
async function raceToTheEnd(page, step) {
  await you.button(page, "Paths").click();
  for (let turns = 0; turns < 300; turns++) {
    await page.locator('#prompt:is([data-tone="turn"], [data-tone="end"])').waitFor();
    if (await you.button(page, "Rematch").isVisible()) return;
    const seat = await page.locator(".player[aria-current]").getAttribute("data-seat");
    const path = (await page.locator(`.path[data-seat="${seat}"]`).getAttribute("data-squares")).split(" ");
    const legal = await you.legalSquares(page);
    await step(page, path.findLast((square) => legal.includes(square)) ?? legal[turns % legal.length]);
  }
  assert.fail("the game did not end");
}

test("a newcomer plays the computer at once, by mouse, to the end and a rematch", () =>
  site.visit({ ...DESKTOP, reducedMotion: "no-preference" }, async (page) => {
    assert.equal(await page.getByRole("dialog").count(), 0);
    assert.equal(await you.title(page), "Your move");
    assert.deepEqual(await you.legalSquares(page), ["d1", "e2", "f1"]);
    await you.click(page, "e1");
    assert.equal(await you.title(page), "Your move", "picking up the pawn is no mistake");
    await you.click(page, "e2");
    await page.locator("#moves .step").nth(1).waitFor();

    await page.emulateMedia({ reducedMotion: "reduce" });
    await raceToTheEnd(page, you.click);
    const [south, north] = await you.pawns(page);
    assert.ok(south.endsWith("9") || north.endsWith("1"));
    assert.equal(await you.title(page), south.endsWith("9") ? "You win" : "North wins");
    assert.deepEqual(await you.legalSquares(page), []);

    await you.button(page, "Rematch").click();
    await you.told(page, "Your move");
    assert.deepEqual(await you.attributes(page, "#moves .step", "data-seat"), ["north"]);
  }));

test("a mouse previews a wall, and a refusal shows its cause", () =>
  site.visit(DESKTOP, async (page) => {
    await you.newGame(page, { North: "Person", walls: 2 });
    await you.hover(page, "d1v");
    assert.deepEqual([await you.drafts(page), await you.walls(page)], [["d1v"], []]);
    await you.click(page, "d1v e1v");
    assert.deepEqual(await you.walls(page), ["d1v", "e1v"]);
    assert.deepEqual(await page.locator(".hand").allTextContents(), ["1 wall", "1 wall"]);

    for (const [move, cause, reason] of [
      ["d1h", "d1v", /crosses the wall d1v/],
      ["d2v", "d1v", /overlaps the wall d1v/],
      ["d2h", "south", /South with no path/],
    ]) {
      for (const act of [you.hover, you.click]) {
        await act(page, move);
        assert.equal(await you.title(page), `${move} is not allowed`);
        assert.match(await you.detail(page), reason);
        assert.deepEqual(await you.causes(page), [cause]);
      }
    }
    assert.deepEqual(await you.attributes(page, "[data-cut-off], [data-blamed]", "data-seat"), [
      "south",
      "south",
    ]);

    for (const [move, cause] of [
      ["f1", "e1v"],
      ["a5", "e1"],
      ["e9", "north"],
    ]) {
      await you.click(page, move);
      assert.deepEqual([await you.title(page), await you.causes(page)], [`${move} is not allowed`, [cause]]);
    }
    assert.deepEqual(await you.moves(page), ["d1v", "e1v"]);

    await you.click(page, "a5h c5h g5h");
    assert.match(await you.detail(page), /no walls/);
    assert.equal(await you.button(page, "Take a wall").count(), 0);
  }));

test("jumps are marked, a wrong one shows the right one, and a screen reader's click plays", () =>
  site.visit(DESKTOP, async (page) => {
    await you.openRecord(page, '[Position " / / e4 e5 / 10 10 / 1"]\n*');
    assert.deepEqual(await you.legalSquares(page), ["d4", "e3", "e6", "f4"]);
    await you.click(page, "d5");
    assert.deepEqual(await you.causes(page), ["e6"]);
    await you.click(page, "e2");
    assert.deepEqual(await you.causes(page), ["e4"]);
    await page.getByRole("gridcell", { name: "e6, legal move" }).dispatchEvent("click");
    assert.deepEqual(await you.pawns(page), ["e6", "e5"]);
  }));

test("by touch at 360 px, a wall is previewed, shifted and confirmed, and a game is played out", () =>
  site.visit(PHONE, async (page) => {
    await you.newGame(page, { North: "Person" });
    await you.tap(page, "c3h");
    assert.deepEqual([await you.drafts(page), await you.walls(page)], [["c3h"], []]);
    await you.tap(page, "c3h");
    assert.deepEqual(await you.walls(page), [], "a second tap is not a confirmation");
    await you.button(page, "Rotate").tap();
    assert.deepEqual(await you.drafts(page), ["c3v"]);

    await you.swipe(page, "g6 g7 f8");
    await you.told(page, "Wall b5v");
    await you.button(page, "Place").tap();
    await you.told(page, "North to move");
    assert.deepEqual(await you.walls(page), ["b5v"]);

    await you.button(page, "Take a wall").tap();
    await you.tap(page, "b5h");
    await you.told(page, "b5h is not allowed");
    assert.deepEqual(await you.causes(page), ["b5v"]);
    assert.ok(await you.button(page, "Place").isDisabled());
    await you.button(page, "Cancel").tap();
    await you.told(page, "North to move");

    await raceToTheEnd(page, you.tap);
    assert.equal(await you.title(page), "South wins");
    await you.assertFitsWidth(page);
  }));

test("on 16x16 with four players, a phone has the board and its confirmation in view", () =>
  site.visit(PHONE, async (page) => {
    await you.newGame(page, { Players: "4", size: "16x16", Clock: "3 minutes" });
    await you.tap(page, "i2");
    assert.deepEqual([await you.drafts(page), await you.moves(page)], [["i2"], []]);
    const { y, height } = await you.button(page, "Move").boundingBox();
    assert.ok(height >= 44 && y + height <= PHONE.viewport.height);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await you.assertFitsWidth(page);
    await you.button(page, "Move").tap();
    await page.locator("#moves .step").nth(3).waitFor();
    assert.equal((await you.moves(page))[0], "i2");

    await you.tap(page, "o15v");
    assert.deepEqual(await you.drafts(page), ["o15v"]);
  }));

test("the keyboard alone sets up a game, plays it, steps through it and starts the rematch", () =>
  site.visit(DESKTOP, async (page) => {
    const focused = () =>
      page.evaluate(
        () =>
          document.activeElement.ariaLabel ??
          (document.activeElement.name || document.activeElement.textContent),
      );
    async function tabTo(name, key = "Tab") {
      for (let presses = 0; presses < 40; presses++) {
        await page.keyboard.press(key);
        if ((await focused()).trim().startsWith(name)) return;
      }
      assert.fail(`Tab never reaches ${name}`);
    }
    await tabTo("New game");
    await you.press(page, "Enter");
    await tabTo("Width");
    await you.press(page, "5 Tab 3");
    await tabTo("north");
    await you.press(page, "ArrowLeft");
    await tabTo("Start");
    await you.press(page, "Enter");

    await tabTo("c1, South's pawn");
    await you.press(page, "w ArrowLeft ArrowLeft ArrowLeft r");
    assert.deepEqual(await you.drafts(page), ["a1v"]);
    await you.press(page, "Enter");
    assert.equal(await focused(), "c3, North's pawn");
    assert.equal(await you.square(page, "b2").getAttribute("aria-label"), "b2, wall to the left");
    await you.press(page, "h ArrowLeft ArrowLeft ArrowDown Enter");
    assert.equal((await you.spoken(page)).at(-1), "a1h is not allowed. It crosses the wall a1v.");
    await you.press(page, "Escape ArrowRight");
    assert.equal(await focused(), "d3, legal move");
    await you.press(page, "Enter ArrowUp Space ArrowDown Enter ArrowUp Enter");
    assert.deepEqual(await you.moves(page), ["a1v", "d3", "c2", "d2", "c3"]);
    assert.match((await you.spoken(page)).at(-1), /^South moved to c3. South wins/);

    await tabTo("3. South moved to c3");
    await you.press(page, "ArrowLeft ArrowLeft");
    assert.deepEqual([await you.pawns(page), await focused()], [["c2", "d3"], "2. South moved to c2"]);
    await you.press(page, "Home");
    assert.deepEqual([await you.pawns(page), await you.walls(page)], [["c1", "c3"], []]);
    await you.press(page, "End");
    await tabTo("Rematch", "Shift+Tab");
    await you.press(page, "Enter");
    assert.deepEqual([await you.title(page), await focused()], ["North to move", "c3, North's pawn"]);
  }));

test("every variant and seating is played to its end, on boards of odd shapes", () =>
  site.visit(DESKTOP, async (page) => {
    const sizes = ["3x3", "4x3", "16x3", "3x4", "3x16", "5x4", "3x5", "4x4"];
    for (const Game of ["Quoridor", "Pinko Pallino"]) {
      for (const Players of ["2", "3", "4", "Teams"]) {
        const size = sizes.shift();
        await you.newGame(page, { Game, Players, size, walls: 1, level: "beginner", "Who starts": "North" });
        const [width, height] = size.split("x").map(Number);
        assert.equal(await page.getByRole("gridcell").count(), width * height);
        assert.equal((await you.pawns(page)).length, Number(Players) || 4);
        await raceToTheEnd(page, you.click);
        await you.button(page, "Paths").click();
        assert.equal((await you.attributes(page, "#moves .step", "data-seat"))[0], "north");
        assert.match(await you.detail(page), /reached the far side/);
        assert.equal(await page.locator(".player[data-won]").count(), Players === "Teams" ? 2 : 1);
      }
    }
  }));

test("Pinko Pallino brings its own board and diagonal steps, and a lot can fall to either player", () =>
  site.visit(DESKTOP, async (page) => {
    await you.newGame(page, { Game: "Pinko Pallino", North: "Person" });
    assert.deepEqual(await you.legalSquares(page), ["e1", "e2", "f2", "g1", "g2"]);
    assert.deepEqual(await page.locator(".hand").allTextContents(), ["20 walls", "20 walls"]);

    const starts = new Set();
    for (let games = 0; games < 12 && starts.size < 2; games++) {
      await you.newGame(page, games === 0 ? { "Who starts": "By lot" } : {});
      starts.add(await you.title(page));
    }
    assert.deepEqual([...starts].sort(), ["North to move", "South to move"]);
  }));

test("paths, looking back, undo and resigning", () =>
  site.visit(DESKTOP, async (page) => {
    await you.newGame(page, { North: "Person", size: "3x3" });
    await you.button(page, "Paths").click();
    assert.deepEqual(await you.attributes(page, ".path", "data-squares"), ["b2 b3", "b2 b1"]);
    await you.hover(page, "a1h");
    assert.deepEqual(await you.attributes(page, ".path", "data-squares"), ["c1 c2 c3", "b2 c2 c1"]);
    assert.deepEqual(await page.locator(".role").allTextContents(), ["3 steps to go", "3 steps to go"]);

    await you.click(page, "a1h b2");
    await you.button(page, "1. South placed the wall a1h").click();
    assert.deepEqual(await you.pawns(page), ["b1", "b3"]);
    await you.click(page, "a3");
    assert.deepEqual(await you.moves(page), ["a1h", "b2"], "the past is only looked at");
    await you.button(page, "Back to now").click();
    await you.button(page, "Undo").click();
    assert.deepEqual([await you.moves(page), await you.title(page)], [["a1h"], "North to move"]);

    await you.button(page, "Resign").click();
    await you.button(page, "Play on").click();
    assert.equal(await you.title(page), "North to move");
    await you.resign(page);
    assert.deepEqual([await you.title(page), await you.detail(page)], ["South wins", "North resigned."]);
    await you.button(page, "Undo").click();
    assert.deepEqual([await you.moves(page), await you.title(page)], [["a1h"], "North to move"]);
  }));

test("those who resign from a game of teams leave the rest to play on, and the second partner is warned", () =>
  site.visit(DESKTOP, async (page) => {
    await you.newGame(page, { Players: "Teams", West: "Person", North: "Person", East: "Person" });
    await you.type(page, "-west");
    assert.match(await you.title(page), /is not allowed/);
    await you.type(page, "E2");
    assert.match(await you.resign(page), /pawn leaves the board/);
    assert.deepEqual(
      [await you.pawns(page), await you.title(page)],
      [["e2", null, "e9", "i5"], "North to move"],
    );
    await you.type(page, "e8");
    assert.equal(await you.resign(page), "This ends the game.");
    assert.deepEqual(
      [await you.title(page), await you.detail(page)],
      ["South and North win", "East resigned."],
    );
    await you.reload(page);
    await you.button(page, "Undo").click();
    assert.deepEqual(await you.moves(page), ["e2", "West resigned", "e8"]);
    await you.button(page, "To the start").click();
    assert.deepEqual(await you.pawns(page), ["e1", "a5", "e9", "i5"]);
  }));

test("served as plain files, the page offers no online play", () =>
  site.visit({ ...DESKTOP, hash: "#room=abc" }, async (page) => {
    assert.match(await you.notice(page), /online game could not be opened/);
    await page.waitForFunction(() =>
      performance.getEntries().some(({ name }) => name.endsWith("server.json")),
    );
    await you.click(page, "e2");
    assert.deepEqual([(await you.moves(page))[0], await you.button(page, "Online").count()], ["e2", 0]);
  }));

test("the theme follows the system until it is chosen", () =>
  site.visit({ ...PHONE, colorScheme: "dark" }, async (page) => {
    const isDark = () =>
      page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128);
    assert.equal(await isDark(), true);
    await you.button(page, "Dark theme").click();
    await you.reload(page);
    assert.equal(await isDark(), false);
  }));
