import type { Carried } from '../../core/gomoku/carried.js';
import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { gomokuProfile } from '../../core/gomoku/profile.js';
import { GOMOKU_SETTINGS } from '../../core/gomoku/settings.js';
import { withSharedControls } from '../base/controls.js';
import type { GameDefinition } from '../base/definition.js';
import type { Sound } from '../browser/sounds.js';
import { gomokuCatalog, type GomokuKey } from './catalog.js';
import { SKINS } from './skins.js';
import { LEVELS, MENU_SIZES } from './views/controls.js';

const STONE: Sound = {
  tones: [
    { wave: 'triangle', hertz: 1900, endHertz: 1200, length: 0.035, volume: 0.14 },
    { wave: 'sine', hertz: 360, endHertz: 250, length: 0.1, volume: 0.24 },
  ],
  vibration: [10],
};

export const definition: GameDefinition<Gomoku, GomokuKey, Carried> = {
  profile: gomokuProfile,
  catalog: gomokuCatalog,
  controls: withSharedControls({
    undo: {},
    hint: { spoilsPrize: true },
    solve: { spoilsPrize: true },
    open: { spoilsPrize: true },
    save: {},
    picture: {},
    review: {},
    analysis: {},
    invite: {},
    numbers: {},
    opponent: { spoilsPrize: true },
    level: { spoilsPrize: true },
    size: { spoilsPrize: true },
    rules: { spoilsPrize: true },
  }),
  setupNames: [
    'size',
    'seed',
    'since',
    'rules',
    'first',
    'opponent',
    'level',
    'opening-rule',
    'position',
    'src',
    'readonly',
    'show-move',
    'game',
    'problem',
    'series',
    'goal',
    'encoding',
  ],
  linkedPicks: {
    // They come first, as they decide the defaults of `size` and `first`.
    rules: GOMOKU_SETTINGS.rules.words,
    size: MENU_SIZES,
    opponent: ['', 'black', 'white'],
    level: LEVELS,
    // Under casual rules the last round decides who opens.
    first: ['black', 'white'],
  },
  smallScreenPicks: { size: MENU_SIZES[0] },
  defaultWidth: '560px',
  colorNames: Object.keys(SKINS.classic),
  swatches: ['wood', 'ink', 'black', 'white'],
  soundOfMove: () => STONE,
};
