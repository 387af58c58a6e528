// What a person does on the page, and what they see.

import assert from "node:assert/strict";

const loaded = (page) => page.locator("body:not([data-loading])").waitFor();

export async function arrive(page, url) {
  await page.goto(url);
  await loaded(page);
}

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

export async function newTab(page, url) {
  const tab = await page.context().newPage();
  await arrive(tab, url);
  return tab;
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function square(page, name) {
  return page.locator(`[data-square="${name}"]:visible`).last();
}

export function attributes(page, selector, name) {
  return page.locator(selector).evaluateAll((all, name) => all.map((each) => each.getAttribute(name)), name);
}

export const moves = (page) => page.locator("#moves .step").allTextContents();
export const walls = (page) => attributes(page, "#board .wall", "data-wall");
export const pawns = (page) => attributes(page, "#board .pawn", "data-at");
export const causes = (page) => attributes(page, "#board .cause", "data-cause");
export const drafts = (page) => attributes(page, "#board .draft", "data-move");
export const clocks = (page) => page.getByRole("timer").allTextContents();
export const title = (page) => page.locator("#prompt-title").textContent();
export const detail = (page) => page.locator("#prompt-detail").textContent();

export const notice = (page) => page.locator("#notice-text").textContent();
export const spoken = (page) => page.locator("#spoken p").allTextContents();

/** Waits until the list has this move. */
export function shown(page, move) {
  return page.locator("#moves .step", { hasText: move }).first().waitFor();
}

/** Opens "My games", and gives what it says of each. */
export async function myGames(page) {
  await button(page, "My games").click();
  await page.locator("#games-dialog").waitFor();
  return page.locator(".listed span:first-of-type").allTextContents();
}

export async function legalSquares(page) {
  return (await attributes(page, '[aria-label*="legal move"][data-seat]', "data-square")).sort();
}

/** Waits until the bar under the board has this title. */
export function told(page, text) {
  return page.locator("#prompt-title", { hasText: text }).waitFor();
}

/**
 * The middle of a square; or for a wall, a point in its groove, beside its first square.
 * `at` is another point, in the square's widths from its top left corner.
 */
export async function pointOf(page, move, at) {
  const [, name, direction] = /^(\w\d+)([hv]?)$/.exec(move);
  const { x, y, width } = await square(page, name).evaluate((element) => {
    element.ownerSVGElement.scrollIntoView({ block: "nearest" });
    return element.getBoundingClientRect().toJSON();
  });
  const [along, across] = at ?? { "": [0.5, 0.5], h: [0.75, -0.11], v: [1.11, 0.25] }[direction];
  return [x + along * width, y + across * width];
}

export async function hover(page, move) {
  await page.mouse.move(...(await pointOf(page, move)));
}

export async function click(page, moves) {
  for (const move of moves.split(" ")) await page.mouse.click(...(await pointOf(page, move)));
}

export async function tap(page, move) {
  await page.touchscreen.tap(...(await pointOf(page, move)));
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await pointOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, to)), { steps: 2 });
  await page.mouse.up();
}

/** Drags a finger through these places. */
export async function swipe(page, places) {
  const touch = await page.context().newCDPSession(page);
  for (const [index, place] of [...places.split(" "), null].entries()) {
    const [x, y] = place ? await pointOf(page, place) : [];
    const type = place ? (index === 0 ? "touchStart" : "touchMove") : "touchEnd";
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: place ? [{ x, y }] : [] });
    // A finger that lifts on the move is a fling, and the next tap would only stop it.
    await page.waitForTimeout(150);
  }
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function type(page, moves) {
  for (const move of moves.split(" ")) {
    await page.getByLabel("Type a move").fill(move);
    await page.keyboard.press("Enter");
  }
}

/** Fills in the form for a new game. `choices` are by the labels of their groups. */
export async function choose(page, { size, walls, level, ...choices }) {
  for (const [group, name] of Object.entries(choices)) {
    await page.getByRole("radiogroup", { name: group }).getByLabel(name, { exact: true }).check();
  }
  if (size) {
    await page.getByLabel("Width").selectOption(size.split("x")[0]);
    await page.getByLabel("Height").selectOption(size.split("x")[1]);
  }
  if (walls !== undefined) await page.getByLabel("Walls each").fill(String(walls));
  if (level) await page.getByLabel("Level").selectOption(level);
}

export async function setUp(page, settings) {
  await button(page, "New game").click();
  await choose(page, settings);
}

export async function newGame(page, settings) {
  await setUp(page, settings);
  await button(page, "Start").click();
}

export async function paste(page, text) {
  if (!(await page.locator("#open-dialog").isVisible())) await button(page, "Open record").click();
  await page.getByRole("textbox", { name: "Record" }).fill(text);
  await button(page, "Read").click();
}

/** Opens a good record, in which people have every seat. */
export async function openRecord(page, text) {
  await paste(page, text);
  await page.locator("#open-dialog").waitFor({ state: "hidden" });
}

export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  return until(() => page.evaluate(() => navigator.clipboard.readText()));
}

async function until(read) {
  for (const giveUp = Date.now() + 60_000; Date.now() < giveUp;) {
    const value = await read();
    if (value) return value;
  }
  assert.fail("nothing was copied");
}

/** Gives the warning that was shown. */
export async function resign(page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  return page.locator("#resign-detail").textContent();
}

export async function assertFitsWidth(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
