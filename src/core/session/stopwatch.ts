/** Adds up time while it runs. */
export class Stopwatch {
  readonly #now: () => number;
  #counted = 0;
  /** Set while it runs. */
  #startedAt?: number;

  /** @param now a clock in milliseconds that never goes back */
  constructor(now: () => number) {
    this.#now = now;
  }

  get elapsed(): number {
    if (this.#startedAt === undefined) return this.#counted;
    return this.#counted + this.#now() - this.#startedAt;
  }

  /** Stops, and counts on from this many milliseconds. */
  reset(elapsed: number): void {
    this.#counted = elapsed;
    this.#startedAt = undefined;
  }

  setRunning(isRunning: boolean): void {
    this.reset(this.elapsed);
    if (isRunning) this.#startedAt = this.#now();
  }
}
