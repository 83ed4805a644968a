import { snakeProfile } from '../../core/snake/profile.js';
import type { Snake } from '../../core/snake/snake.js';
import { withSharedControls } from '../base/controls.js';
import type { GameDefinition } from '../base/definition.js';
import type { Sound } from '../browser/sounds.js';
import { snakeCatalog, type SnakeKey } from './catalog.js';
import { SKINS } from './skins.js';
import { MENU_SPEEDS } from './view.js';

const BITE: Sound = {
  tones: [{ wave: 'sine', hertz: 520, endHertz: 980, length: 0.11, volume: 0.2 }],
  vibration: [10],
};

export const definition: GameDefinition<Snake, SnakeKey> = {
  profile: snakeProfile,
  catalog: snakeCatalog,
  controls: withSharedControls({
    pause: {},
    speed: { spoilsPrize: true },
  }),
  setupNames: ['size', 'seed', 'since', 'speed', 'target', 'edges', 'foods', 'obstacles'],
  linkedPicks: { speed: MENU_SPEEDS.map(({ value }) => value) },
  defaultWidth: '640px',
  colorNames: Object.keys(SKINS.classic),
  swatches: ['field', 'wall', 'skin', 'fruit'],
  soundOfMove: (game) => (game.hasJustEaten ? BITE : undefined),
};
