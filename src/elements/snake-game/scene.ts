import type { Snake } from '../../core/snake/snake.js';

/** A game without a clock still glides, and replays, at this many steps a second. */
const UNTIMED_SPEED = 10;

/** One is made for every frame, so it shares the game's lists rather than copying them. */
export interface SnakeScene {
  /** Every cell that the snake has been on, in order; its body is the end of this. */
  trail: readonly number[];
  /** The direction of each step. */
  steps: readonly number[];
  length: number;
  direction: number;
  food: ReadonlySet<number>;
  hasCrashed: boolean;
  stepMilliseconds: number;
}

export const stepMilliseconds = (game: Snake): number => 1000 / (game.speed || UNTIMED_SPEED);

export const sceneOf = (game: Snake): SnakeScene => ({
  trail: game.trail,
  steps: game.history,
  length: game.length,
  direction: game.direction,
  food: game.food,
  hasCrashed: game.result === 'loss',
  stepMilliseconds: stepMilliseconds(game),
});
