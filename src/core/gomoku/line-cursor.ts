import { followStones, isInTree } from './game-source.js';
import type { Stone } from './gomoku.js';
import { endOf, pathTo, type TreeNode } from './tree/index.js';

const showsSomething = (node: TreeNode): boolean =>
  Boolean(node.move ?? node.setUp ?? node.comment ?? node.marks ?? node.strokes ?? node.unplaced);

/** Files have empty nodes, and a step onto one would change nothing. */
const isStop = (node: TreeNode): boolean =>
  showsSomething(node) || node.parent?.children.length !== 1;

function stopsOf(end: TreeNode): TreeNode[] {
  const stops = pathTo(end, isStop);
  const [root, next] = stops;
  const isOnlyHeader = !showsSomething(root) && root.children.length === 1;
  return isOnlyHeader && next && !next.move ? stops.slice(1) : stops;
}

const leavesMainLine = (node: TreeNode): boolean => node !== (node.parent?.children[0] ?? node);

/** A reader's place in a game tree: one line from the root to an end, and a stop on that line. */
export class LineCursor {
  #stops: TreeNode[] = [];
  #at = 0;
  /** Set while the line ends in moves that are only tried: where they begin, and what they replace. */
  #trial?: { at: number; stops: TreeNode[] };

  constructor(node: TreeNode) {
    this.goTo(node);
  }

  get stops(): readonly TreeNode[] {
    return this.#stops;
  }

  get at(): number {
    return this.#at;
  }

  get node(): TreeNode {
    return this.#stops[this.#at];
  }

  get end(): TreeNode {
    return this.#stops.at(-1)!;
  }

  get isTrying(): boolean {
    return this.#trial !== undefined;
  }

  /** The line, and the reader's stop on it, without the moves that are only tried. */
  get untried(): { stops: readonly TreeNode[]; at: number } {
    return this.#trial ?? { stops: this.#stops, at: this.#at };
  }

  get isOnMainLine(): boolean {
    return !this.#stops.some(leavesMainLine);
  }

  /** Going back past the moves that were tried drops them. */
  seek(stop: number): void {
    if (this.#trial && stop <= this.#trial.at) {
      this.#stops = this.#trial.stops;
      this.#trial = undefined;
    }
    this.#at = Math.max(0, Math.min(stop, this.#stops.length - 1));
  }

  /** The line stays as it is, if the node is on it. */
  goTo(node: TreeNode): void {
    let stop = node;
    while (!isStop(stop)) stop = stop.parent!;
    if (!this.#stops.includes(stop)) {
      this.#stops = stopsOf(endOf(node));
      this.#trial = undefined;
    }
    this.seek(this.#stops.indexOf(stop));
  }

  /** Continues the line with these stones, and steps onto the first. The file is not changed. */
  tryLine(stones: readonly Stone[]): void {
    const at = this.#at;
    const trial = this.#trial ?? { at, stops: this.#stops };
    const end = followStones(this.node, stones);
    this.goTo(end);
    if (!isInTree(end)) this.#trial = trial;
    this.seek(this.#stops.findIndex(({ move }, stop) => stop > at && move));
  }

  endTrial(): void {
    if (this.#trial) this.seek(this.#trial.at);
  }

  /** Goes back to where the line left the main line, unless the reader is before that already. */
  toMainLine(): void {
    const fork = this.#stops.find(leavesMainLine)?.parent;
    if (!fork) return;
    const at = this.#at;
    this.#stops = [];
    this.goTo(fork);
    this.seek(Math.min(at, this.#at));
  }
}
