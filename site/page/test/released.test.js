// The saved games and links of each release, in tests/golden, open as the same games.

import { after, test } from "node:test";
import { assertKeeps, released } from "../../../bindings/js/test/golden.js";
import { storeGames } from "./database.js";
import { facts } from "./facts.js";
import { DESKTOP, launch, stopTime } from "./harness.js";
import { reload } from "./player.js";

const site = await launch();
after(site.close);

for (const { place, storage = {}, games, hash, facts: then } of released("page.jsonl")) {
  test(`the saved game at ${place}`, () => {
    async function prepare(context) {
      await stopTime(context);
      // The script also runs on the blank page before ours, which has no storage.
      await context.addInitScript(
        (storage) => location.host && Object.assign(localStorage, storage),
        storage,
      );
    }
    return site.visit({ ...DESKTOP, prepare }, async (page) => {
      // Releases after dbf149f store a list.
      if (games) {
        await page.evaluate(() => sessionStorage.clear());
        await storeGames(page, games);
        await reload(page);
      }
      assertKeeps(await facts(page), then);
    });
  });

  test(`the link at ${place}`, () =>
    site.visit({ ...DESKTOP, hash }, async (page) => {
      await page.locator("#moves .step").first().waitFor();
      // A link holds no clocks and no computer players.
      const { pawns, walls, record } = then;
      assertKeeps(await facts(page), { pawns, walls, record });
    }));
}
