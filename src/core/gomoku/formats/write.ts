import { fail, tidy } from '../../settings.js';
import type { Gomoku } from '../gomoku.js';
import { writePos } from './pos.js';
import { writePsq } from './psq.js';
import { writeSgf } from './sgf-writer.js';
import { writeWzq } from './wzq.js';

export const FILE_FORMATS = ['wzq', 'sgf', 'psq', 'pos'] as const;

/** The text of a game file. Throws, with the reason, if the format cannot hold the game. */
export function writeGameFile(game: Gomoku, format: string): string {
  const name = tidy(format);
  const refuse = (what: string): never => fail(`A ${name} file cannot hold ${what}: use sgf`);
  if (name === 'sgf') return writeSgf(game);
  if (name === 'wzq') {
    return game.columns === game.rows ? writeWzq(game) : refuse('a board that is not square');
  }
  if (name !== 'psq' && name !== 'pos') fail(`"${name}" is not a format: use wzq, sgf, psq or pos`);
  if (game.stones.length > game.moves) refuse('set-up stones');
  if (game.settings.first === 'white') refuse('a game that white opens');
  return name === 'psq' ? writePsq(game) : writePos(game) || refuse('an empty board');
}
