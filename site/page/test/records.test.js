// Records and links.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launch, PHONE, stopTime } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

const box = (page) => page.getByRole("textbox", { name: "Record" });
const reported = (page, text) => page.locator("#open-status", { hasText: text }).waitFor();
const closed = (page) => page.locator("#open-dialog").waitFor({ state: "hidden" });

async function choose(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await you.button(page, "Choose a file").click();
  await (await chooser).setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
}

test("a record's error is shown in its place, and nothing changes until it is put right", () =>
  site.visit(PHONE, async (page) => {
    await you.paste(page, '[Event "Club night"]\n1. e2 e8\n2. e3h {😀} e3v 3. d2');
    await reported(page, "has an error");
    assert.equal(await page.locator(".where").textContent(), "Error at line 3, column 12");
    assert.match(await page.locator(".remark").textContent(), /crosses the wall e3h/);
    assert.equal(await page.locator(".remark mark").textContent(), "e3v");
    assert.equal(
      await box(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
      "e3v",
    );
    assert.deepEqual(await you.moves(page), []);
    await you.assertFitsWidth(page);

    await page.keyboard.type("e7");
    await you.button(page, "Read").tap();
    await closed(page);
    assert.deepEqual(await you.moves(page), ["e2", "e8", "e3h", "e7", "d2"]);
    assert.equal(await you.title(page), "North to move");
  }));

test("several games, a warning, another notation, and no game", () =>
  site.visit(DESKTOP, async (page) => {
    await you.paste(page, "e2 e8\n\ne2 zz9\n\nd1 d9");
    await reported(page, "3 games, 1 with an error");
    await you.button(page, "Open game 3").click();
    assert.deepEqual(await you.moves(page), ["d1", "d9"]);

    await you.paste(page, '[Szie "5x5"]\ne2');
    await page.locator('.remark[data-kind="warning"]', { hasText: "line 1" }).waitFor();
    await you.button(page, "Open the game").click();
    assert.deepEqual(await you.moves(page), ["e2"]);

    await you.paste(page, " ");
    await reported(page, "no game");
    await you.paste(page, "e8 e2 e6h");
    await page.locator(".remark", { hasText: "glendenning" }).waitFor();
    await page.getByText("Notation and layout").click();
    await page.getByLabel("Notation", { exact: true }).selectOption("glendenning");
    await you.button(page, "Read").click();
    await closed(page);
    assert.deepEqual(await you.moves(page), ["e2", "e8", "e3h"]);
  }));

test("files open as editors save them, and one that is not text gets a message", () =>
  site.visit(DESKTOP, async (page) => {
    for (const [encoding, mark, move] of [
      ["utf8", "\ufeff", "e8"],
      ["utf16le", "\ufeff", "d9"],
      ["latin1", "", "f9"],
    ]) {
      await you.button(page, "Open record").click();
      await choose(page, Buffer.from(`${mark}[Event "Café"]\r\n1. E2 ${move}\r\n`, encoding));
      await closed(page);
      assert.deepEqual(
        [await you.moves(page), await page.locator(".tags dd").textContent()],
        [["e2", move], "Café"],
      );
    }
    await you.button(page, "Open record").click();
    await choose(page, Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
    await reported(page, "error");
  }));

test("a copied record and a copied link give the same game back, with all that it says", () =>
  site.visit(DESKTOP, async (page) => {
    await you.newGame(page, { North: "Person" });
    await you.click(page, "e2 e8 e3h");
    assert.equal(await you.copied(page, "Copy record"), "e2 e8 e3h");

    for (const [record, title] of [
      ['[Event "50% & #1+"]\ne2 {a start} e8 South resigns', "North wins"],
      [
        '[Size "7x5"]\n[Teams "yes"]\n[Variant "pinko-pallino"]\n[First "east"]\nf2 -west c2 a1h',
        "East to move",
      ],
      ['[Position "d4 / / e3 e7 / 4 2 / 2"]\ne6', "South to move"],
      ['[Players "3"]\n[Result "0-0-1"]\n[Ending "time"]\ne2 -west -south', "North wins"],
    ]) {
      await you.openRecord(page, record);
      const seen = (page) =>
        Promise.all([
          you.title(page),
          you.detail(page),
          you.pawns(page),
          you.walls(page),
          page.locator("#moves").textContent(),
        ]);
      const before = await seen(page);
      assert.equal(before[0], title);
      const [text, link] = [await you.copied(page, "Copy record"), await you.copied(page, "Copy link")];
      await you.newGame(page, { South: "Person" });
      await page.goto(link);
      await page.locator("#moves .step").first().waitFor();
      assert.deepEqual(await seen(page), before);
      await you.reload(page);
      assert.deepEqual(await seen(page), before);
      assert.equal(await you.copied(page, "Copy record"), text);
    }
  }));

test("the dialog forgets its text and notation, takes the page's own link, and counts 60 games", () =>
  site.visit(DESKTOP, async (page) => {
    await you.button(page, "Open record").click();
    await page.getByText("Notation and layout").click();
    await page.getByLabel("Notation", { exact: true }).selectOption("northwest");
    await you.openRecord(page, "e2 e4h");
    assert.deepEqual(await you.walls(page), ["e3h"]);
    await you.button(page, "Open record").click();
    assert.equal(await box(page).inputValue(), "");
    await you.openRecord(page, "e2 e4h");
    assert.deepEqual(await you.walls(page), ["e4h"]);

    const link = await you.copied(page, "Copy link");
    await you.paste(page, `${"e2 e8\n\n".repeat(59)}d1`);
    await reported(page, /^60 games\.$/);
    await you.button(page, "Open game 60").click();
    assert.deepEqual(await you.moves(page), ["d1"]);
    await you.openRecord(page, `${link}\n`);
    assert.deepEqual(await you.moves(page), ["e2", "e4h"]);
  }));

test("a game opens up to its illegal move", () =>
  site.visit(DESKTOP, async (page) => {
    for (const [text, name, moves] of [
      ['[Result "1-0"]\n[Ending "goal"]\n1. e2 e3h 2. e3v e8 1-0', "the game", ["e2", "e3h"]],
      ["d1 d9\n\ne2 e3h e5 e8\n\nf1", "game 2", ["e2", "e3h"]],
      ['{"moves": ["e2", "e3h", "e3v"]}', "the game", []],
    ]) {
      await you.paste(page, text);
      await you.button(page, `Open ${name} up to the error`).click();
      await closed(page);
      assert.deepEqual(
        [await you.moves(page), await you.pawns(page), await you.walls(page), await you.title(page)],
        [moves, ["e2", "e9"], ["e3h"], "South to move"],
      );
    }
  }));

test("with three players, a link says who resigned and who ran out of time", () =>
  site.visit({ ...DESKTOP, prepare: stopTime }, async (page) => {
    await you.newGame(page, { Players: "3", West: "Person", North: "Person", Clock: "3 minutes" });
    await you.resign(page);
    await page.clock.fastForward(180_000);
    const steps = ["South resigned", "West ran out of time"];
    const tab = await you.newTab(page, await you.copied(page, "Copy link"));
    assert.deepEqual([await you.moves(page), await you.moves(tab)], [steps, steps]);
    assert.deepEqual([await you.title(tab), await you.detail(tab)], ["North wins", "West ran out of time."]);
  }));

test("without a clipboard, the text is offered for copying by hand", () =>
  site.visit(
    { ...PHONE, prepare: (context) => context.addInitScript(() => delete Navigator.prototype.clipboard) },
    async (page) => {
      await you.openRecord(page, "e2 e8");
      await you.button(page, "Copy link").tap();
      await page.locator("#copy-dialog").waitFor();
      assert.equal(await page.getByLabel("Text to copy").inputValue(), `${site.url}#game=e2+e8`);
    },
  ));

test("a link opens once, and a bad one changes nothing", () =>
  site.visit({ ...DESKTOP, hash: "#game=e2+e8" }, async (page) => {
    await you.shown(page, "e8");
    await you.click(page, "e3");
    await you.reload(page);
    assert.deepEqual([await you.moves(page), page.url()], [["e2", "e8", "e3"], site.url]);

    for (const bad of ["", "%E0%A4%A", "%00", "e2+e2"]) {
      await page.goto(`${site.url}#game=${bad}`);
      await page.getByText("could not be opened").waitFor();
      assert.deepEqual(await you.moves(page), ["e2", "e8", "e3"]);
      await you.button(page, bad === "e2+e2" ? "See why" : "Dismiss").click();
    }
    await page.getByText("Error at line 1, column 4").waitFor();
  }));

const MARKUP = "<img src=x onerror=window.ran=1><script>window.ran=1</script>";

test("markup in tags, comments, errors and links stays text", () =>
  site.visit(
    { ...PHONE, hash: `#game=${encodeURIComponent(`[Event "${MARKUP}"]\ne2 {${MARKUP}} e8`)}` },
    async (page) => {
      await you.shown(page, "e8");
      await you.reload(page);
      assert.deepEqual(await page.locator(".tags dd, .comment").allTextContents(), [MARKUP, MARKUP]);
      await you.assertFitsWidth(page);
      await you.type(page, "<hr>");
      assert.equal(await you.title(page), "<hr> is not allowed");

      await you.paste(page, `[Event "<b>bold</b>"]\ne2\n\ne2 ${MARKUP}`);
      await reported(page, "2 games");
      assert.match(await page.locator(".found").first().textContent(), /<b>bold<\/b>/);
      assert.match(await page.locator(".remark pre").textContent(), /<img src=x/);
      assert.equal(await page.locator("main img, dialog img, body script").count(), 0);
      assert.equal(await page.evaluate(() => window.ran), undefined);
    },
  ));

test("a huge paste is read in a worker, and only a little of it is laid out", () =>
  site.visit(DESKTOP, async (page) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    async function pasteRepeated(text, times, end = "") {
      await page.evaluate(
        ([text, times, end]) => navigator.clipboard.writeText(text.repeat(times) + end),
        [text, times, end],
      );
      await box(page).focus();
      await page.keyboard.press("ControlOrMeta+v");
    }
    await you.button(page, "Open record").click();
    await pasteRepeated("e2 e8 e3 e7\n\n", 200_000);
    await reported(page, "More than 200 games. The first 200 are listed.");
    assert.deepEqual([await box(page).inputValue(), page.workers().length], ["", 1]);

    await pasteRepeated("e2 e8 e1 e9 ", 50_000, "e5 e8");
    await page.getByText("Error at line 1, column 600001").waitFor();
    assert.equal(await page.locator(".remark pre").textContent(), "…e2 e8 e1 e9 e2 e8 e1 e9 e5 e8");

    await pasteRepeated("e2 e8 e1 e9 ", 5_000);
    await page.getByText("at most 10000 plies").waitFor();

    await choose(page, Buffer.alloc(20_000_001, " "));
    await reported(page, "too long");

    await you.openRecord(page, "e2 e8 e1 e9 ".repeat(2_000));
    assert.equal((await you.moves(page)).length, 200);
    await you.button(page, "To the start").click();
    await you.button(page, "Next move").click();
    assert.deepEqual(
      [await you.detail(page), await you.pawns(page)],
      ["Move 1: South moved to e2.", ["e2", "e9"]],
    );
  }));
