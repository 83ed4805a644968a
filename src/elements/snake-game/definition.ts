import { snakeProfile } from '../../core/snake/profile.js';
import type { Snake } from '../../core/snake/snake.js';
import type { GameDefinition } from '../base/definition.js';
import { snakeCatalog, type SnakeKey } from './catalog.js';
import { stepMilliseconds } from './scene.js';
import { MENU_SPEEDS } from './view.js';

export const definition: GameDefinition<Snake, SnakeKey> = {
  profile: snakeProfile,
  catalog: snakeCatalog,
  nameKey: 'snake-game',
  setupNames: ['size', 'seed', 'speed', 'target', 'edges', 'foods', 'obstacles'],
  linkedPicks: { speed: MENU_SPEEDS.map(({ value }) => value) },
  defaultWidth: '640px',
  swatches: ['field', 'wall', 'skin', 'fruit'],
  replayPace: stepMilliseconds,
};
