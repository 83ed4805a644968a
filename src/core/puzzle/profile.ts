import { type Cell, cellOf } from '../grid.js';
import type { GameProfile } from '../session/profile.js';
import { exchangeOf } from './moves.js';
import { Puzzle } from './puzzle.js';
import type { SeriesPlace } from './series.js';

export interface PuzzleMoveFields {
  /** The tile that moved. */
  tile: number;
  /** In swapping, the tile that it changed places with. */
  other?: number;
}

export function describeLastMove(game: Puzzle): Cell & PuzzleMoveFields {
  const { tile, other } = exchangeOf(game.history.at(-1)!);
  return { tile, ...(other > 0 && { other }), ...cellOf(game, game.tiles.indexOf(tile)) };
}

export const puzzleProfile: GameProfile<Puzzle, SeriesPlace> = {
  Rules: Puzzle,
  resumesAs: 'playing',
  describeLastMove,
  readCarried(stored) {
    const { picture, series } = (stored ?? {}) as SeriesPlace;
    return { picture, series };
  },
  isRanked: () => true,
  rankedBy: 'moves',
  rankResult: ({ game, assisted, gaveUp }) =>
    game.result && !assisted && !gaveUp ? -game.moves : undefined,
};
