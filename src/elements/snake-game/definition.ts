import { snakeProfile } from '../../core/snake/profile.js';
import type { Snake } from '../../core/snake/snake.js';
import { SIZES, VARIANT_SETTINGS, VARIANTS } from '../../core/snake/variants.js';
import { withSharedControls } from '../base/controls.js';
import type { GameDefinition } from '../base/definition.js';
import type { Sound } from '../browser/sounds.js';
import { snakeCatalog, type SnakeKey } from './catalog.js';
import { SKINS } from './skins.js';
import { MENU_SPEEDS } from './controls.js';

const BITE: Sound = {
  tones: [{ wave: 'sine', hertz: 520, endHertz: 980, length: 0.11, volume: 0.2 }],
  vibration: [10],
};

/** A thud, and a slide down. */
const CRASH: Sound = {
  tones: [
    { wave: 'triangle', hertz: 190, endHertz: 55, length: 0.18, volume: 0.32 },
    { wave: 'triangle', hertz: 392, endHertz: 196, length: 0.45, delay: 0.16, volume: 0.14 },
  ],
  vibration: [70, 40, 30],
};

const variantPicks = VARIANT_SETTINGS.map((name) => [
  name,
  Object.values(VARIANTS).map((variant) => variant[name]),
]);

export const definition: GameDefinition<Snake, SnakeKey> = {
  profile: snakeProfile,
  catalog: snakeCatalog,
  controls: withSharedControls({
    pause: {},
    variant: { spoilsPrize: true, settings: VARIANT_SETTINGS },
    size: { spoilsPrize: true },
    speed: { spoilsPrize: true },
  }),
  setupNames: ['size', 'seed', 'since', 'speed', 'target', 'edges', 'foods', 'obstacles'],
  linkedPicks: {
    size: SIZES,
    speed: MENU_SPEEDS.map(({ value }) => value),
    ...Object.fromEntries(variantPicks),
  },
  smallScreenPicks: { size: SIZES[0] },
  defaultWidth: '640px',
  colorNames: Object.keys(SKINS.classic),
  swatches: ['field', 'wall', 'skin', 'fruit'],
  soundOfMove: (game) => (game.hasJustEaten ? BITE : undefined),
  soundOfLoss: CRASH,
};
