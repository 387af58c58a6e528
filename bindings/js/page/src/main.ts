import { keepSaved, savedMatch } from "./autosave.ts";
import { followKeys } from "./board/keys.ts";
import { followPointer } from "./board/pointer.ts";
import { BoardView } from "./board/view.ts";
import { OpenDialog } from "./dialogs/open.ts";
import { offerSetup } from "./dialogs/setup.ts";
import { byId, onPress } from "./dom.ts";
import { Match } from "./game/match.ts";
import type { Saved } from "./game/saved.ts";
import { Table } from "./game/table.ts";
import { takeLinkedRecord } from "./link.ts";
import { showActions } from "./panels/actions.ts";
import { showMoves } from "./panels/moves.ts";
import { dismissNotice, notify } from "./panels/notice.ts";
import { showPlayers } from "./panels/players.ts";
import { showPrompt } from "./panels/prompt.ts";
import { offerSharing } from "./panels/sharing.ts";
import { offerThemes } from "./theme.ts";
import { messageOf } from "./words.ts";
import { findGames } from "./workers/records.ts";

offerThemes();

const table = new Table(
  savedMatch() ?? Match.begin({}, { computers: ["north"], level: "easy", byLot: false }, false),
);
const board = new BoardView(table);
const openDialog = new OpenDialog(openSaved);

function begin(match: Match): void {
  dismissNotice();
  table.begin(match);
}

/** A link can arrive in the middle of a game, so there is a way back. */
function openSaved(saved: Saved): void {
  const before = table.match.steps.length > 0 && !table.match.result ? table.match.save() : null;
  begin(Match.restore(saved));
  if (!before) return;
  notify("This has replaced the game that you were playing.", {
    label: "Go back to it",
    run: () => {
      begin(Match.restore(before));
    },
  });
}

async function followLink(): Promise<void> {
  const record = takeLinkedRecord();
  if (record === null) return;
  const show = { label: "See why", run: openDialog.read.bind(openDialog, record) };
  try {
    const [game, another] = (await findGames(record)).games;
    if (!game?.saved) notify("The game in this link could not be opened.", show);
    else if (another ?? game.remarks.length > 0) openDialog.read(record);
    else openSaved(game.saved);
  } catch (error) {
    notify(`The game in this link could not be opened: ${messageOf(error)}.`);
  }
}

followPointer(table, board);
followKeys(table, board);
showPlayers(table);
showPrompt(table, board);
showActions(table);
showMoves(table);
offerSharing(table);
offerSetup(table, begin);
keepSaved(table);
onPress("help", () => {
  byId("help-dialog", HTMLDialogElement).showModal();
});
table.begin(table.match);
document.body.removeAttribute("data-loading");

addEventListener("hashchange", () => void followLink());
void followLink();
