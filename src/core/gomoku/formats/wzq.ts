import { fail } from '../../errors.js';
import { range } from '../../grid.js';
import { sizeText } from '../../settings.js';
import type { Gomoku } from '../gomoku.js';
import { nameOf } from '../points.js';
import { failAtLine } from './faults.js';
import { sizeNamed } from './header.js';
import { type GameFile, treeOf } from './tree.js';

const VALUES = { black: -1, white: 1 };

/** Reads tidied text: the points column by column, then perhaps the side to move. */
export function readWzq(text: string): GameFile {
  const values = Array.from(text.matchAll(/[^\s,;]+/g), (match) => {
    const value = Number(match[0]);
    return [VALUES.black, 0, VALUES.white].includes(value) ? value : failAtLine(match);
  });
  const side = Math.floor(Math.sqrt(values.length));
  const [turn, ...surplus] = values.splice(side * side);
  if (surplus.length) fail('noSquareBoard', { count: values.length + surplus.length + 1 });
  const size = sizeNamed(`${side}`);
  const pointsWith = (wanted: number): string[] =>
    values.flatMap((value, index) =>
      value === wanted ? nameOf(size, { x: Math.floor(index / side), y: index % side }) : [],
    );
  const black = pointsWith(VALUES.black);
  const white = pointsWith(VALUES.white);
  const isWhiteToMove = turn === undefined ? white.length <= black.length : turn === VALUES.white;
  return {
    options: {
      size: sizeText(size),
      first: isWhiteToMove ? 'white' : 'black',
      black: black.join(' '),
      white: white.join(' '),
    },
    root: treeOf([]),
  };
}

export function writeWzq({ rows, stones, turn }: Gomoku): string {
  const values = range(rows * rows).fill(0);
  for (const { x, y, color } of stones) values[x * rows + y] = VALUES[color];
  return [...values, turn === 'white' ? 1 : 0, ''].join('\r\n');
}
