import { GameError } from '../errors.js';
import type { Game, Result } from '../game.js';
import { type Cell, cellOf, indexOf, range } from '../grid.js';
import { type Options, type Report, throwError } from '../settings.js';
import { type ErrorCode, wording } from './errors.js';
import {
  BLACK,
  cellNamed,
  cellOfPoint,
  createField,
  EMPTY,
  type Field,
  LINES,
  nameOf,
  needsExactlyFive,
  pointOf,
  rowLength,
  runFrom,
  WHITE,
} from './points.js';
import { type Foul, foulAt } from './renju.js';
import { type Color, type GomokuSettings, readGomokuSetup } from './settings.js';
import { type Choice, choiceOfMove, isSwapped, openChoices, openingSeatAt } from './swap2.js';

export type { Choice };
export type { Color, Rules } from './settings.js';

export interface Stone extends Cell {
  color: Color;
}
/** Why a stone cannot be placed. */
export type Refusal = 'over' | 'outside' | 'taken' | Foul;

const REFUSAL_CODES = {
  over: 'stoneAfterEnd',
  outside: 'stoneOutside',
  taken: 'stoneTaken',
  overline: 'stoneOverline',
  'double-four': 'stoneDoubleFour',
  'double-three': 'stoneDoubleThree',
} satisfies Record<Refusal, ErrorCode>;

export const otherColor = (color: Color): Color => (color === 'black' ? 'white' : 'black');
export const sideOf = (color: Color): number => (color === 'black' ? BLACK : WHITE);

/** The stones that were put down in turn, those of a given opening included. */
export const movesOf = ({ stones, moves }: Gomoku): Stone[] => stones.slice(stones.length - moves);

/** The stones of a game's history, which leaves out all that was given. */
export const playedStones = ({ stones, history }: Gomoku): Stone[] =>
  stones.slice(stones.length - history.filter((move) => !choiceOfMove(move)).length);

/** Five in a row. A move is a point's place in reading order, or one of Swap2's choices. */
export class Gomoku implements Game {
  static readonly tag = 'gomoku-board';

  readonly columns: number;
  readonly rows: number;
  readonly settings: GomokuSettings;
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
    const { size, settings } = readGomokuSetup(options, report);
    this.columns = size.columns;
    this.rows = size.rows;
    this.settings = settings;
    this.seed = seed;
    this.field = createField(size);
    this.turn = settings.first;
    this.#placeGiven('black', report);
    this.#placeGiven('white', report);
    this.#judge(this.stones);
    this.#placeGiven('opening', report);
    this.history.length = 0;
  }

  get result(): Result | null {
    if (this.winner) return this.seatOf(this.winner) === this.settings.opponent ? 'loss' : 'win';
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

  /** Under Swap2, the choices that are open. No stone is taken until one is made. */
  get choices(): Choice[] {
    return this.settings['opening-rule'] ? openChoices(this.history) : [];
  }

  /** Whether Swap2 has yet to settle who has which colour. */
  get isOpening(): boolean {
    return this.#openingSeatAt(this.history.length) !== undefined;
  }

  /** The player who is to place a stone or make a choice, by the colour that they began with. */
  get seatToAct(): Color {
    return this.seatAt(this.history.length);
  }

  /** The player who has this colour, by the colour that they began with; and the reverse. */
  seatOf(color: Color): Color {
    return isSwapped(this.history) ? otherColor(color) : color;
  }

  /** The player of this move of the history. */
  seatAt(index: number): Color {
    const color = (this.history.length - index) % 2 ? otherColor(this.turn) : this.turn;
    return this.#openingSeatAt(index) ?? this.seatOf(color);
  }

  /** Why the side to move cannot play this point, if it cannot. */
  refusal(cell: Cell): Refusal | undefined {
    if (this.result) return 'over';
    const isRecordedFoul = this.settings.foul && this.settings.foul === nameOf(this, cell);
    return this.#obstruction(cell) ?? (isRecordedFoul ? undefined : this.#foulAt(cell));
  }

  place(cell: Cell): boolean {
    if (this.refusal(cell) || this.choices.length) return false;
    const isFoul = this.settings.foul && this.#foulAt(cell);
    this.#put(cell, this.turn);
    this.history.push(indexOf(this, cell.x, cell.y));
    this.moves++;
    this.turn = otherColor(this.turn);
    if (isFoul) this.winner = 'white';
    else this.#judge(this.stones.slice(-1));
    return true;
  }

  play(move: number): boolean {
    const choice = choiceOfMove(move);
    if (!choice) return this.place(cellOf(this, move));
    if (!this.choices.includes(choice)) return false;
    this.history.push(move);
    return true;
  }

  undo(): boolean {
    if (!this.history.length) return false;
    if (choiceOfMove(this.history.pop())) return true;
    this.field[pointOf(this.stones.pop()!)] = EMPTY;
    this.moves--;
    this.turn = otherColor(this.turn);
    this.winner = null;
    this.line = [];
    this.#isDrawn = false;
    return true;
  }

  /** Places the stones that a setting names: set-up stones, or the opening's moves in turn. */
  #placeGiven(attribute: Color | 'opening', report: Report): void {
    for (const name of this.settings[attribute]?.split(' ') ?? []) {
      const cell = cellNamed(this, name);
      const refusal = attribute === 'opening' ? this.refusal(cell) : this.#obstruction(cell);
      if (refusal) {
        const values = {
          attribute,
          point: name.slice(0, 9),
          refusal: wording(REFUSAL_CODES[refusal]),
        };
        const error = new GameError(wording('unplaceableStone', values));
        report(error.message, error);
      } else if (attribute === 'opening') {
        this.place(cell);
      } else {
        this.#put(cell, attribute);
      }
    }
  }

  #openingSeatAt(index: number): Color | undefined {
    return this.settings['opening-rule'] && openingSeatAt(this.history, index);
  }

  #hasFouls(): boolean {
    return this.settings.rules === 'renju' && this.turn === 'black';
  }

  #foulAt(cell: Cell): Foul | undefined {
    return this.#hasFouls() ? foulAt(this.field, pointOf(cell)) : undefined;
  }

  #emptyCells(): Cell[] {
    return range(this.columns * this.rows)
      .map((index) => cellOf(this, index))
      .filter((cell) => !this.#obstruction(cell));
  }

  #obstruction(cell: Cell): Refusal | undefined {
    const { x, y } = cell;
    if (!Number.isInteger(x) || !Number.isInteger(y) || indexOf(this, x, y) < 0) return 'outside';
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
    const { field } = this;
    let point = field.indexOf(EMPTY);
    while (point >= 0 && foulAt(field, point)) point = field.indexOf(EMPTY, point + 1);
    return point < 0;
  }
}
