/** A game's own time, in whole milliseconds from 0. It stands still while nobody can move. */
export class Stopwatch {
  private banked = 0;
  private since: number | null = null;

  get now(): number {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  start(): void {
    this.since ??= performance.now();
  }

  stop(): void {
    this.banked = this.now;
    this.since = null;
  }
}
