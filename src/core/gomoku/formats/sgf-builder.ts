import { type Cell, indexOf, type Size } from '../../grid.js';
import { fail } from '../errors.js';
import { type Color, otherColor } from '../gomoku.js';
import { excerpt, failAtLine } from '../tree/faults.js';
import { areaBetween } from '../tree/position.js';
import { addNode, type Area, createTree, type GameTree, type TreeNode } from '../tree/tree.js';
import { nameRules } from './header.js';
import { MainLine } from './line-builder.js';
import { INFO_NAMES, MOVE_NAMES, SET_UP_NAMES, SHAPE_NAMES, STROKE_NAMES } from './sgf-names.js';
import { cellAt, type Token } from './sgf-syntax.js';

/** Not kept: the writer sets these itself, and real files often get them wrong. */
const FILE_NAMES = new Set(['FF', 'GM', 'CA', 'SZ']);

/** Seven characters can name 676 points, so a file's rectangles are held to what fits in memory. */
export class RectangleAllowance {
  static readonly MOST_POINTS = 1_000_000;
  spent = 0;

  cellsOf({ from, to }: Area): Cell[] {
    const cells = [];
    for (let x = from.x; x <= to.x; x++) {
      for (let y = from.y; y <= to.y; y++) cells.push({ x, y });
    }
    const most = RectangleAllowance.MOST_POINTS;
    if (cells.length > 1) this.spent += cells.length;
    return this.spent > most ? fail('tooManyPoints', { most }) : cells;
  }
}

/** Notes on a position. They may come before their node's move, so they are applied at the node's end. */
type Notes = Pick<TreeNode, 'comment' | 'marks' | 'strokes'>;

/** Makes one game's tree from its tokens. */
export class SgfBuilder {
  readonly tree: GameTree;
  readonly #allowance: RectangleAllowance;
  /** The node that each open bracket branches from. */
  readonly #branches: TreeNode[] = [];
  /** The main line takes the first branch everywhere, so the first bracket to close ends it. */
  #mainLine?: MainLine;
  #node: TreeNode;
  /** False after a semicolon, until there is something to put in the node: empty ones are dropped. */
  #isInNode = true;
  /** The first node of a game or variation has nothing in it yet. */
  #isAtStartOfBranch = false;
  #notes?: Notes;

  constructor(size: Size, allowance: RectangleAllowance) {
    this.tree = createTree(size);
    this.#allowance = allowance;
    this.#mainLine = new MainLine(this.tree);
    this.#node = this.tree.root;
  }

