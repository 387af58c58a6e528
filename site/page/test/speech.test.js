// What is announced.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, launch } from "./harness.js";
import * as you from "./player.js";

const site = await launch();
after(site.close);

const latest = async (page, count) => (await you.spoken(page)).slice(-count);

test("every computer's move is announced and shown, before a player's first turn too", () =>
  site.visit(DESKTOP, async (page) => {
    await you.newGame(page, { Players: "4", size: "5x5", level: "beginner", "Who starts": "West" });
    await you.told(page, "Your move");
    const labels = await you.attributes(page, "#moves .step", "aria-label");
    const steps = labels.map((label) => `${label.slice(3)}.`);
    assert.deepEqual(await latest(page, 3), [
      `${steps[0]} North is thinking.`,
      `${steps[1]} East is thinking.`,
      `${steps[2]} Your move. Reach the top edge.`,
    ]);
    assert.ok((await you.detail(page)).startsWith(steps.join(" ")));
  }));

test("the same refusal twice, an undo and a skipped player are announced as what they are", () =>
  site.visit({ ...DESKTOP, hash: "#game=e2+e8" }, async (page) => {
    await you.type(page, "e5 e5");
    const [first, second] = await latest(page, 2);
    assert.deepEqual([first.slice(0, 17), second], ["e5 is not allowed", first]);

    await you.button(page, "Undo").click();
    assert.deepEqual(
      [await latest(page, 1), await you.detail(page)],
      [["North to move. Took back e8."], "Took back e8."],
    );

    // West is in a corridor, behind North, and South steps up behind North.
    await you.openRecord(page, '[Position "a2a3 / / d3 a3 b3 / 0 0 0 / 1 / 5x5"]\n*');
    await you.type(page, "c3");
    assert.match((await latest(page, 1))[0], /West has no move, and is skipped/);
    assert.match(await you.detail(page), /West has no move, and is skipped/);
  }));
