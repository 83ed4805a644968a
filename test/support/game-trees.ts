import { readGames, writeGames } from '../../src/core/gomoku/formats/index.js';
import type { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { nameOf } from '../../src/core/gomoku/points.js';
import {
  endOf,
  gameAt,
  type GameTree,
  nodesFrom,
  treeOfGame,
  type TreeNode,
} from '../../src/core/gomoku/tree/index.js';
import { type Options, square } from '../../src/core/settings.js';

export const BOARD = square(15);

export const read = (text: string, size = BOARD): GameTree => readGames(text, size).games[0];

/** The game at the end of a file's main line. */
export function open(text: string, defaults: Options = {}, size = BOARD): Gomoku {
  const tree = read(text, size);
  return gameAt(tree, endOf(tree.root), { defaults });
}

export const write = (game: Gomoku, format: string): string =>
  writeGames({ games: [treeOfGame(game)] }, format).text;

function stepName({ move, parent }: TreeNode): string {
  if (!move) return parent ? '*' : '';
  return move.point ? nameOf(BOARD, move.point) : 'pass';
}

/** A small tree on one line, such as `h8(i9)(i8 j8)`. A star is a step without a move. */
export function outline(node: TreeNode): string {
  const lines = node.children.map(outline);
  const rest = lines.length > 1 ? `(${lines.join(')(')})` : ` ${lines.join()}`;
  return (stepName(node) + rest).trim();
}

const sorted = (list?: object[]) =>
  list
    ?.map((item) => JSON.stringify(item, ['kind', 'text', 'color', 'from', 'to', 'x', 'y']))
    .sort();

/** All that a tree says, flat, and without the order of a node's marks, which means nothing. */
export const contentOf = ({ root, ...game }: GameTree) => ({
  ...game,
  nodes: Array.from(nodesFrom(root), (node) => ({
    ...node,
    parent: undefined,
    children: node.children.length,
    setUp: sorted(node.setUp),
    marks: sorted(node.marks),
    strokes: sorted(node.strokes),
  })),
});

/** A RenLib file of these nodes, as one character a byte. */
export const renLib = (nodes: string): string =>
  `\xffRenLib\xff\x03\x04${'\xff'.repeat(10)}${nodes}`;
