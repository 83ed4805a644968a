import { type Cell, indexOf } from '../../grid.js';
import { type Color, otherColor, type Stone } from '../gomoku.js';
import type { Area, GameTree, TreeNode } from './tree.js';

export interface NumberedStone extends Stone {
  /** Its move, from 1. A set-up stone has none. */
  number?: number;
}

export interface Position {
  /** In the order in which they were put down. */
  stones: NumberedStone[];
  /** How many moves have been made, passes included. */
  moves: number;
  turn: Color;
}

/**
 * What the file says is on the board at a node, whatever the rules would make of it. `first` is the
 * side to move where the file gives no sign of one.
 */
export function positionAt(tree: GameTree, node: TreeNode, first?: Color): Position {
  const { stones, moves } = stonesAt(tree, node);
  return { stones, moves, turn: turnAt(node, stones, first) };
}

export function stonesAt({ size }: GameTree, node: TreeNode): Omit<Position, 'turn'> {
  // Going back from the node, the first change to each point is the one that holds.
  const isSettled = new Uint8Array(size.columns * size.rows);
  const found: { stone: Stone; movesSince?: number }[] = [];
  let moves = 0;

  function settle({ x, y }: Cell, color: Color | null, movesSince?: number): void {
    const index = indexOf(size, x, y);
    if (color && !isSettled[index]) found.push({ stone: { x, y, color }, movesSince });
    isSettled[index] = 1;
  }

  for (let step: TreeNode | undefined = node; step; step = step.parent) {
    const { move, setUp } = step;
    if (move?.point) settle(move.point, move.color, moves);
    if (move) moves++;
    if (!setUp) continue;
    for (let at = setUp.length - 1; at >= 0; at--) settle(setUp[at], setUp[at].color);
  }
  const stones = found
    .reverse()
    .map(({ stone, movesSince }) =>
      movesSince === undefined ? stone : { ...stone, number: moves - movesSince },
    );
  return { stones, moves };
}

export const turnAt = (node: TreeNode, stones: Stone[], first?: Color): Color =>
  nextMover(node) ?? turnAfter(node) ?? first ?? turnByCount(stones);

/** Who makes the next move of the line, unless a new position is set up before it. */
function nextMover(node: TreeNode): Color | undefined {
  for (let next = node.children[0]; next; next = next.children[0]) {
    if (next.move) return next.move.color;
    if (next.setUp || next.turn) return undefined;
  }
}

function turnAfter(node: TreeNode): Color | undefined {
  for (let step: TreeNode | undefined = node; step; step = step.parent) {
    if (step.turn) return step.turn;
    if (step.move) return otherColor(step.move.color);
  }
}

function turnByCount(stones: Stone[]): Color {
  const black = stones.filter(({ color }) => color === 'black').length;
  return black === stones.length - black + 1 ? 'white' : 'black';
}

/** The rectangle with these two corners, in either order. */
export const areaBetween = (a: Cell, b: Cell): Area => ({
  from: { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
  to: { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) },
});

const areaRound = (a: Area, b: Area): Area => ({
  from: areaBetween(a.from, b.from).from,
  to: areaBetween(a.to, b.to).to,
});

/** The part of the board to show at a node, or nothing for all of it. */
export function viewAt(node: TreeNode): Area | undefined {
  let step: TreeNode | undefined = node;
  while (step && !step.view) step = step.parent;
  return step?.view?.length ? step.view.reduce(areaRound) : undefined;
}
