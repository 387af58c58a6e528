import { LocalMatch } from "../game/local.ts";
import type { Match } from "../game/match.ts";
import type { Halt, Table } from "../game/table.ts";
import { OnlineMatch } from "../online/match.ts";
import { notify } from "../panels/notice.ts";
import { randomId } from "../random.ts";
import { gameSummary, gameTitle } from "../words.ts";
import { claimGame, deleteGame, type Listed, listGames, saveGame } from "./database.ts";
import { load, store } from "./storage.ts";

/** How much of a running clock a crash can give back. */
const CLOCK_SAVE_MILLIS = 1000;

function copyBeforeReload(): Listed | null {
  try {
    return JSON.parse(load("sessionStorage", "game") ?? "null") as Listed | null;
  } catch {
    return null;
  }
}

function restore({ saved }: Listed): Match {
  return "view" in saved ? OnlineMatch.restore(saved) : LocalMatch.restore(saved);
}

/** Puts games of the list on the table, and keeps them saved. The tab that last opened a game runs it. */
export class Keeper {
  /** This tab's game, as it was last saved. */
  private copy = copyBeforeReload();
  private running: Pick<Listed, "id" | "owner"> | null = null;
  /** The owner in the claim that is under way. */
  private claiming: string | null = null;
  private savedAt = 0;
  private hasWarned = false;
  /** Carries the ID of a game that has changed hands. */
  private readonly tabs = new BroadcastChannel("quoridor");

  constructor(private readonly table: Table) {
    table.listen((change) => {
      const isDue = change === "clocks" && performance.now() - this.savedAt >= CLOCK_SAVE_MILLIS;
      if (change === "game" || (isDue && !table.match.isOnline)) void this.save();
    });
    this.tabs.addEventListener("message", ({ data }) => {
      if (data === this.running?.id) void this.save();
    });
    // A browser may keep the page whole, for its Back button. Time away costs nobody.
    addEventListener("pagehide", () => {
      this.putAway();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && table.halted === "away") void this.open();
    });
  }

  /** The game on the table. */
  get id(): string | undefined {
    return this.copy?.id;
  }

  /** Adds a game to the list, and runs it. Says whether it is stored. */
  add(match: Match): Promise<boolean> {
    this.putAway();
    this.claiming = null;
    return this.run({ id: randomId(), owner: randomId() }, match);
  }

  /** Runs this game, or the tab's own; failing that the latest, or else a new one. */
  async open(id = this.id ?? ""): Promise<void> {
    this.putAway();
    const owner = (this.claiming = randomId());
    const game = await claimGame(id, owner, this.copy).catch(() => this.copy);
    if (owner !== this.claiming) return;
    if (game) this.tabs.postMessage(game.id);
    try {
      await (game ? this.run(game, restore(game)) : this.add(LocalMatch.welcome()));
    } catch {
      // A later version of the page may have written it, so it stays in the list.
      notify("The saved game could not be read, so this is a new one.");
      await this.add(LocalMatch.welcome());
    }
  }

  /** The ID in the list of the server's game of this name. */
  async findRoom(game: string): Promise<string | null> {
    const games = await listGames().catch((): Listed[] => []);
    // A copy that could not be stored still has its seat.
    if (this.copy && this.table.halted !== "deleted") games.push(this.copy);
    return games.find(({ saved }) => "view" in saved && saved.view.game === game)?.id ?? null;
  }

  async delete(id: string): Promise<void> {
    await deleteGame(id);
    this.tabs.postMessage(id);
    if (id === this.id) this.halt("deleted");
  }

  private run({ id, owner }: Pick<Listed, "id" | "owner">, match: Match): Promise<boolean> {
    this.table.begin(match);
    this.running = { id, owner };
    return this.save();
  }

  private putAway(): void {
    if (!this.running) return;
    if (this.table.match.isTimed) {
      this.table.tick();
      void this.save();
    }
    this.halt("away");
  }

  private halt(why: Halt): void {
    this.running = null;
    this.table.halt(why);
  }

  private async save(): Promise<boolean> {
    const { running } = this;
    if (!running) return false;
    const { match } = this.table;
    this.savedAt = performance.now();
    const touched = Math.max(Date.now(), (this.copy?.touched ?? 0) + 1);
    this.copy = {
      ...running,
      touched,
      title: gameTitle(match),
      summary: gameSummary(match),
      saved: match.save(),
    };
    store("sessionStorage", "game", JSON.stringify(this.copy));
    try {
      const outcome = await saveGame(this.copy);
      if (outcome !== "saved" && running === this.running) this.halt(outcome);
      return outcome === "saved";
    } catch {
      if (!this.hasWarned) notify("This browser is not saving games. To keep one, copy its record.");
      this.hasWarned = true;
      return false;
    }
  }
}
