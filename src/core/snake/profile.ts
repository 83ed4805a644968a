import { type Cell, cellOf, type Direction, DIRECTIONS } from '../grid.js';
import type { GameProfile } from '../session/profile.js';
import { Snake } from './snake.js';

export interface SnakeMoveFields {
  direction: Direction;
  score: number;
}

export const snakeProfile: GameProfile<Snake> = {
  Rules: Snake,
  resumesAs: 'paused',
  describeLastMove: (game): Cell & SnakeMoveFields => ({
    ...cellOf(game, game.trail.at(-1)!),
    direction: DIRECTIONS[game.direction],
    score: game.score,
  }),
  isRanked: () => true,
  rankedBy: 'score',
  isEndless: (game) => game.settings.target === undefined,
  rankResult: ({ game }) => game.score || undefined,
};
