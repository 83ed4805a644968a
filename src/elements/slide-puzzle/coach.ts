import { Puzzle } from '../../core/puzzle/puzzle.js';
import { solve } from '../../core/puzzle/solver/solve.js';
import type { Kit } from '../shared/kit.js';
import { inSlices } from '../shared/slices.js';

/**
 * Keeps the solver's plan for as long as the player follows it. A fresh plan after every move can
 * be longer than the last, and hints from such plans may go round for ever.
 */
export class Coach {
  /** The solver's count for the board as it was dealt, once `rate` has found it. */
  par?: number;
  readonly #kit: Kit<Puzzle>;
  /** The moves that had been made when the plan was, and then the plan. */
  #line!: number[];
  #plannedAt!: number;

  constructor(kit: Kit<Puzzle>) {
    this.#kit = kit;
  }

  /** Another game is on the table. */
  reset(): void {
    this.par = undefined;
    this.#plannedAt = Infinity;
  }

  /** The tiles to slide from here, or null if the position changes first. */
  async plan(): Promise<number[] | null> {
    const { game } = this.#kit.table;
    const { history, moves } = game;
    if (moves < this.#plannedAt || history.some((tile, index) => tile !== this.#line[index])) {
      const plan = await this.#solve(game);
      if (!plan) return null;
      this.#line = [...history, ...plan];
      this.#plannedAt = moves;
    }
    return this.#line.slice(moves);
  }

  async rate(): Promise<void> {
    const { settings, seed } = this.#kit.table.game;
    this.par ??= (await this.#solve(new Puzzle(settings, seed)))?.length;
    this.#kit.screen.invalidate();
  }

  #solve(game: Puzzle): Promise<number[] | null> {
    return inSlices(solve(game, game.tiles), this.#kit.table.untilChange);
  }
}
