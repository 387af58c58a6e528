// The game that the page shows, less its wording. A release writes this beside what it stored.

import * as you from "./player.js";

export async function facts(page) {
  const roles = await page.locator(".role").allTextContents();
  return {
    pawns: await you.pawns(page),
    walls: await you.walls(page),
    clocks: await you.clocks(page),
    levels: roles.flatMap((role) => role.match(/beginner|easy|medium|hard|expert|master/) ?? []),
    record: await you.copied(page, "Copy record"),
  };
}
