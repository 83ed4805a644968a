import type { GameProfile } from '../session/profile.js';
import { Gomoku } from './gomoku.js';

export const gomokuProfile: GameProfile<Gomoku> = {
  Rules: Gomoku,
  resumesAs: 'playing',
  describeLastMove: (game) => ({ ...game.stones.at(-1)! }),
  rankResult: ({ game, assisted }) =>
    game.settings.opponent && game.result === 'win' && !assisted ? -game.moves : undefined,
};
