import { Pace, type Search, visitEach } from '../../search.js';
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

/** The nodes below `start` that are marked right, and those that can be no part of a right line. */
function* markedBelow(start: TreeNode): Search<{ marked: TreeNode[]; wrong: Set<TreeNode> }> {
  const unmarkedParents: TreeNode[] = [];
  const marked: TreeNode[] = [];
  const wrong = new Set<TreeNode>();
  yield* visitEach(nodesFrom(start), (node) => {
    if (node === start) return;
    const verdict = wrong.has(node.parent!) ? 'wrong' : verdictOf(node);
    if (verdict === 'wrong') wrong.add(node);
    else if (verdict === 'right') marked.push(node);
    else if (node.children.length) unmarkedParents.push(node);
  });
  // The mark often stands at the end of a wrong line, so the moves that can lead only there are wrong too.
  yield* visitEach(unmarkedParents.reverse(), (node) => {
    if (node.children.every((child) => wrong.has(child))) wrong.add(node);
  });
  return { marked, wrong };
}

/**
 * The nodes below `start` that lie on a right line: those that lead to a node marked right, and
 * the line that goes on from it. With no such mark it is the main line. A line that is marked wrong
 * anywhere on the way is never right.
 */
export function* rightNodes(start: TreeNode): Search<Set<TreeNode>> {
  const { marked, wrong } = yield* markedBelow(start);
  const pace = new Pace();
  const right = new Set<TreeNode>();
  const nextOf = (node: TreeNode): TreeNode | undefined =>
    node.children.find((child) => !wrong.has(child));
  for (const node of marked) {
    for (let step = node; step !== start && !right.has(step); step = step.parent!) {
      right.add(step);
      if (pace.isDue()) yield;
    }
  }
  for (const node of marked.length ? marked : [start]) {
    if (node.children.some((child) => right.has(child))) continue;
    for (let step = nextOf(node); step; step = nextOf(step)) {
      right.add(step);
      if (pace.isDue()) yield;
    }
  }
  return right;
}
