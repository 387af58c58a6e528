import type { Game, Player, Square, Wall } from "quoridor-rules";
import { byId, set, svg } from "../dom.ts";
import type { Match } from "../game/match.ts";
import type { Change, Table } from "../game/table.ts";
import { isWall } from "../words.ts";
import { centre } from "./geometry.ts";
import { squareLabels } from "./labels.ts";
import { blamed, causeMarks, draftMark, legalMark, pathMark, pawnShape, trail, wallShape } from "./marks.ts";
import { drawSurface, showSurface, type Surface } from "./surface.ts";

const layer = (): SVGGElement => svg("g", { class: "layer", "aria-hidden": true });

/** Draws the table's board. Pawns and walls keep their elements, so that they can be seen to move and land. */
export class BoardView {
  readonly element = byId("board", SVGSVGElement);
  /** For others to draw on, above all else. */
  readonly overlay = layer();
  /** The square that the keyboard is on. */
  cursor: Square = "a1";

  private match: Match | null = null;
  private surface!: Surface;
  private readonly layers = {
    hints: layer(),
    paths: layer(),
    walls: layer(),
    pawns: layer(),
    draft: layer(),
  };
  private readonly pawns = new Map<Player, SVGGElement>();
  private readonly walls = new Map<Wall, SVGElement>();

  constructor(private readonly table: Table) {
    table.listen((change) => {
      if (change !== "clocks") this.draw(change);
    });
  }

  moveCursor(square: Square, focus = this.element.contains(document.activeElement)): void {
    const [from, to] = [this.cursor, square].map((name) => this.surface.squares.get(name));
    from?.setAttribute("tabindex", "-1");
    to?.setAttribute("tabindex", "0");
    if (focus) to?.focus({ preventScroll: true });
    this.cursor = square;
  }

  focus(): void {
    this.moveCursor(this.cursor, true);
  }

  private draw(change: Change): void {
    const { match, shown, isOpen } = this.table;
    const focused = this.element.contains(document.activeElement);
    const fresh = match !== this.match;
    if (fresh) this.lay(match);
    if (change !== "hover") {
      this.drawPawns(shown);
      this.drawWalls(shown);
      this.drawSquares(shown);
    }
    this.drawDraft(shown);
    if (fresh || (change === "game" && isOpen)) {
      this.moveCursor(shown.pawn(match.nextHere ?? shown.turn) ?? "a1", focused);
    }
  }

  private lay(match: Match): void {
    this.match = match;
    this.surface = drawSurface(match.game);
    this.pawns.clear();
    this.walls.clear();
    for (const each of Object.values(this.layers)) each.replaceChildren();
    showSurface(this.element, this.surface, [...Object.values(this.layers), this.overlay]);
  }

  private drawPawns(game: Game): void {
    const result = this.table.shownResult;
    for (const seat of game.seats) {
      const pawn = this.pawns.get(seat) ?? this.addPawn(seat);
      const square = game.pawn(seat);
      set(pawn, {
        "data-at": square ?? false,
        "data-turn": !result && seat === game.turn,
        "data-won": result?.winners.includes(seat) ?? false,
      });
      if (!square) continue;
      const { x, y } = centre(game, square);
      pawn.style.transform = `translate(${x}px, ${y}px)`;
    }
  }

  private addPawn(seat: Player): SVGGElement {
    const pawn = pawnShape(seat);
    this.pawns.set(seat, pawn);
    return this.layers.pawns.appendChild(pawn);
  }

  private drawWalls(game: Game): void {
    const standing = new Set(game.walls());
    for (const [wall, shape] of this.walls) {
      if (standing.has(wall)) continue;
      shape.remove();
      this.walls.delete(wall);
    }
    const last = this.table.match.steps[this.table.step - 1]?.entry;
    for (const wall of standing) {
      const shape =
        this.walls.get(wall) ?? this.layers.walls.appendChild(wallShape(game, wall, { class: "wall" }));
      this.walls.set(
        wall,
        set(shape, { "data-seat": game.wallOwner(wall) ?? "nobody", "data-last": wall === last }),
      );
    }
  }

  private drawSquares(game: Game): void {
    const { match, step, isOpen } = this.table;
    const legal = isOpen ? game.pawnMoves() : [];
    const labels = squareLabels(game, legal);
    for (const [square, element] of this.surface.squares) {
      set(element, {
        "aria-label": labels.get(square) ?? square,
        "data-seat": legal.includes(square) && game.turn,
      });
    }
    const marks = legal.map((square) => legalMark(game, square));
    const last = match.steps[step - 1];
    const from =
      last && !last.ending && !isWall(last.entry) && game.positionAt(last.plies - 1)?.pawn(last.seat);
    if (from && !legal.includes(from)) marks.push(trail(game, last.seat, from));
    this.layers.hints.replaceChildren(...marks);
  }

  private drawDraft(game: Game): void {
    const { draft, held, refusal, showsPaths, foreseen } = this.table;
    this.layers.paths.replaceChildren(
      ...(showsPaths ? game.players.map((seat) => pathMark(foreseen, seat)) : []),
    );
    this.layers.draft.replaceChildren(
      ...(refusal ? causeMarks(game, refusal) : []),
      ...(draft ? [draftMark(game, draft)] : []),
    );
    const sealed = refusal?.code === "wall_seals_player" ? blamed(refusal) : [];
    for (const [seat, goal] of this.surface.goals) {
      set(goal, { "data-cut-off": sealed.includes(seat), "data-gone": game.pawn(seat) === null });
    }
    set(this.element, {
      "data-holding": held !== null && isWall(held.move),
      "data-aiming": draft?.refusal === null,
    });
  }
}
