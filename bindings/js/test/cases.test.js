import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game, Position } from "quoridor-rules";
import { linesOf, REPOSITORY, words } from "./support.js";

const sorted = (names) => [...names].sort();

function everyWall({ width, height }) {
  const walls = [];
  for (const file of "abcdefghijklmno".slice(0, width - 1)) {
    for (let rank = 1; rank < height; rank++) walls.push(`${file}${rank}h`, `${file}${rank}v`);
  }
  return walls;
}

for (const [folder, Kind] of [
  ["tests/data/cases", Position],
  ["tests/data/variants", Game],
]) {
  const files = readdirSync(join(REPOSITORY, folder)).filter((name) => name !== "perft.txt");
  assert.ok(files.length > 10);
  for (const name of files) {
    test(`${folder}/${name}`, () => {
      const [, size, players, walls] = name.match(/^(\w+)-(\d)p-(\d+)w/);
      const variant = name.includes("pinko") ? "pinko-pallino" : "quoridor";
      const lines = linesOf(`${folder}/${name}`);
      assert.ok(lines.length > 0);
      for (const line of lines) {
        const [played, legal, sealing, distances] = line.split(";").map(words);
        const position = new Kind({ size, players: Number(players), walls: Number(walls), variant });
        for (const move of played) position.play(move);

        assert.deepEqual(sorted(position.legalMoves()), sorted(legal), line);
        assert.deepEqual(position.legalMoves(), [...position.pawnMoves(), ...position.legalWalls()]);
        assert.ok(legal.every((move) => position.check(move).ok));
        const seals = (wall) => position.check(wall).error?.code === "wall_seals_player";
        assert.deepEqual(sorted(everyWall(position).filter(seals)), sorted(sealing), line);
        for (const measure of [
          (player) => position.distance(player),
          (player) => position.path(player).length,
        ]) {
          assert.deepEqual(position.players.map(measure), distances.map(Number), line);
        }
        assert.ok(new Position(position.toString()).equals(position));
      }
    });
  }
}
