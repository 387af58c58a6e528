import { followKeys } from "./board/keys.ts";
import { followPointer } from "./board/pointer.ts";
import { BoardView } from "./board/view.ts";
import { offerGames } from "./dialogs/games.ts";
import { chooseRoom, offerNewGame, playFrom } from "./dialogs/new-game.ts";
import { OpenDialog } from "./dialogs/open.ts";
import { offerResigning } from "./dialogs/resign.ts";
import { byId, onPress } from "./dom.ts";
import { ignoreDoubles } from "./doubles.ts";
import { Editor } from "./editor/editor.ts";
import { LocalMatch } from "./game/local.ts";
import type { Match } from "./game/match.ts";
import { Table } from "./game/table.ts";
import { Keeper } from "./keeping/keeper.ts";
import { adoptReleasedGames } from "./keeping/released.ts";
import { forgetLink, recordIn, roomIn } from "./link.ts";
import { Lobby } from "./online/lobby.ts";
import { Rooms } from "./online/rooms.ts";
import { showActions } from "./panels/actions.ts";
import { showMoves } from "./panels/moves.ts";
import { dismissNotice, notify } from "./panels/notice.ts";
import { showPlayers } from "./panels/players.ts";
import { showPrompt } from "./panels/prompt.ts";
import { offerSharing } from "./panels/sharing.ts";
import { announce } from "./panels/speech.ts";
import { showReview } from "./review/panel.ts";
import { Review } from "./review/review.ts";
import { offerThemes } from "./theme.ts";
import { messageOf } from "./words.ts";
import { findGames } from "./workers/records.ts";

offerThemes();
ignoreDoubles();

const table = new Table(LocalMatch.welcome());
const keeper = new Keeper(table);
const rooms = new Rooms(table, keeper);
const lobby: Lobby = new Lobby(table, rooms, () => {
  chooseRoom(lobby.create.bind(lobby));
});
const review = new Review(table);
const board = new BoardView(table);
const openDialog = new OpenDialog(
  (saved) => {
    begin(LocalMatch.restore(saved));
  },
  (game) => void rooms.enter(game),
);
const editor = new Editor({
  play(origin) {
    playFrom(origin, table.match);
  },
  analyse(match) {
    begin(match);
    review.toggle();
  },
});

function begin(match: Match): void {
  dismissNotice();
  forgetLink();
  void keeper.add(match);
}

function reopen(id?: string): void {
  dismissNotice();
  forgetLink();
  void keeper.open(id);
}

/** A link stays in the address until its game, or another, has been opened. */
async function followLink(): Promise<void> {
  const room = roomIn(location.href);
  if (room !== null) return rooms.enter(room);
  const record = recordIn(location.href);
  if (record === null) return;
  const show = openDialog.show.bind(openDialog, record);
  try {
    const [game, another] = (await findGames(record)).games;
    if (!game?.saved) notify("The game in this link could not be opened.", { label: "See why", run: show });
    else if (another ?? game.remarks.length > 0) show();
    else begin(LocalMatch.restore(game.saved));
  } catch (error) {
    const again = { label: "Try again", run: () => void followLink() };
    notify(`The game in this link could not be opened: ${messageOf(error)}.`, again);
  }
}

async function start(): Promise<void> {
  await adoptReleasedGames(keeper);
  // The link comes first, so that it takes no game away from another tab.
  await followLink();
  if (table.halted) await keeper.open();
}

followPointer(table, board);
followKeys(table, board);
showPlayers(table);
showPrompt(table, board, {
  begin,
  reopen,
  join: lobby.join.bind(lobby),
  follow: rooms.followRematch.bind(rooms),
});
announce(table);
showActions(table);
offerResigning(table);
showMoves(table, review);
showReview(table, review, board);
offerSharing(table);
offerNewGame(table, { begin, edit: editor.show.bind(editor) });
offerGames(keeper, reopen);
onPress("help", () => {
  byId("help-dialog", HTMLDialogElement).showModal();
});
table.listen(() => {
  document.body.removeAttribute("data-loading");
});

addEventListener("hashchange", () => void followLink());
void start();
