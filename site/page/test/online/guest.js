// What a person does and sees online.

import * as you from "../player.js";

async function giveName(page, name) {
  if (name) await page.getByLabel("Your name").fill(name);
}

/** `choices` are those of `you.choose`, and `fields` are by their labels. Gives the room's link from its `#` on. */
export async function createRoom(page, { name, fields = {}, ...choices }) {
  await you.button(page, "Online").click();
  await giveName(page, name);
  await you.button(page, "Create a room").click();
  await you.choose(page, { "Who starts": "South", ...choices });
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(String(value));
  await you.button(page, "Create").click();
  await page.locator("#setup-dialog").waitFor({ state: "hidden" });
  return new URL(page.url()).hash;
}

export async function follow(page, hash) {
  await page.evaluate((hash) => (location.hash = hash), hash);
}

export async function join(page, hash, seat, name) {
  await follow(page, hash);
  await you.button(page, "Take a seat").click();
  await giveName(page, name);
  await you.button(page, `Play ${seat}`).click();
  await page.locator(`.player[data-seat="${seat.toLowerCase()}"] .role`, { hasText: /you/i }).waitFor();
}

export async function queue(page, name) {
  await you.button(page, "Online").click();
  await giveName(page, name);
  await you.button(page, "Quick match").click();
}

/** Waits for the turn, plays, and waits until the server has the move. */
export async function play(page, move) {
  await you.told(page, "Your move");
  const before = (await you.moves(page)).length;
  await you.click(page, move);
  await page.locator("#moves .step").nth(before).waitFor();
}

export async function leave(page) {
  await you.button(page, "Leave").click();
  await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
}

export const roles = (page) => page.locator(".role").allTextContents();
export const presence = (page, seat, text) =>
  page.locator(`.player[data-seat="${seat}"] .presence`, { hasText: text }).waitFor();
export const hears = (page, text) => page.locator("#prompt-detail", { hasText: text }).waitFor();
export const lobbySays = (page, text) => page.locator("#online-status", { hasText: text }).waitFor();
