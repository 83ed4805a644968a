import type { Verifier } from '../verification/verifier.js';
import { SNAKE_SETTINGS } from './settings.js';
import { Snake } from './snake.js';

export const snakeVerifier: Verifier<Snake> = {
  Rules: Snake,
  attributes: [...Object.keys(SNAKE_SETTINGS), 'food-image'],
};
