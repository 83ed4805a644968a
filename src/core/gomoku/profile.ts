import type { GameProfile } from '../session/profile.js';
import { Gomoku } from './gomoku.js';
import { mergeMatchStates } from './problems/progress.js';

export type Carried = Record<string, unknown>;

export const gomokuProfile: GameProfile<Gomoku, Carried> = {
  Rules: Gomoku,
  resumesAs: 'playing',
  describeLastMove: (game) => ({ ...game.stones.at(-1)! }),
  isRanked: (game) => game.settings.opponent !== undefined,
  rankResult: ({ game, assisted }) =>
    game.settings.opponent && game.result === 'win' && !assisted ? -game.moves : undefined,
  readCarried: (stored) => ({ ...(stored as Carried) }),
  mergeCarried: mergeMatchStates,
  adapt(game, picked) {
    const adapted = new Gomoku({ ...game.settings, ...picked }, game.seed);
    for (const move of game.history) adapted.play(move);
    return adapted;
  },
};
