import { puzzleProfile } from '../../core/puzzle/profile.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { withSharedControls } from '../base/controls.js';
import type { SeriesPlace } from '../../core/puzzle/series.js';
import type { GameDefinition } from '../base/definition.js';
import { SOUNDS } from '../browser/sounds.js';
import { puzzleCatalog, type PuzzleKey } from './catalog.js';
import { SKINS } from './skins.js';
import { MENU_SIZES } from './view.js';

export const definition: GameDefinition<Puzzle, PuzzleKey, SeriesPlace> = {
  profile: puzzleProfile,
  catalog: puzzleCatalog,
  controls: withSharedControls({
    undo: {},
    hint: { spoilsPrize: true },
    solve: { spoilsPrize: true },
    open: { spoilsPrize: true },
    size: { spoilsPrize: true },
    numbers: {},
    borders: {},
  }),
  setupNames: ['size', 'seed', 'since', 'tiles', 'gap', 'shuffle-moves', 'mode', 'series'],
  linkedPicks: { size: MENU_SIZES },
  defaultWidth: '360px',
  colorNames: Object.keys(SKINS.classic),
  swatches: ['blank'],
  soundOfMove: () => SOUNDS.wood,
};
