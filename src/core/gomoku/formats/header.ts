import { fail } from '../../errors.js';
import type { Size } from '../../grid.js';
import { gridSize } from '../../settings.js';
import type { Rules } from '../gomoku.js';
import { excerpt } from './faults.js';

/** The board that a file names, as in `15` or `20x15`. */
export const sizeNamed = (text: string): Size =>
  gridSize(5, 26).parse(text) ?? fail('badBoardSize', { text: excerpt(text), least: 5, most: 26 });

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
