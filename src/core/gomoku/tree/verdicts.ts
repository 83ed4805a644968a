import { Pace, type Search, visitEach } from '../../search.js';
import type { Color } from '../settings.js';
import { type GameTree, nodesFrom, type TreeNode } from './tree.js';

export type Verdict = 'right' | 'wrong';

/** The SGF property that marks each: a good move, and a bad one. */
export const VERDICT_PROPERTIES = { right: 'TE', wrong: 'BM' } as const;

/** One of the words as a sentence of its own, or the capitals as the comment's last word. */
const saying = (capitals: string, words: string): RegExp =>
  new RegExp(
    `(?:^|[.!?\\n\u3002\uff01\uff1f])[ \\t]{0,9}(?:${capitals}|${words})[ \\t]{0,9}(?:[.!\\n\u3002\uff01]|$)` +
      `|\\b${capitals}[.!\\s]{0,9}$`,
  );
const SAYS_RIGHT = saying('RIGHT', 'Correct|\u6b63\u89e3');
const SAYS_WRONG = saying('WRONG', 'Wrong|\u5931[\u8d25\u6557]');

export function markOf({ properties }: TreeNode): Verdict | undefined {
  if (properties?.has(VERDICT_PROPERTIES.wrong)) return 'wrong';
  return properties?.has(VERDICT_PROPERTIES.right) ? 'right' : undefined;
}

function verdictIn(comment: string): Verdict | undefined {
  if (SAYS_WRONG.test(comment)) return 'wrong';
  return SAYS_RIGHT.test(comment) ? 'right' : undefined;
}

/** A longer comment is searched once, and not again whenever its node is drawn. */
const LONG_COMMENT = 10_000;
const searched = new WeakMap<TreeNode, { comment: string; verdict?: Verdict }>();

function verdictInComment(node: TreeNode): Verdict | undefined {
  const { comment } = node;
  if (!comment) return undefined;
  if (comment.length <= LONG_COMMENT) return verdictIn(comment);
  if (searched.get(node)?.comment !== comment) {
    searched.set(node, { comment, verdict: verdictIn(comment) });
  }
  return searched.get(node)!.verdict;
}

/** What the author says of this very node: by a mark, or else in its comment. */
export const verdictOf = (node: TreeNode): Verdict | undefined =>
  markOf(node) ?? verdictInComment(node);

/** What an author says of the lines below a problem's start. A node may be in neither set. */
export interface Answers {
  /** The nodes of the right lines. */
  right: Set<TreeNode>;
  /** Those that are called wrong, come after one that is, or can lead only to one. */
  wrong: Set<TreeNode>;
}

/** Whether no move follows, though steps with notes may. */
export function isLastMove(node: TreeNode): boolean {
  let last = node;
  while (last.children.length === 1 && !last.children[0].move) last = last.children[0];
  return !last.children.length;
}

/** A file that names no program may be our editor's, which marks a line on its last move. */
export const marksWholeLines = ({ root }: GameTree): boolean => !root.properties?.has('AP');

/** What is said of the solver's play, by node. A comment counts unless a mark says otherwise. */
function* verdictsBelow(
  tree: GameTree,
  start: TreeNode,
  solver: Color,
): Search<Map<TreeNode, Verdict>> {
  const verdicts = new Map<TreeNode, Verdict>();
  const commented: TreeNode[] = [];
  /** The nodes that a mark speaks for: the way to a right one, and the replies to any. */
  const underMark = new Set<TreeNode>();
  const beforeRightMark = new Set<TreeNode>();
  const defenders = new Set<TreeNode>();
  yield* visitEach(nodesFrom(start), (node) => {
    if (node === start) return;
    const { move, parent } = node;
    const isDefenders = move ? move.color !== solver : defenders.has(parent!);
    if (isDefenders && node.children.some((child) => !child.move)) defenders.add(node);
    const mark = markOf(node);
    if (mark && (!isDefenders || (marksWholeLines(tree) && isLastMove(node)))) {
      verdicts.set(node, mark);
      underMark.add(node);
      if (mark === 'right') addLineTo(beforeRightMark, node, start);
    } else if (move?.color !== solver && underMark.has(parent!)) {
      underMark.add(node);
    } else if (!mark && verdictInComment(node)) {
      commented.push(node);
    }
  });
  yield* visitEach(commented, (node) => {
    if (!beforeRightMark.has(node)) verdicts.set(node, verdictInComment(node)!);
  });
  return verdicts;
}

function addLineTo(nodes: Set<TreeNode>, end: TreeNode, start: TreeNode): void {
  for (let step = end; step !== start && !nodes.has(step); step = step.parent!) nodes.add(step);
}

function* wrongNodes(start: TreeNode, verdicts: Map<TreeNode, Verdict>): Search<Set<TreeNode>> {
  const wrong = new Set<TreeNode>();
  const unmarkedParents: TreeNode[] = [];
  if (!verdicts.size) return wrong;
  yield* visitEach(nodesFrom(start), (node) => {
    if (node === start) return;
    const isMarkedRight = verdicts.get(node) === 'right' && markOf(node);
    if (wrong.has(node.parent!) || verdicts.get(node) === 'wrong') wrong.add(node);
    else if (node.children.length && !isMarkedRight) unmarkedParents.push(node);
  });
  // The verdict often stands at the end of a wrong line, so moves that lead only there are wrong too.
  yield* visitEach(unmarkedParents.reverse(), (node) => {
    if (node.children.every((child) => wrong.has(child))) wrong.add(node);
  });
  return wrong;
}

/**
 * A line is right if it leads to a node that is called right, or goes on from one. Where none is,
 * the main line is right. A line that is called wrong anywhere on the way is never right.
 */
export function* answersOf(tree: GameTree, start: TreeNode, solver: Color): Search<Answers> {
  const verdicts = yield* verdictsBelow(tree, start, solver);
  const wrong = yield* wrongNodes(start, verdicts);
  const pace = new Pace();
  const right = new Set<TreeNode>();
  const nextOf = (node: TreeNode): TreeNode | undefined =>
    node.children.find((child) => !wrong.has(child));
  const calledRight = [...verdicts.keys()].filter((node) => !wrong.has(node));
  yield* visitEach(calledRight, (node) => addLineTo(right, node, start));
  for (const node of calledRight.length ? calledRight : [start]) {
    if (node.children.some((child) => right.has(child))) continue;
    for (let step = nextOf(node); step; step = nextOf(step)) {
      right.add(step);
      if (pace.isDue()) yield;
    }
  }
  return { right, wrong };
}
