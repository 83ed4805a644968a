/** Counts time played, and calls back on each whole second while someone can see it. */
export class Clock {
  #banked = 0;
  #startedAt?: number;
  #timer?: number;
  readonly #onSecond: () => void;

  constructor(onSecond: () => void) {
    this.#onSecond = onSecond;
  }

  get elapsed(): number {
    const now = performance.now();
    return this.#banked + now - (this.#startedAt ?? now);
  }

  set(isRunning: boolean, isWatched: boolean, elapsed = this.elapsed): void {
    this.#banked = elapsed;
    this.#startedAt = isRunning ? performance.now() : undefined;
    clearTimeout(this.#timer);
    if (isRunning && isWatched) {
      this.#timer = setTimeout(
        () => {
          this.set(true, true);
          this.#onSecond();
        },
        1001 - (elapsed % 1000),
      );
    }
  }
}

export const timeText = (milliseconds: number): string =>
  `${Math.floor(milliseconds / 6e4)}:${`0${Math.floor(milliseconds / 1000) % 60}`.slice(-2)}`;
