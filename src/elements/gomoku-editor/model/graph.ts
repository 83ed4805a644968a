import { endOf, nodesFrom, pathTo, type TreeNode } from '../../../core/gomoku/tree/index.js';

/** A tree with more nodes than this is drawn only round the current line. */
const MOST_NODES = 500;
/** How far that reaches: in steps along the line, and in variations beside it. */
const REACH = 30;

export interface GraphNode {
  node: TreeNode;
  parent?: GraphNode;
  column: number;
  row: number;
  /** How many moves have been made. */
  moves: number;
  isOnLine: boolean;
  /** Some of its children are not drawn. */
  hasMore: boolean;
}

function isSmall(root: TreeNode): boolean {
  const nodes = nodesFrom(root);
  for (let count = 0; count <= MOST_NODES; count++) if (nodes.next().done) return true;
  return false;
}

const around = <Item>(items: Item[], index: number): Item[] =>
  items.slice(Math.max(0, index - REACH), Math.max(0, index) + REACH + 1);

/** The part of a node's line that is within reach of it. The whole line may have a million steps. */
function lineAround(node: TreeNode): TreeNode[] {
  const line = [node];
  for (let step = 0; step < REACH; step++) {
    const [before, after] = [line[0].parent, line.at(-1)!.children[0]];
    if (before) line.unshift(before);
    if (after) line.push(after);
  }
  return line;
}

function countMovesBefore(node: TreeNode): number {
  let moves = 0;
  for (let step = node.parent; step; step = step.parent) if (step.move) moves++;
  return moves;
}

/** Lays a tree out with a row for each line, and each variation as high as there is room for it. */
export function graphOf(root: TreeNode, current: TreeNode): GraphNode[] {
  const isWhole = isSmall(root);
  const line = isWhole ? pathTo(endOf(current)) : lineAround(current);
  const onLine = new Set(line);

  function childrenOf(node: TreeNode): TreeNode[] {
    const { children } = node;
    if (isWhole) return children;
    if (!onLine.has(node) || node === line.at(-1)) return [];
    return around(children, children.indexOf(line[line.indexOf(node) + 1]));
  }

  const graph: GraphNode[] = [];
  /** For each column, the first row below all that is in it. */
  const freeRows: number[] = [];
  const movesBefore = countMovesBefore(line[0]);
  const waiting: { head: TreeNode; parent?: GraphNode }[] = [{ head: line[0] }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const chain = [];
    for (let node = next.head; node; node = childrenOf(node)[0]) chain.push(node);
    let { parent } = next;
    // The connector runs down the parent's column, so that is taken too.
    const from = parent?.column ?? 0;
    const to = from + chain.length + (parent ? 1 : 0);
    const row = Math.max(0, ...freeRows.slice(from, to));
    for (let column = from; column < to; column++) freeRows[column] = row + 1;
    for (const node of chain) {
      const children = childrenOf(node);
      parent = {
        node,
        parent,
        row,
        column: parent ? parent.column + 1 : 0,
        moves: (parent?.moves ?? movesBefore) + (node.move ? 1 : 0),
        isOnLine: onLine.has(node),
        hasMore: children.length < node.children.length,
      };
      graph.push(parent);
      for (const head of children.slice(1).reverse()) waiting.push({ head, parent });
    }
  }
  return graph;
}

/** The variation above (-1) or below (1) this node's, at the last branch on the way to it. */
export function neighbouringVariation(node: TreeNode, step: number): TreeNode | undefined {
  for (let at = node; at.parent; at = at.parent) {
    const { children } = at.parent;
    if (children.length < 2) continue;
    const neighbour = children[children.indexOf(at) + step];
    if (neighbour) return neighbour;
  }
}
