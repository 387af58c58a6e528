// The package beside `quoridor serve` and the npm package `quoridor`, in one run.
//
//     node bench/speed.js [PATH/TO/quoridor [PATH/TO/the/npm/package/main.js]]

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { Game, Position, Referee } from "quoridor-rules";

const ROUNDS = 5;
const ROUND_MILLIS = 500;
/** Random pawns can wander for thousands of plies once the walls are gone. */
const PLIES_A_GAME = 200;
/** Nearly all of these are walls, which are the dearest to list and to play. */
const OPENING_PLIES = 20;

/** @returns {<T>(items: readonly T[]) => T} The same choices for every contestant. */
function seededChoice() {
  let state = 1;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return /** @type {(typeof items)[number]} */ (items[Math.floor((state / 2 ** 32) * items.length)]);
  };
}

/**
 * @param {string} name
 * @param {number} nanoseconds
 */
const print = (name, nanoseconds) =>
  console.log(`${name.padEnd(52)}${nanoseconds.toFixed(0).padStart(10)} ns`);

/** In milliseconds. Unlike the time of day, it leaves out what other programs take. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Prints and returns the nanoseconds for one operation, in the best round.
 * @param {string} name
 * @param {() => number | Promise<number>} batch It returns how many operations it did.
 */
async function time(name, batch, clock = processorTime) {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = clock();
    let done = 0;
    for (const end = performance.now() + ROUND_MILLIS; performance.now() < end;) done += await batch();
    best = Math.min(best, ((clock() - start) * 1e6) / done);
  }
  print(name, best);
  return best;
}

/**
 * @template Board
 * @param {{ start(): Board, moves(board: Board): readonly string[], play(board: Board, move: string): Board }} engine
 */
function randomGames({ start, moves, play }, longest = PLIES_A_GAME) {
  const choose = seededChoice();
  return () => {
    let plies = 0;
    for (let board = start(), legal; plies < longest && (legal = moves(board)).length > 0; plies++) {
      board = play(board, choose(legal));
    }
    return plies;
  };
}

/** @param {new () => Position} Kind */
const ourGames = (Kind, longest = PLIES_A_GAME) =>
  randomGames(
    {
      start: () => new Kind(),
      moves: (board) => board.legalMoves(),
      play: (board, move) => board.play(move),
    },
    longest,
  );

/** @param {string} path */
function peerGames(path) {
  const peer = createRequire(import.meta.url)(resolve(path));
  return randomGames({
    start: peer.createNewGame,
    moves: (game) => (peer.isGameOver(game) ? [] : peer.getValidMoveArray(game)),
    // Its quickest way: in place, and with no second check.
    play: (game, move) => (peer.doMakeUnvalidatedMove(game, move), game),
  });
}

/** Positions with 8 to 17 walls, each with a move that is legal at the opening, and here may not be. */
function questions() {
  const choose = seededChoice();
  const names = new Position().legalMoves();
  return Array.from({ length: 1000 }, (_, index) => {
    const position = new Position();
    while (position.walls().length < 8 + (index % 10)) position.play(choose(position.legalMoves()));
    return { position, text: position.toString(), move: choose(names) };
  });
}

/** @param {string} program */
function serve(program) {
  const child = spawn(program, ["serve"], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** @param {object} request */
    async ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      return /** @type {{ ok: boolean }} */ (JSON.parse((await lines.next()).value));
    },
    stop: () => child.stdin.end(),
  };
}

/**
 * @param {string} name
 * @param {number} ratio
 */
const report = (name, ratio) => console.log(`${name.padEnd(52)}${ratio.toFixed(0).padStart(10)} x\n`);

const [program, peer] = process.argv.slice(2);

const ply = await time("a random legal ply, Position", ourGames(Position));
await time("a random legal ply, Game", ourGames(Game));
await time("the same of the first 20, Position", ourGames(Position, OPENING_PLIES));
if (peer) report("Position's lead", (await time("a random legal ply, npm quoridor", peerGames(peer))) / ply);

const asked = questions();
const legal = asked.filter(({ position, move }) => position.check(move).ok).length;
/** @param {number} found */
const agreed = (found) => {
  if (found !== legal) throw new Error(`${found} moves were legal, and not ${legal}`);
  return asked.length;
};
const check = await time("a check", () =>
  agreed(asked.filter(({ position, move }) => position.check(move).ok).length),
);
await time("a check, from a position string", () =>
  agreed(asked.filter(({ text, move }) => new Position(text).check(move).ok).length),
);
await time("a copy of a position", () => asked.map(({ position }) => position.clone()).length);
if (program) {
  const server = serve(program);
  const roundTrip = await time(
    "a check, by a round trip to serve",
    async () => {
      let found = 0;
      for (const { text, move } of asked)
        found += Number((await server.ask({ op: "check", position: text, move })).ok);
      return agreed(found);
    },
    () => performance.now(),
  );
  server.stop();
  report("the lead of a check", roundTrip / check);
}

/** @param {number} count */
function makeReferees(count) {
  for (let made = 0; made < count; made++) new Referee(0);
  return count;
}

// The module has 16,384 slots for referees. These fill them, the first few to warm up.
makeReferees(6000);
const beforeFull = processorTime();
makeReferees(10_000);
print("a new referee, with slots to spare", ((processorTime() - beforeFull) * 1e6) / 10_000);
makeReferees(1000);
await time("a new referee, with every slot taken", () => makeReferees(100));

await time("a refereed move", () => {
  const referee = new Referee(0);
  for (let ply = 1; ply <= 100; ply++) {
    const seat = ply % 2 ? "south" : "north";
    if (!referee.move(ply, seat, ply, ["e9", "e2", "e8", "e1"][ply % 4] ?? "").ok)
      throw new Error("a move was refused");
  }
  return 100;
});
