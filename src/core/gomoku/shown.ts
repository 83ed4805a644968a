// What is on show, from a game by the rules or from a node of a file.
import type { Result } from '../game.js';
import type { Cell, Size } from '../grid.js';
import type { Color, Gomoku, Stone } from './gomoku.js';
import {
  type Area,
  type GameTree,
  judgeLine,
  type LineOptions,
  type Mark,
  type Position,
  positionAt,
  type Stroke,
  type TreeNode,
  viewAt,
} from './tree/index.js';

/** What a file says of a position, besides its stones. */
export interface Notes {
  comment: string;
  marks: Mark[];
  strokes: Stroke[];
  view?: Area;
}

export interface Shown extends Position, Notes {
  size: Size;
  last?: Cell;
  /** Where there is more than one way on, the first stone of each. */
  choices: Stone[];
  /** These come from the rules, and are empty where the rules cannot follow the file. */
  result: Result | null;
  winner: Color | null;
  line: Cell[];
  forbidden: Cell[];
}

/** Each place keeps its last entry, so that a file cannot crowd a point. */
function lastOfEach<T>(items: T[], placeOf: (item: T) => number): T[] {
  const byPlace = new Map<number, T>();
  for (const item of items) byPlace.set(placeOf(item), item);
  return [...byPlace.values()];
}

const placeOfPoint = ({ x, y }: Cell): number => y * 32 + x;

/** A point has room for a shape and a label. */
export const distinctMarks = (marks: Mark[]): Mark[] =>
  lastOfEach(marks, (mark) => 2 * placeOfPoint(mark) + Number(mark.kind === 'label'));

const notesAt = (node?: TreeNode): Notes => ({
  comment: node?.comment ?? '',
  marks: distinctMarks(node?.marks ?? []),
  strokes: node?.strokes ?? [],
  view: node && viewAt(node),
});

/** @param node the game's place in its file, if it has one */
export function shownGame(game: Gomoku, node?: TreeNode): Shown {
  const { columns, rows, moves, turn, result, winner, line, forbidden } = game;
  const setUp = game.stones.length - moves;
  const stones = game.stones.map((stone, index) =>
    index < setUp ? stone : { ...stone, number: index + 1 - setUp },
  );
  const last = moves ? stones.at(-1) : undefined;
  const position = { size: { columns, rows }, stones, moves, turn, last, choices: [] };
  return { ...position, ...notesAt(node), result, winner, line, forbidden };
}

function choicesAt({ children }: TreeNode): Stone[] {
  if (children.length < 2) return [];
  const placing = children.filter(({ move }) => move?.point);
  return lastOfEach(placing, ({ move }) => placeOfPoint(move!.point!)).map(({ move }) => ({
    ...move!.point!,
    color: move!.color,
  }));
}

export function shownNode(tree: GameTree, node: TreeNode, options: LineOptions): Shown {
  const { game, fault } = judgeLine(tree, node, options);
  // A five is no result if the file plays on after it.
  const playsOn = game.result && node.children.some(({ move }) => move?.point);
  const { result = null, winner = null, line = [], forbidden = [] } = fault || playsOn ? {} : game;
  return {
    size: tree.size,
    ...positionAt(tree, node, options.first),
    ...notesAt(node),
    last: node.move?.point,
    choices: choicesAt(node),
    result,
    winner,
    line,
    forbidden,
  };
}
