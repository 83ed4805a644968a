import { FILE_FORMATS } from '../../core/gomoku/formats/index.js';
import type { Gomoku } from '../../core/gomoku/gomoku.js';
import type { Translate } from '../shared/messages.js';
import type { Control } from '../shared/toolbar.js';

/** The menu's lists: who plays, and how well. */
export const matchControls = (
  { settings }: Gomoku,
  text: Translate,
  pick: (name: string, value?: string) => void,
): Control[] => [
  {
    name: 'opponent',
    options: [
      ['', text('twoPeople')],
      ['white', text('versus', text('black'))],
      ['black', text('versus', text('white'))],
    ],
    value: settings.opponent ?? '',
    run: (value) => pick('opponent', value),
  },
  {
    name: 'level',
    options: [1, 2, 3, 4, 5].map((level) => [level, `${level}`]),
    value: settings.level,
    run: (value) => pick('level', value),
  },
];

export const saveControls = (text: Translate, save: (format: string) => void): Control[] =>
  FILE_FORMATS.map((format) => ({
    name: 'save',
    label: text('save', `.${format}`),
    run: () => save(format),
  }));
