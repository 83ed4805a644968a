import { range } from '../../grid.js';
import { Pace, type Search } from '../../search.js';
import { fail } from '../errors.js';
import type { Color } from '../settings.js';
import { failAtLine } from '../tree/faults.js';
import type { Position } from '../tree/position.js';
import { createTree, type GameTree, type SetUpPoint } from '../tree/tree.js';
import { sizeNamed } from './header.js';

const VALUES = { black: -1, white: 1 };

/** Reads tidied text: the points column by column, then perhaps the side to move. */
export function* readWzq(text: string): Search<GameTree> {
  const pace = new Pace();
  const values: number[] = [];
  for (const match of text.matchAll(/[^\s,;]+/g)) {
    const value = Number(match[0]);
    values.push([VALUES.black, 0, VALUES.white].includes(value) ? value : failAtLine(match));
    if (pace.isDue()) yield;
  }
  const side = Math.floor(Math.sqrt(values.length));
  const [turn, ...surplus] = values.splice(side * side);
  if (surplus.length) fail('noSquareBoard', { count: values.length + surplus.length + 1 });
  const tree = createTree(sizeNamed(`${side}`));
  const stonesOf = (color: Color): SetUpPoint[] =>
    values.flatMap((value, index) =>
      value === VALUES[color] ? { x: Math.floor(index / side), y: index % side, color } : [],
    );
  const black = stonesOf('black');
  const white = stonesOf('white');
  const isWhiteToMove = turn === undefined ? white.length <= black.length : turn === VALUES.white;
  if (black.length || white.length) tree.root.setUp = [...black, ...white];
  tree.root.turn = isWhiteToMove ? 'white' : 'black';
  return tree;
}

export function writeWzq(side: number, { stones, turn }: Position): string {
  const values = range(side * side).fill(0);
  for (const { x, y, color } of stones) values[x * side + y] = VALUES[color];
  return [...values, turn === 'white' ? 1 : 0, ''].join('\r\n');
}
