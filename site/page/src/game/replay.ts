import { type Ending, type Entry, type Player, QuoridorError, Referee, type Rules } from "quoridor-rules";

/** The options for a game that starts from a position, which itself says who is first. */
export function startingFrom({ size, players, teams, variant, walls }: Rules, position: string) {
  return { size, players, teams, variant, walls, position };
}

/** A game in which these entries have been played, in no time. Throws what the referee refuses. */
export function replay(
  rules: Rules,
  start: string,
  steps: readonly { readonly entry: Entry; readonly ending?: Ending }[],
  timed = false,
): Referee {
  const referee = new Referee(0, { ...startingFrom(rules, start), timeControl: timed ? undefined : null });
  let reply = referee.tick(0);
  for (const { entry, ending } of steps) {
    if (!entry.startsWith("-")) reply = referee.move(0, reply.turn, reply.ply, entry);
    else reply = referee[ending === "resignation" ? "resign" : "leave"](0, entry.slice(1) as Player);
    if (!reply.ok) throw new QuoridorError(reply.error);
  }
  return referee;
}
