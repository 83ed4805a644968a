import type { Search } from '../search.js';
import type { Puzzle } from './puzzle.js';
import { isAlwaysOptimal, solve } from './solver/solve.js';
import { fewestSwaps } from './swaps.js';

function* planFrom(game: Puzzle, tiles: number[]): Search<number[]> {
  return game.mode === 'swap' ? fewestSwaps(tiles) : yield* solve(game, tiles);
}

/** Finds the moves that finish a game from where it stands now. */
export const planFor = (game: Puzzle): Search<number[]> => planFrom(game, [...game.tiles]);

export const hasShortestPlan = (game: Puzzle): boolean =>
  game.mode === 'swap' || isAlwaysOptimal(game);
