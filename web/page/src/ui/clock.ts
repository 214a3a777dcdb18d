import { duration } from "./words.js";

/** The time spent on a game. */
export class Clock {
  private banked = 0;
  private since: number | undefined;

  constructor(private readonly face: HTMLElement) {
    setInterval(() => this.draw(), 250);
  }

  get elapsed(): number {
    return Math.round(
      this.banked + (this.since === undefined ? 0 : performance.now() - this.since),
    );
  }

  reset(elapsed: number): void {
    this.banked = elapsed;
    this.since = undefined;
    this.draw();
  }

  run(running: boolean): void {
    this.banked = this.elapsed;
    this.since = running ? performance.now() : undefined;
  }

  private draw(): void {
    const text = duration(this.elapsed);
    if (this.face.textContent !== text) this.face.textContent = text;
  }
}