  /** `value` is the token's, without its escapes. */
  take(token: Token, value: string): void {
    const { name } = token;
    if (name === '(' || name === ';' || name === ')') this.#takePunctuation(name);
    else if (!FILE_NAMES.has(name) && !this.#takeInfo(name, value))
      this.#takeProperty(token, value);
  }

  #takePunctuation(mark: string): void {
    if (this.#notes) Object.assign(this.#node, this.#notes);
    this.#notes = undefined;
    if (mark === '(') {
      // Even an empty variation is kept: as the first, it is where the main line ends.
      this.#branches.push(this.#node);
      if (this.#branches.length > 1) this.#node = addNode(this.#node);
      this.#isInNode = true;
    } else if (mark === ')') {
      this.#mainLine = undefined;
      this.#node = this.#branches.pop()!;
      this.#isInNode = false;
    } else if (!this.#isAtStartOfBranch) {
      this.#isInNode = false;
    }
    // The root is the first node, even if that is empty.
    if (mark !== ';' || !this.#node.parent) this.#isAtStartOfBranch = mark === '(';
  }

  /** A game's details are the first that its main line gives. Any others stay in their nodes. */
  #takeInfo(name: string, value: string): boolean {
    const { tree } = this;
    const key = INFO_NAMES.get(name);
    if (!key && name !== 'RU') return false;
    if (!value) return true;
    if (!this.#mainLine || (key ? tree.info[key] : (tree.rules ?? tree.rulesName))) return false;
    if (key) tree.info[key] = value;
    else nameRules(tree, value);
    return true;
  }

  #takeProperty(token: Token, value: string): void {
    const { name } = token;
    if (!value && (name === 'C' || SET_UP_NAMES.has(name))) return;
    if (!this.#isInNode) this.#node = addNode(this.#node);
    this.#isInNode = true;
    this.#isAtStartOfBranch = false;
    if (this.#takeStones(token, value) || this.#takeNote(name, value)) return;
    const node = this.#node;
    node.properties ??= new Map();
    const values = node.properties.get(name);
    if (values) values.push(token.raw);
    else node.properties.set(name, [token.raw]);
  }

  /** Returns false if the property is of another kind, or cannot be placed. */
  #takeStones(token: Token, value: string): boolean {
    const { name } = token;
    if (MOVE_NAMES.has(name)) return this.#takeMove(token, MOVE_NAMES.get(name)!, value);
    if (SET_UP_NAMES.has(name)) return this.#takeSetUp(token, SET_UP_NAMES.get(name)!, value);
    if (name.startsWith('Q') && /^[a-z]{2}(,|$)/.test(value))
      return this.#takeOpening(token, value);
    return false;
  }

  #takeMove(token: Token, color: Color, value: string): boolean {
    const cell = cellAt(value);
    const isPass = !value || (value === 'tt' && !this.#isOnBoard(cell));
    const point = isPass ? undefined : cell;
    this.#mainLine?.move(point, `${token.name}[${value}]`);
    // Some files have all their moves in one node.
    if (this.#node.move || this.#node.unplaced || !this.#node.parent) {
      this.#node = addNode(this.#node);
    }
    if (point && !this.#isOnBoard(point)) return this.#leaveUnplaced(token);
    this.#node.move = { color, point };
    return true;
  }

  /** Gomoku Quest has the first three moves in `QPR`, and the fourth in `QSLW`. */
  #takeOpening(token: Token, value: string): boolean {
    const points = value.split(',', 4);
    const isKnown = token.name === 'QPR' ? points.length <= 3 : token.name === 'QSLW';
    if (!this.#mainLine) return this.#leaveUnplaced(token);
    if (!isKnown || (token.name === 'QSLW' && points.length > 1))
      failAtLine(token.source, 'unknown');
    let color: Color = token.name === 'QPR' ? 'black' : 'white';
    for (const point of points) {
      this.#takeMove(token, color, point.trim() || failAtLine(token.source));
      color = otherColor(color);
    }
    return true;
  }

  #takeSetUp(token: Token, color: Color | null, value: string): boolean {
    const area = this.#areaAt(value);
    if (!area)
      return this.#mainLine ? failAtLine(token.source, 'outside') : this.#leaveUnplaced(token);
    // A node's set-up comes before its move.
    if (this.#node.move) this.#node = addNode(this.#node);
    this.#node.setUp ??= [];
    const { setUp } = this.#node;
    for (const { x, y } of this.#allowance.cellsOf(area)) {
      const earlier = setUp.findIndex((point) => point.x === x && point.y === y);
      if (earlier >= 0) {
        if (this.#mainLine && color && setUp[earlier].color) failAtLine(token.source, 'taken');
        setUp.splice(earlier, 1);
      }
      setUp.push({ x, y, color });
      this.#mainLine?.setUp({ x, y }, color);
    }
    return true;
  }

  #leaveUnplaced({ name, raw }: Token): false {
    this.#node.unplaced ??= excerpt(`${name}[${raw}]`);
    return false;
  }

  /** Returns false if the property is of another kind, or names no points of the board. */
  #takeNote(name: string, value: string): boolean {
    this.#notes ??= {};
    const notes = this.#notes;
    if (name === 'C') {
      notes.comment = notes.comment ? `${notes.comment}\n${value}` : value;
    } else if (name === 'PL' && /^[bw12]/i.test(value)) {
      this.#node.turn = /^[w2]/i.test(value) ? 'white' : 'black';
    } else if (name === 'LB') {
      const cell = cellAt(value.slice(0, 2));
      if (!this.#isOnBoard(cell)) return false;
      notes.marks ??= [];
      notes.marks.push({ ...cell, kind: 'label', text: value.slice(3) });
    } else if (SHAPE_NAMES.has(name)) {
      const area = this.#areaAt(value);
      if (!area) return false;
      const kind = SHAPE_NAMES.get(name)!;
      notes.marks ??= [];
      for (const { x, y } of this.#allowance.cellsOf(area)) notes.marks.push({ x, y, kind });
    } else if (STROKE_NAMES.has(name)) {
      const ends = value.split(':', 3).map(cellAt);
      if (ends.length !== 2 || !ends.every((end) => this.#isOnBoard(end))) return false;
      notes.strokes ??= [];
      notes.strokes.push({ kind: STROKE_NAMES.get(name)!, from: ends[0], to: ends[1] });
    } else if (name === 'VW') {
      const area = this.#areaAt(value);
      if (value && !area) return false;
      this.#node.view ??= [];
      if (area) this.#node.view.push(area);
    } else {
      return false;
    }
    return true;
  }

  /** The value is one point, or two corners of a rectangle. */
  #areaAt(value: string): Area | undefined {
    const [from, to = from] = value.split(':', 2).map(cellAt);
    return this.#isOnBoard(from) && this.#isOnBoard(to) ? areaBetween(from, to) : undefined;
  }

  #isOnBoard({ x, y }: Cell): boolean {
    return indexOf(this.tree.size, x, y) >= 0;
  }
}
