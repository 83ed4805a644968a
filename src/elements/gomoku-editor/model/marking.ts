// Where Right and Wrong go, so that the board reads them as their author means them.
import type { Problem } from '../../../core/gomoku/problems/problem.js';
import {
  isLastMove,
  type TreeNode,
  type Verdict,
  VERDICT_PROPERTIES,
  verdictOf,
} from '../../../core/gomoku/tree/index.js';

/** A node's properties with one more, or without a value one less. A node has no empty map. */
export function withProperty(
  properties: TreeNode['properties'],
  name: string,
  value?: string,
): TreeNode['properties'] {
  const changed = new Map(properties);
  if (value) changed.set(name, [value]);
  else changed.delete(name);
  return changed.size ? changed : undefined;
}

export function withMark({ properties }: TreeNode, verdict?: Verdict): TreeNode['properties'] {
  const { right, wrong } = VERDICT_PROPERTIES;
  const unmarked = withProperty(withProperty(properties, right), wrong);
  return verdict ? withProperty(unmarked, VERDICT_PROPERTIES[verdict], '1') : unmarked;
}

/** Whether this is the defender's answer to the solver's last move of a line, and its only one. */
function isClosingReply(node: TreeNode): boolean {
  const { move, parent } = node;
  if (!move || !parent?.move || parent.children.length > 1 || !isLastMove(node)) return false;
  let first = parent;
  while (first.parent?.move) first = first.parent;
  return first.parent?.setUp !== undefined && first.move!.color !== move.color;
}

/** The node that takes a mark for this one. SGF's marks judge a move, so a line's is on the solver's. */
export const nodeToMark = (node: TreeNode): TreeNode =>
  !verdictOf(node) && isClosingReply(node) ? node.parent! : node;

/** The solver's last move in each line that was right before, and no longer is. */
export function lostAnswers(before: Problem, after: Problem): TreeNode[] {
  if (before.start !== after.start) return [];
  const isLost = (node: TreeNode): boolean =>
    before.right.has(node) && !after.right.has(node) && !after.wrong.has(node);
  const moves = [...before.right].filter(
    (node) => isLost(node) && node.move?.color === before.game.turn,
  );
  const followed = new Set<TreeNode>();
  for (const move of moves) {
    for (let node = move.parent; node && !followed.has(node); node = node.parent)
      followed.add(node);
  }
  return moves.filter((move) => !followed.has(move));
}
