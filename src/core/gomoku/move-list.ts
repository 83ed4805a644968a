import type { LineCursor } from './line-cursor.js';
import type { TreeNode } from './tree/index.js';

/** How much is listed round the reader's move. The list moves with the reader, so all can be reached. */
const REACH = { stops: 120, nearBranches: 250, farBranches: 4 };

/** One stop of a line. */
export interface ListedStep {
  /** From 1. A step that is no move has none. */
  number?: number;
  /** The node on the line. */
  chosen: TreeNode;
  /** It and its variations, in the order of the file. */
  nodes: TreeNode[];
  /** Whether it is the reader's stop, or the next. */
  isNear: boolean;
}

function branchesRound(chosen: TreeNode, reach: number): TreeNode[] {
  const { children } = chosen.parent!;
  const index = children.indexOf(chosen);
  if (index < 0) return [...children.slice(0, reach), chosen];
  return children.slice(Math.max(0, index - reach), index + reach + 1);
}

/** The steps of a reader's line, each with the others that could be taken there. */
export function listSteps({ stops, at }: LineCursor): ListedStep[] {
  const steps: ListedStep[] = [];
  let moves = 0;
  for (let stop = 1; stop < Math.min(stops.length, at + REACH.stops); stop++) {
    const chosen = stops[stop];
    if (chosen.move) moves++;
    if (stop < at - REACH.stops) continue;
    const isNear = stop === at || stop === at + 1;
    const nodes = branchesRound(chosen, isNear ? REACH.nearBranches : REACH.farBranches);
    steps.push({ number: chosen.move && moves, chosen, nodes, isNear });
  }
  return steps;
}
