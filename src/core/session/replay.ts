import type { Game, GameClass } from '../game.js';

/** Shows a game at any of its moves, by playing them again on a copy. */
export class Replay<G extends Game> {
  readonly #Rules: GameClass<G>;
  readonly #original: G;
  #shown: G;

  constructor(Rules: GameClass<G>, original: G) {
    this.#Rules = Rules;
    this.#original = original;
    this.#shown = new Rules(original.settings, original.seed);
  }

  get shown(): G {
    return this.#shown;
  }

  /** How many moves are on show. */
  get at(): number {
    return this.#shown.history.length;
  }

  get end(): number {
    return this.#original.history.length;
  }

  seek(move: number): void {
    const { settings, seed, history } = this.#original;
    if (move < this.at) this.#shown = new this.#Rules(settings, seed);
    for (const next of history.slice(this.at, Math.max(move, 0))) this.#shown.play(next);
  }
}
