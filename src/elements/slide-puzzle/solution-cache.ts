import type { Puzzle } from '../../core/puzzle/puzzle.js';

/**
 * Keeps the solver's plan for as long as the player follows it. A fresh plan after every move can
 * be longer than the last, and hints from such plans may go round for ever.
 */
export class SolutionCache {
  #game?: Puzzle;
  /** The game's history at the time of planning, followed by the plan. */
  #line: number[] = [];
  #plannedAt = 0;

  /** The rest of the plan, if this game is still following it. */
  get(game: Puzzle): number[] | undefined {
    const isFollowed =
      game === this.#game &&
      game.moves >= this.#plannedAt &&
      game.history.every((tile, index) => tile === this.#line[index]);
    return isFollowed ? this.#line.slice(game.moves) : undefined;
  }

  set(game: Puzzle, plan: number[]): void {
    this.#game = game;
    this.#line = [...game.history, ...plan];
    this.#plannedAt = game.moves;
  }
}
