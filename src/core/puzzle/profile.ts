import { cellOf } from '../grid.js';
import type { GameProfile } from '../session/profile.js';
import { Puzzle } from './puzzle.js';

export const puzzleProfile: GameProfile<Puzzle> = {
  Rules: Puzzle,
  resumesAs: 'playing',
  describeLastMove(game) {
    const tile = game.history.at(-1)!;
    return { tile, ...cellOf(game, game.tiles.indexOf(tile)) };
  },
  isRanked: () => true,
  rankResult: ({ game, assisted, gaveUp }) =>
    game.result && !assisted && !gaveUp ? -game.moves : undefined,
};
