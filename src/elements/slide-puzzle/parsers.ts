import { wording } from '../../core/puzzle/errors.js';
import { PUZZLE_SETTINGS } from '../../core/puzzle/settings.js';
import { gridSize, onOrOff, type Parser } from '../../core/settings.js';

export const sizeOfPuzzle = gridSize(PUZZLE_SETTINGS.size.least, PUZZLE_SETTINGS.size.most);

export const referenceKind: Parser<boolean | 'ghost'> = {
  accepts: wording('ghostOrSwitch'),
  parse: (text) => (text === 'ghost' ? text : onOrOff('reference').parse(text)),
};
