import { fail } from '../../errors.js';
import type { Size } from '../../grid.js';
import { gridSize } from '../../settings.js';
import { GOMOKU_SETTINGS, type Rules } from '../settings.js';
import { excerpt } from './faults.js';

/** The board that a file names, as in `15` or `20x15`. */
export function sizeNamed(text: string): Size {
  const { least, most } = GOMOKU_SETTINGS.size;
  const size = gridSize(least, most).parse(text);
  return size ?? fail('badBoardSize', { text: excerpt(text), least, most });
}

/** The rules that a file names, as options: none if we lack them, so that a default can stand. */
export function rulesNamed(text: string): { rules?: Rules } {
  // Renju often goes by the name of its opening protocol.
  const name = text
    .toLowerCase()
    .replace(/\brif\b|soosyrv|tarannikov|taraguchi|yamaguchi|sakata/, 'renju');
  const rules = (['renju', 'standard', 'freestyle', 'casual'] as const).find((known) =>
    name.includes(known),
  );
  return rules ? { rules } : {};
}
