import { Puzzle } from '../../core/puzzle/puzzle.js';
import { solve } from '../../core/puzzle/solver/solve.js';
import { inSlices } from '../shared/slices.js';

/**
 * Keeps the solver's plan for as long as the player follows it. A fresh plan after every move can
 * be longer than the last, and hints from such plans may go round for ever.
 */
export class Coach {
  /** The solver's count for the board as it was dealt, once `rate` has found it. */
  par?: number;
  readonly #game: Puzzle;
  /** The moves that had been made when the plan was, and then the plan. */
  #line: number[] = [];
  #plannedAt = Infinity;

  constructor(game: Puzzle) {
    this.#game = game;
  }

  /** The tiles to slide from here, or null if the signal ends the search. */
  async plan(signal: AbortSignal): Promise<number[] | null> {
    const { history, tiles, moves } = this.#game;
    if (moves < this.#plannedAt || history.some((tile, index) => tile !== this.#line[index])) {
      const plan = await inSlices(solve(this.#game, tiles), signal);
      if (!plan) return null;
      this.#line = [...history, ...plan];
      this.#plannedAt = moves;
    }
    return this.#line.slice(moves);
  }

  async rate(signal: AbortSignal): Promise<void> {
    const dealt = new Puzzle(this.#game.settings, this.#game.seed);
    this.par ??= (await inSlices(solve(dealt, dealt.tiles), signal))?.length;
  }
}
