import type { Cell, Size } from '../../grid.js';
import type { Gomoku } from '../gomoku.js';
import { cellNamed, nameOf } from '../points.js';
import { failAtMove } from './faults.js';
import { type GameFile, treeOf } from './tree.js';

/** A point, a move number or the start of a stray word. Punctuation and arrows only separate. */
const TOKEN = /[a-z]?\d{1,9}|[^\s\p{P}\p{Sm}]{1,20}/gu;

/** Reads tidied text. */
export function readPos(text: string, size: Size): GameFile {
  const moves: Cell[] = [];
  for (const [token] of text.matchAll(TOKEN)) {
    const number = moves.length + 1;
    const cell = cellNamed(size, token);
    // Moves are numbered singly or in pairs. Any other number is a mistyped point: 19 for i9.
    const isMoveNumber = [number, (number + 1) / 2].includes(Number(token));
    if (cell.x >= 0) moves.push(cell);
    else if (!isMoveNumber) failAtMove(number, token, 'syntax');
  }
  return { options: { first: 'black' }, root: treeOf(moves) };
}

export const writePos = (game: Gomoku): string =>
  game.stones.map((stone) => nameOf(game, stone)).join('');
