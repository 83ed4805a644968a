import { nodesFrom, type TreeNode } from './tree.js';

export type Verdict = 'right' | 'wrong';

/** The SGF property that marks each: a good move, and a bad one. */
export const VERDICT_PROPERTIES = { right: 'TE', wrong: 'BM' } as const;

const SAYS_RIGHT = /\bRIGHT\b|^Correct\b|^\u6b63\u89e3/;
const SAYS_WRONG = /\bWRONG\b|^Wrong\b|^\u5931[\u8d25\u6557]/;

/** What the author says of this very node: by a property, or else in its comment. */
export function verdictOf({ properties, comment = '' }: TreeNode): Verdict | undefined {
  if (properties?.has(VERDICT_PROPERTIES.wrong)) return 'wrong';
  if (properties?.has(VERDICT_PROPERTIES.right)) return 'right';
  if (SAYS_WRONG.test(comment)) return 'wrong';
  return SAYS_RIGHT.test(comment) ? 'right' : undefined;
}

/**
 * The nodes below `start` that lie on a right line: those that lead to a node marked right, and
 * the line that goes on from it. With no such mark it is the main line. A line that is marked wrong
 * anywhere on the way is never right.
 */
export function rightNodes(start: TreeNode): Set<TreeNode> {
  const nodes = [...nodesFrom(start)].slice(1);
  const wrong = new Set<TreeNode>();
  for (const node of nodes) {
    if (wrong.has(node.parent!) || verdictOf(node) === 'wrong') wrong.add(node);
  }
  const marked = nodes.filter((node) => !wrong.has(node) && verdictOf(node) === 'right');
  // The mark often stands at the end of a wrong line, so it counts against all that must lead there.
  for (const node of nodes.reverse()) {
    const leadsOnlyToWrong =
      node.children.length && node.children.every((child) => wrong.has(child));
    if (leadsOnlyToWrong && verdictOf(node) !== 'right') wrong.add(node);
  }

  const right = new Set<TreeNode>();
  const nextOf = (node: TreeNode): TreeNode | undefined =>
    node.children.find((child) => !wrong.has(child));
  for (const node of marked) {
    for (let step = node; step !== start && !right.has(step); step = step.parent!) right.add(step);
  }
  for (const node of marked.length ? marked : [start]) {
    if (node.children.some((child) => right.has(child))) continue;
    for (let step = nextOf(node); step; step = nextOf(step)) right.add(step);
  }
  return right;
}
