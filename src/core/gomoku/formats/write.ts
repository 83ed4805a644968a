import { fail } from '../../errors.js';
import { tidy } from '../../settings.js';
import type { Gomoku } from '../gomoku.js';
import { writePos } from './pos.js';
import { writePsq } from './psq.js';
import { writeSgf } from './sgf-writer.js';
import { writeWzq } from './wzq.js';

export const FILE_FORMATS = ['wzq', 'sgf', 'psq', 'pos'] as const;

/** The text of a game file. Throws, with the reason, if the format cannot hold the game. */
export function writeGameFile(game: Gomoku, formatName: string): string {
  const format = tidy(formatName);
  if (format === 'sgf') return writeSgf(game);
  if (format === 'wzq') {
    if (game.columns !== game.rows) fail('cannotHoldOblong', { format });
    return writeWzq(game);
  }
  if (format !== 'psq' && format !== 'pos') fail('unknownGomokuFormat', { format });
  if (game.stones.length > game.moves) fail('cannotHoldSetUp', { format });
  if (game.settings.first === 'white') fail('cannotHoldWhiteFirst', { format });
  if (format === 'psq') return writePsq(game);
  if (!game.stones.length) fail('cannotHoldEmpty', { format });
  return writePos(game);
}
