import { puzzleProfile } from '../../core/puzzle/profile.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { GameDefinition } from '../base/definition.js';
import { puzzleCatalog, type PuzzleKey } from './catalog.js';
import { MENU_SIZES } from './view.js';

export const definition: GameDefinition<Puzzle, PuzzleKey> = {
  profile: puzzleProfile,
  catalog: puzzleCatalog,
  nameKey: 'slide-puzzle',
  setupNames: ['size', 'seed', 'tiles', 'gap', 'shuffle-moves', 'mode', 'series'],
  linkedPicks: { size: MENU_SIZES },
  defaultWidth: '360px',
  swatches: ['blank'],
  replayPace: () => 250,
};
