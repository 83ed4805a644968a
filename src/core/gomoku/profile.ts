import type { GameProfile } from '../session/profile.js';
import { type Carried, mergeCarried, readCarried } from './carried.js';
import { Gomoku } from './gomoku.js';

export const gomokuProfile: GameProfile<Gomoku, Carried> = {
  Rules: Gomoku,
  resumesAs: 'playing',
  describeLastMove: (game) => ({ ...game.stones.at(-1)! }),
  isRanked: (game) => game.settings.opponent !== undefined,
  rankedBy: 'moves',
  rankResult: ({ game, assisted }) =>
    game.settings.opponent && game.result === 'win' && !assisted ? -game.moves : undefined,
  readCarried,
  mergeCarried,
  adapt(game, picked) {
    if ('size' in picked || 'rules' in picked) return undefined;
    const adapted = new Gomoku({ ...game.settings, ...picked }, game.seed);
    for (const move of game.history) adapted.play(move);
    return adapted;
  },
};
