import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { gomokuProfile } from '../../core/gomoku/profile.js';
import type { GameDefinition } from '../base/definition.js';
import { gomokuCatalog, type GomokuKey } from './catalog.js';
import { LEVELS } from './controls.js';

export const definition: GameDefinition<Gomoku, GomokuKey> = {
  profile: gomokuProfile,
  catalog: gomokuCatalog,
  nameKey: 'gomoku-board',
  setupNames: [
    'size',
    'seed',
    'rules',
    'first',
    'opponent',
    'level',
    'position',
    'src',
    'readonly',
    'show-move',
    'game',
    'problem',
  ],
  // Under casual rules the last round decides who opens.
  linkedPicks: { opponent: ['', 'black', 'white'], level: LEVELS, first: ['black', 'white'] },
  defaultWidth: '560px',
  swatches: ['wood', 'ink', 'black', 'white'],
  replayPace: () => 700,
};
