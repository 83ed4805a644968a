import type { GameError } from '../../errors.js';
import type { Cell, Size } from '../../grid.js';
import type { Color, Rules } from '../settings.js';

export const SHAPES = ['triangle', 'square', 'circle', 'cross'] as const;
export type Shape = (typeof SHAPES)[number];

export interface Mark extends Cell {
  kind: Shape | 'label';
  /** Only a label has it. */
  text?: string;
}

/** An arrow, or a plain line, drawn over the board. */
export interface Stroke {
  kind: 'arrow' | 'line';
  from: Cell;
  to: Cell;
}

/** A rectangle of points, from its top left to its bottom right. */
export interface Area {
  from: Cell;
  to: Cell;
}

export interface Move {
  color: Color;
  /** Absent in a pass. */
  point?: Cell;
}

/** A point that is filled or, with `null`, cleared without a move. */
export interface SetUpPoint extends Cell {
  color: Color | null;
}

/**
 * A position in a game, told by what changes there. Any node but the root may have a move; one
 * without is a step that only sets up stones or says something. What a node lacks is absent.
 */
export interface TreeNode {
  parent?: TreeNode;
  /** The first continues the line, and the others are variations. */
  children: TreeNode[];
  /** Comes before the node's move. */
  setUp?: SetUpPoint[];
  move?: Move;
  /** The side to move, where the file names it. `positionAt` always knows one. */
  turn?: Color;
  comment?: string;
  marks?: Mark[];
  strokes?: Stroke[];
  /** The part to show from here on; if empty, the whole board again. See `viewAt`. */
  view?: Area[];
  /** SGF properties that have no field here, by name, with their values as they were written. */
  properties?: Map<string, string[]>;
  /** In a side variation, a move or stone that is not on the board, such as `B[zz]`. */
  unplaced?: string;
}

/** As SGF words it. */
export interface GameInfo {
  black?: string;
  white?: string;
  blackRank?: string;
  whiteRank?: string;
  event?: string;
  round?: string;
  place?: string;
  date?: string;
  result?: string;
  title?: string;
  summary?: string;
}

/** One game with its variations. It knows no rules: `judgeLine` applies them. */
export interface GameTree {
  size: Size;
  /** The rules that the file names, if we have them. */
  rules?: Rules;
  /** The file's own name for its rules, if it is not ours: `Soosyrv-8`, or `caro`, which we lack. */
  rulesName?: string;
  info: GameInfo;
  root: TreeNode;
  /** Set in a game that could not be read. Its tree is empty, and only holds its place in the file. */
  unread?: { text: string; error: GameError };
}

export const createTree = ({ columns, rows }: Size): GameTree => ({
  size: { columns, rows },
  info: {},
  root: { children: [] },
});

/** Adds a last child. */
export function addNode(parent: TreeNode, move?: Move): TreeNode {
  const node: TreeNode = { parent, children: [], move };
  // Most nodes have one child, and `push` would reserve room for many.
  if (parent.children.length) parent.children.push(node);
  else parent.children = [node];
  return node;
}

export const isSameCell = (a?: Cell, b?: Cell): boolean => a?.x === b?.x && a?.y === b?.y;

/** The first child that makes this move. */
export const childWith = (node: TreeNode, { color, point }: Move): TreeNode | undefined =>
  node.children.find(({ move }) => move?.color === color && isSameCell(move.point, point));

/** The nodes from the root to this one, both included; or those of them that are wanted. */
export function pathTo(node: TreeNode, isWanted?: (node: TreeNode) => boolean): TreeNode[] {
  const path = [];
  for (let step: TreeNode | undefined = node; step; step = step.parent) {
    if (!isWanted || isWanted(step)) path.push(step);
  }
  return path.reverse();
}

/** This node, and the line that goes on from it. */
export function* lineFrom(start: TreeNode): Generator<TreeNode, void> {
  for (let node = start; node; node = node.children[0]) yield node;
}

/** The last node of the line that goes on from this one. From the root, that is the main line. */
export function endOf(node: TreeNode): TreeNode {
  let end = node;
  while (end.children.length) end = end.children[0];
  return end;
}

/** The last node of the main line at which no more than `moves` moves have been made. */
export function nodeAtMove({ root }: GameTree, moves: number): TreeNode {
  let node = root;
  let made = 0;
  for (let next = root.children[0]; next; next = next.children[0]) {
    if (next.move) made++;
    if (made > moves) break;
    node = next;
  }
  return node;
}

/** This node and all below it, each before its children, in the order of a file. */
export function* nodesFrom(start: TreeNode): Generator<TreeNode, void> {
  const waiting = [start];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    for (let index = node.children.length - 1; index >= 0; index--) {
      waiting.push(node.children[index]);
    }
  }
}
