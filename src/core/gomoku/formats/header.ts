import type { Size } from '../../grid.js';
import { gridSize } from '../../settings.js';
import { fail } from '../errors.js';
import { GOMOKU_SETTINGS } from '../settings.js';
import { excerpt } from '../tree/faults.js';
import type { GameTree } from '../tree/tree.js';

/** The board of the formats that have only one, and of an SGF file that names none. */
export const USUAL_SIZE: Size = { columns: 15, rows: 15 };

/** The board that a file names, as in `15` or `20x15`. */
export function sizeNamed(text: string): Size {
  const { least, most } = GOMOKU_SETTINGS.size;
  const size = gridSize(least, most).parse(text);
  return size ?? fail('badBoardSize', { text: excerpt(text), least, most });
}

/** Gives a tree the rules that its file names. Rules that we lack leave `rules` unset. */
export function nameRules(tree: GameTree, text: string): void {
  // Renju often goes by the name of its opening protocol.
  const name = text
    .toLowerCase()
    .replace(/\brif\b|soosyrv|tarannikov|taraguchi|yamaguchi|sakata/, 'renju');
  tree.rules = (['renju', 'standard', 'freestyle', 'casual'] as const).find((known) =>
    name.includes(known),
  );
  tree.rulesName = text === tree.rules ? undefined : text;
}
