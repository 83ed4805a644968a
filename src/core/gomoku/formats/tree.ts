import type { Cell } from '../../grid.js';
import type { Options } from '../../settings.js';
import { Gomoku } from '../gomoku.js';
import { nameOf } from '../points.js';
import { failAtMove } from './faults.js';

export interface Label extends Cell {
  text: string;
}

/** A position in a tree of variations. The root has no move; every other node has one. */
export interface MoveNode {
  move?: Cell;
  comment?: string;
  labels?: Label[];
  /** The first one continues the line, and the others are variations. */
  children: MoveNode[];
  /** The file's main line stops here, so even the first child is a variation. */
  endsLine?: boolean;
}

export interface GameFile {
  /** What the file says of `size`, `rules`, `first` and the set-up stones `black` and `white`. */
  options: Options;
  root: MoveNode;
}

/** The tree of a game without variations. */
export const treeOf = (moves: Cell[]): MoveNode => ({
  children: moves.reduceRight<MoveNode[]>((children, move) => [{ move, children }], []),
});

/** The nodes after this one, to the end of its line. */
export function mainLine(start: MoveNode): MoveNode[] {
  const line = [];
  let node = start;
  while (!node.endsLine && node.children.length) {
    node = node.children[0];
    line.push(node);
  }
  return line;
}

/** A new game with the moves of these nodes played. Throws at the first that the rules refuse. */
export function playLine(options: Options, nodes: MoveNode[], seed?: string): Gomoku {
  const game = new Gomoku(options, seed);
  for (const { move } of nodes) {
    if (move && !game.place(move)) {
      failAtMove(game.moves + 1, nameOf(game, move), game.refusal(move)!);
    }
  }
  return game;
}
