// What an object means. A release writes this beside its JSON, and today's package must say the same.

const pick = (object, names) => Object.fromEntries(names.split(" ").map((name) => [name, object[name]]));

export const FACTS = {
  Position: (position) => ({
    ...pick(position, "size variant seats players turn winner"),
    pawns: position.players.map((player) => position.pawn(player)),
    hands: position.players.map((player) => position.wallsLeft(player)),
    walls: position.walls(),
    hash: position.positionHash(),
  }),
  Game: (game) => ({
    ...FACTS.Position(game),
    rules: game.rules,
    start: game.positionAt(0).toString(),
    history: game.history(),
    undone: game.undone(),
  }),
  GameRecord: (record) => pick(record, "rules start position history winner ending tags comments"),
  Referee: (referee) => {
    const view = referee.view();
    return {
      ...pick(view, "rules position moves ply clocks graceLeft tags"),
      ending: view.outcome?.ending ?? null,
    };
  },
  Bot: (bot) => pick(bot, "level"),
};
