import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, PHONE } from "./harness.js";
import * as you from "./player.js";

const site = await launch({ whole: true });
after(site.close);

test("after one visit the page can be installed, and plays and opens links with its server gone", () =>
  site.visit({ ...PHONE, serviceWorkers: "allow" }, async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // A test's profile is a private one, in which nothing is installed.
    assert.deepEqual(
      installabilityErrors.map(({ errorId }) => errorId),
      ["in-incognito"],
    );

    site.unplug();
    await you.tap(page, "e2");
    await page.locator("#moves .step").nth(1).waitFor();
    const tab = await you.newTab(page, `${site.url}#game=d1+d9`);
    assert.deepEqual(await you.moves(tab), ["d1", "d9"]);
  }));
