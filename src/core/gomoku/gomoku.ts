import { type ErrorCode, GameError } from '../errors.js';
import type { Game, Result } from '../game.js';
import { type Cell, cellOf, indexOf, range } from '../grid.js';
import {
  gridSize,
  keyword,
  type Options,
  reader,
  type Report,
  sizeText,
  square,
  throwError,
  wholeNumber,
} from '../settings.js';
import {
  BLACK,
  cellNamed,
  cellOfPoint,
  createField,
  EMPTY,
  type Field,
  LINES,
  needsExactlyFive,
  pointOf,
  rowLength,
  runFrom,
  WHITE,
} from './points.js';
import { type Foul, foulAt } from './renju.js';

export type Color = 'black' | 'white';
export type Rules = 'casual' | 'freestyle' | 'standard' | 'renju';
export interface Stone extends Cell {
  color: Color;
}
/** Why a stone cannot be placed. */
export type Refusal = 'over' | 'outside' | 'taken' | Foul;

const REFUSAL_CODES: Record<Refusal, ErrorCode> = {
  over: 'stoneAfterEnd',
  outside: 'stoneOutside',
  taken: 'stoneTaken',
  overline: 'stoneOverline',
  'double-four': 'stoneDoubleFour',
  'double-three': 'stoneDoubleThree',
};

export const otherColor = (color: Color): Color => (color === 'black' ? 'white' : 'black');
export const sideOf = (color: Color): number => (color === 'black' ? BLACK : WHITE);

/** Five in a row. A move is a point's place in reading order. */
export class Gomoku implements Game {
  static readonly tag = 'gomoku-board';

  readonly columns: number;
  readonly rows: number;
  readonly settings: {
    size: string;
    rules: Rules;
    first: Color;
    /** Set-up stones, as names with spaces between. */
    black?: string;
    white?: string;
    /** Moves that were given, not played, and cannot be taken back. */
    opening?: string;
    opponent?: Color;
    level: number;
  };
  readonly seed: string;
  readonly history: number[] = [];
  /** Set-up stones first, then in the order played. */
  readonly stones: Stone[] = [];
  /** @internal */
  readonly field: Field;
  turn: Color;
  winner: Color | null = null;
  /** The winning row, from end to end. */
  line: Cell[] = [];
  /** The stones played in turn, which leaves out set-up stones. */
  moves = 0;
  #isDrawn = false;

  constructor(options: Options = {}, seed = '', report: Report = throwError) {
    const read = reader(options, report);
    const color = keyword<Color>('black', 'white');
    const names = (name: string): string | undefined =>
      read(name, { accepts: { code: 'pointNames' }, parse: (text) => text.split(/\s+/).join(' ') });
    const rules = read('rules', keyword('casual', 'freestyle', 'standard', 'renju')) ?? 'casual';
    const size = read('size', gridSize(5, 26)) ?? square(rules === 'casual' ? 19 : 15);
    this.columns = size.columns;
    this.rows = size.rows;
    this.seed = seed;
    this.field = createField(size);
    this.turn = read('first', color) ?? (rules === 'casual' ? 'white' : 'black');
    this.settings = {
      size: sizeText(size),
      rules,
      first: this.turn,
      black: names('black'),
      white: names('white'),
      opening: names('opening'),
      opponent: read('opponent', color),
      level: read('level', wholeNumber(1, 5)) ?? 3,
    };
    for (const part of ['black', 'white', 'opening'] as const) {
      if (part === 'opening') this.#judge(this.stones);
      for (const name of this.settings[part]?.split(' ') ?? []) {
        const cell = cellNamed(size, name);
        const refusal = part === 'opening' ? this.refusal(cell) : this.#obstruction(cell);
        if (refusal) {
          const error = new GameError('unplaceableStone', {
            attribute: part,
            point: name.slice(0, 9),
            refusal: REFUSAL_CODES[refusal],
          });
          report(error.message, error);
        } else if (part === 'opening') this.place(cell);
        else this.#put(cell, part);
      }
    }
    this.history.length = 0;
  }

  get result(): Result | null {
    if (this.winner) return this.winner === this.settings.opponent ? 'loss' : 'win';
    return this.#isDrawn ? 'draw' : null;
  }

  get outcome(): { winner: Color | null; line: Cell[] } {
    return { winner: this.winner, line: this.line.map((cell) => ({ ...cell })) };
  }

  /** The points that the side to move may not play, though they are empty. */
  get forbidden(): Cell[] {
    return this.#hasFouls() && !this.result
      ? this.#emptyCells().filter((cell) => this.refusal(cell))
      : [];
  }

  /** Why the side to move cannot play this point, if it cannot. */
  refusal(cell: Cell): Refusal | undefined {
    if (this.result) return 'over';
    return (
      this.#obstruction(cell) ?? (this.#hasFouls() ? foulAt(this.field, pointOf(cell)) : undefined)
    );
  }

  place(cell: Cell): boolean {
    if (this.refusal(cell)) return false;
    this.#put(cell, this.turn);
    this.history.push(indexOf(this, cell.x, cell.y));
    this.moves++;
    this.turn = otherColor(this.turn);
    this.#judge(this.stones.slice(-1));
    return true;
  }

  play(move: number): boolean {
    return this.place(cellOf(this, move));
  }

  undo(): boolean {
    if (this.history.pop() === undefined) return false;
    this.field[pointOf(this.stones.pop()!)] = EMPTY;
    this.moves--;
    this.turn = otherColor(this.turn);
    this.winner = null;
    this.line = [];
    this.#isDrawn = false;
    return true;
  }

  #hasFouls(): boolean {
    return this.settings.rules === 'renju' && this.turn === 'black';
  }

  #emptyCells(): Cell[] {
    return range(this.columns * this.rows)
      .map((index) => cellOf(this, index))
      .filter((cell) => !this.#obstruction(cell));
  }

  #obstruction(cell: Cell): Refusal | undefined {
    const { x, y } = cell;
    if (x !== (x | 0) || y !== (y | 0) || indexOf(this, x, y) < 0) return 'outside';
    if (this.field[pointOf(cell)]) return 'taken';
  }

  #put({ x, y }: Cell, color: Color): void {
    this.field[pointOf({ x, y })] = sideOf(color);
    this.stones.push({ x, y, color });
  }

  /** Ends the game if one of these stones is part of a five, or nothing is left to play. */
  #judge(stones: Stone[]): void {
    const { field } = this;
    for (const stone of stones) {
      const point = pointOf(stone);
      const side = field[point];
      for (const step of LINES) {
        const length = rowLength(field, point, step, side);
        if (length === 5 || (length > 5 && !needsExactlyFive(this.settings.rules, side))) {
          const start = point - step * runFrom(field, point, -step, side);
          this.line = range(length).map((index) => cellOfPoint(start + index * step));
          this.winner = stone.color;
          return;
        }
      }
    }
    this.#isDrawn = this.stones.length === this.columns * this.rows || this.#isBlackShutOut();
  }

  #isBlackShutOut(): boolean {
    if (!this.#hasFouls()) return false;
    let point = -1;
    do point = this.field.indexOf(EMPTY, point + 1);
    while (point >= 0 && foulAt(this.field, point));
    return point < 0;
  }
}
