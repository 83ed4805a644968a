import { cellOf } from '../grid.js';
import type { GameProfile } from '../session/profile.js';
import { exchangeOf } from './moves.js';
import { Puzzle } from './puzzle.js';

export const puzzleProfile: GameProfile<Puzzle> = {
  Rules: Puzzle,
  resumesAs: 'playing',
  describeLastMove(game) {
    const { tile, other } = exchangeOf(game.history.at(-1)!);
    return { tile, ...(other > 0 && { other }), ...cellOf(game, game.tiles.indexOf(tile)) };
  },
  isRanked: () => true,
  rankResult: ({ game, assisted, gaveUp }) =>
    game.result && !assisted && !gaveUp ? -game.moves : undefined,
};
