// Prints a release's page.jsonl. `.ci/golden` runs it.

import { storedGames } from "./database.js";
import { facts } from "./facts.js";
import { DESKTOP, launch, stopTime } from "./harness.js";
import * as you from "./player.js";

const GAMES = [
  async (page) => {
    await you.newGame(page, { North: "Person", Clock: "3 minutes" });
    await page.clock.fastForward(10_000);
    await you.click(page, "e2 e3h");
  },
  async (page) => {
    await you.newGame(page, { size: "7x5", walls: 4, level: "easy" });
    await you.click(page, "a1h");
    await page.clock.resume();
    await page.locator("#moves .step").nth(1).waitFor();
  },
  (page) =>
    you.openRecord(
      page,
      '[Event "50% & #1+ é"]\n[Position "d4 / / e3 e7 / 4 2 / 2"]\ne6 {good} South resigns',
    ),
  (page) =>
    you.openRecord(
      page,
      '[Size "7x5"]\n[Teams "yes"]\n[Variant "pinko-pallino"]\n[First "east"]\nf2 -west c2 a1h',
    ),
];

const site = await launch();
for (const play of GAMES) {
  await site.visit({ ...DESKTOP, prepare: stopTime }, async (page) => {
    await play(page);
    const games = await storedGames(page);
    const { hash } = new URL(await you.copied(page, "Copy link"));
    console.log(JSON.stringify({ games, hash, facts: await facts(page) }));
  });
}
await site.close();
