// What the bar under the board says of an online game, over and above what it says of any.

import type { Player } from "quoridor-rules";
import type { Offer, Situation } from "../panels/situation.ts";
import { capital, counted, names, sentence } from "../words.ts";
import type { Proposal } from "./api.ts";
import type { OnlineMatch } from "./match.ts";

function closed(detail: string): Situation {
  return { tone: "aside", title: "This room is closed", detail, offers: [] };
}

function unconnected({ link, problem, nextHere, isRunning }: OnlineMatch): Situation {
  if (link === "gone") return closed("The server no longer has it.");
  if (link === "connecting") return { tone: "waiting", title: "Connecting", offers: [] };
  const risk = nextHere && isRunning ? " The game goes on meanwhile." : "";
  return {
    tone: "waiting",
    title: "Reconnecting",
    detail: sentence(problem ?? "the connection was lost") + risk,
    offers: [],
  };
}

function unstarted({ ticket, freeSeats }: OnlineMatch): Situation {
  const title = `Waiting for ${counted(freeSeats.length, "player")}`;
  if (ticket)
    return { tone: "waiting", title, detail: "Send them the link to this room.", offers: ["invite"] };
  return { tone: "waiting", title, detail: "Join the game, or stay and watch.", offers: ["sit"] };
}

/** Those who have a say. A bot always agrees. */
function voters({ game, lineup }: OnlineMatch, { kind }: Proposal): readonly Player[] {
  return (kind === "rematch" ? game.seats : game.players).filter((seat) => !lineup.computers.includes(seat));
}

function proposed(match: OnlineMatch, offer: Proposal, offers: readonly Offer[]): Partial<Situation> {
  const { you } = match;
  const what = offer.kind === "rematch" ? "a rematch" : `a takeback of ${counted(offer.plies, "move")}`;
  const asks = `${capital(offer.agreed[0] ?? "somebody")} asks for ${what}.`;
  if (!you || !voters(match, offer).includes(you)) return { detail: asks };
  // Decline stands where Wall or Rematch did, so that a press that was meant for those agrees to nothing.
  if (!offer.agreed.includes(you)) return { detail: asks, offers: ["agree", "decline"] };
  const awaited = voters(match, offer).filter((seat) => !offer.agreed.includes(seat));
  const rest = offers.filter((each) => each !== "rematch");
  return { detail: `Waiting for ${names(awaited)} to agree to ${what}.`, offers: ["withdraw", ...rest] };
}

function afterTheEnd({ link, ticket, view }: OnlineMatch): Offer[] {
  if (link !== "open") return [];
  if (view.rematch !== null) return ["follow"];
  return ticket ? ["rematch"] : [];
}

/** `isBusy` if the player is choosing a move, or is being told why not. */
export function onlineSituation(match: OnlineMatch, usual: Situation, isBusy: boolean): Situation {
  const { view, link, result, sending, problem, dropped, you } = match;
  if (result && match.freeSeats.length > 0) return closed("Its seats were not filled in time.");
  if (link !== "open" && !result) return unconnected(match);
  if (sending !== null) return { tone: "waiting", title: `Sending ${sending}`, offers: [] };
  if (isBusy) return usual;

  let now = view.started || result ? usual : unstarted(match);
  if (now.tone === "end") now = { ...now, offers: afterTheEnd(match) };
  if (link !== "open") return now;
  const only = { recent: [], how: "" };
  if (view.offer) now = { ...now, ...only, ...proposed(match, view.offer, now.offers) };
  const away = match.game.players.filter((seat) => match.graceLeft(seat) !== null);
  // The first to move is told their goal. The others would not know which pawn is theirs.
  const isNewcomer = match.isRunning && !match.steps.some(({ seat }) => seat === you);
  const remarks = [
    you && isNewcomer && now.tone === "waiting" && `You are ${capital(you)}.`,
    dropped && `There will be no ${dropped.kind}.`,
    away.length > 0 && `${names(away)} lost the connection.`,
  ];
  now = { ...now, detail: [now.detail, ...remarks].filter(Boolean).join(" ") };
  return problem === null ? now : { ...now, ...only, detail: `The server refused: ${problem}.` };
}
