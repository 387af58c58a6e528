import { Game, type Move } from "quoridor-rules";
import type { Match } from "../game/match.ts";
import type { Table } from "../game/table.ts";
import { messageOf } from "../words.ts";
import { judge } from "../workers/bot.ts";
import type { Judgement, ReviewQuestion } from "../workers/bot.worker.ts";

const keyOf = ({ position, move }: ReviewQuestion): string => `${position} ${move ?? ""}`;

/** One for the position before each step, and one for the last unless it is won. */
function questionsFor({ start, steps }: Match): ReviewQuestion[] {
  const game = new Game(start);
  const questions = steps.map(({ entry, ending }) => {
    const position = game.toString();
    game.play(entry);
    return { position, move: ending ? null : (entry as Move) };
  });
  return game.winner ? questions : [...questions, { position: game.toString(), move: null }];
}

/** The computer's opinion of the game on the table. It comes a position at a time, and the one shown is first. */
export class Review {
  isOn = false;
  fault: string | null = null;
  /** For the position after so many steps, and the move that was played from it. */
  judgements: (Judgement | undefined)[] = [];

  private match: Match;
  private questions: ReviewQuestion[] = [];
  private readonly known = new Map<string, Judgement>();
  private isThinking = false;
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly table: Table) {
    this.match = table.match;
    table.listen((change) => {
      if (change !== "game") return;
      if (table.match !== this.match) {
        this.match = table.match;
        this.isOn = false;
        this.known.clear();
      }
      this.refresh();
    });
  }

  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.refresh();
  }

  /** Starts on whatever is not yet known. */
  refresh(): void {
    this.fault = null;
    this.questions = this.isOn ? questionsFor(this.match) : [];
    void this.think();
    this.tell();
  }

  private next(): ReviewQuestion | undefined {
    const { questions, table } = this;
    const inOrder = [...questions.slice(Math.max(table.step - 1, 0), table.step + 1).reverse(), ...questions];
    return inOrder.find((question) => !this.known.has(keyOf(question)));
  }

  private async think(): Promise<void> {
    if (this.isThinking) return;
    this.isThinking = true;
    try {
      for (let question; (question = this.next());) {
        this.known.set(keyOf(question), await judge(question));
        this.tell();
      }
    } catch (error) {
      this.fault = messageOf(error);
      this.tell();
    }
    this.isThinking = false;
  }

  private tell(): void {
    this.judgements = this.questions.map((question) => this.known.get(keyOf(question)));
    for (const listener of this.listeners) listener();
  }
}
