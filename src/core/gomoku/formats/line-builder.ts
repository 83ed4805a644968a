import { type Cell, indexOf } from '../../grid.js';
import { type Color, otherColor } from '../gomoku.js';
import { nameOf } from '../points.js';
import { moveError } from '../tree/faults.js';
import { addNode, type GameTree, type TreeNode } from '../tree/tree.js';

/** Keeps the stones of a main line as it is read, to refuse one off the board or on another. */
export class MainLine {
  moves = 0;
  readonly #tree: GameTree;
  readonly #taken = new Set<number>();

  constructor(tree: GameTree) {
    this.#tree = tree;
  }

  /** Without a point it is a pass. `text` is how an error quotes the move. */
  move(point: Cell | undefined, text?: string): void {
    this.moves++;
    if (!point) return;
    const { size } = this.#tree;
    const index = indexOf(size, point.x, point.y);
    if (index < 0 || this.#taken.has(index)) {
      throw moveError(this.moves, text ?? nameOf(size, point), index < 0 ? 'outside' : 'taken');
    }
    this.#taken.add(index);
  }

  setUp({ x, y }: Cell, color: Color | null): void {
    const index = indexOf(this.#tree.size, x, y);
    if (color) this.#taken.add(index);
    else this.#taken.delete(index);
  }
}

/** Builds a game without variations, in which black opens. */
export class LineBuilder {
  readonly tree: GameTree;
  readonly #line: MainLine;
  #end: TreeNode;

  constructor(tree: GameTree) {
    this.tree = tree;
    this.#line = new MainLine(tree);
    this.#end = tree.root;
    tree.root.turn = 'black';
  }

  get moves(): number {
    return this.#line.moves;
  }

  add(point: Cell | undefined, color = otherColor(this.#end.move?.color ?? 'white')): void {
    this.#line.move(point);
    this.#end = addNode(this.#end, { color, point });
  }
}
