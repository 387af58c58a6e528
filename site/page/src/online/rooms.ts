// Going into rooms, and on to their rematches.

import type { Match } from "../game/match.ts";
import type { Table } from "../game/table.ts";
import type { Keeper } from "../keeping/keeper.ts";
import { forgetLink, showRoomLink } from "../link.ts";
import { dismissNotice, notify } from "../panels/notice.ts";
import { messageOf } from "../words.ts";
import { fetchView, type Ticket } from "./api.ts";
import { OnlineMatch } from "./match.ts";

const TITLE = document.title;

export class Rooms {
  constructor(
    private readonly table: Table,
    private readonly keeper: Keeper,
  ) {
    let last: { match: Match; rematch: string | null } | null = null;
    table.listen((change) => {
      if (change !== "game" && change !== "view") return;
      const { match, halted } = table;
      const isMine = match.isOnline && match.isRunning && match.playsHere(match.state.turn) && !halted;
      document.title = isMine ? `Your move · ${TITLE}` : TITLE;
      // A seat in a game that is deleted, or that another tab runs, is not this tab's to warn of.
      if (halted && halted !== "away") last = null;
      if (halted) return;

      const before = last;
      last = { match, rematch: match.isOnline ? match.view.rematch : null };
      if (before?.match !== match) {
        if (match.isOnline) showRoomLink(match.view.game);
        if (before?.match.isOnline) this.warnOfAbsence(before.match);
      } else if (last.rematch !== before.rematch && match.you) this.followRematch();
    });
  }

  /** Opens a room from the list if it is there, with its seat. Otherwise adds it. */
  async enter(game: string, ticket: Ticket | null = null): Promise<void> {
    const { keeper, table } = this;
    try {
      const listed = await keeper.findRoom(game);
      const fresh = listed === null && new OnlineMatch(await fetchView(game), ticket);
      dismissNotice();
      forgetLink();
      await (fresh ? keeper.add(fresh) : keeper.open(listed ?? undefined));
      const { match } = table;
      if (ticket && match.isOnline && match.view.game === game && !match.ticket) match.sit(ticket);
    } catch (error) {
      const again = { label: "Try again", run: () => void this.enter(game, ticket) };
      notify(`The online game could not be opened: ${messageOf(error)}.`, again);
    }
  }

  /** Everyone has the same seat there. */
  followRematch(): void {
    const { match } = this.table;
    if (match.isOnline && match.view.rematch !== null) void this.enter(match.view.rematch, match.ticket);
  }

  private warnOfAbsence({ nextHere, link, view: { game } }: OnlineMatch): void {
    const { match } = this.table;
    if (!nextHere || link === "gone" || (match.isOnline && match.view.game === game)) return;
    const back = { label: "Go back", run: () => void this.enter(game) };
    notify("You still have a seat in an online game, and can lose it by staying away.", back);
  }
}
