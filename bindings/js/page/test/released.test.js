// The saved games and links of each release, in tests/golden, open as the same games.

import { after, test } from "node:test";
import { assertKeeps, released } from "../../test/golden.js";
import { facts } from "./facts.js";
import { DESKTOP, launch, stopTime } from "./harness.js";

const site = await launch();
after(site.close);

for (const { place, storage, hash, facts: then } of released("page.jsonl")) {
  test(`the saved game at ${place}`, () => {
    async function prepare(context) {
      await stopTime(context);
      // The script also runs on the blank page before ours, which has no storage.
      await context.addInitScript(
        (storage) => location.host && Object.assign(localStorage, storage),
        storage,
      );
    }
    return site.visit({ ...DESKTOP, prepare }, async (page) => assertKeeps(await facts(page), then));
  });

  test(`the link at ${place}`, () =>
    site.visit({ ...DESKTOP, hash }, async (page) => {
      await page.locator("#moves .step").first().waitFor();
      // A link holds no clocks and no computer players.
      const { pawns, walls, record } = then;
      assertKeeps(await facts(page), { pawns, walls, record });
    }));
}
