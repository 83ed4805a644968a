import { range } from '../../grid.js';
import type { Search } from '../../search.js';
import { createPosition, type Position } from '../engine/position.js';
import {
  MAKES_FIVE,
  MAKES_FOUR,
  SUSPECT,
  threatOf,
  THREATS,
  urgencyOf,
} from '../engine/ratings.js';
import { EMPTY, type Field, FIELD_LENGTH, LINES } from '../points.js';
import { foulAt } from '../renju.js';

/** The offsets of the points that can share a row of five with a point. */
const STAR = LINES.flatMap((step) => [-4, -3, -2, -1, 1, 2, 3, 4].map((far) => far * step));

/** What a proof asks about a position. Stones are taken back in the reverse of their order. */
export class Board {
  /** The points that were empty at first. */
  readonly points: readonly number[];
  /** How many stones have been tried, which is what budgets count. */
  nodes = 0;
  readonly #field: Field;
  readonly #position: Position;
  readonly #stars: number[][] = Array(FIELD_LENGTH);

  /** It writes on `field`. */
  static *create(field: Field, rules: string): Search<Board> {
    return new Board(field, yield* createPosition(field, rules));
  }

  private constructor(field: Field, position: Position) {
    this.#field = field;
    this.#position = position;
    this.points = range(FIELD_LENGTH).filter((point) => field[point] === EMPTY);
  }

  put(point: number, side: number): void {
    this.nodes++;
    this.#position.toggle(point, side);
  }

  takeBack(point: number, side: number): void {
    this.#position.toggle(point, side);
  }

  isEmpty(point: number): boolean {
    return this.#field[point] === EMPTY;
  }

  isLegal(point: number, side: number): boolean {
    return this.isEmpty(point) && !(this.isSuspect(point, side) && foulAt(this.#field, point));
  }

  /** Whether the point looks forbidden. Stones far from it can decide whether it is. */
  isSuspect(point: number, side: number): boolean {
    return this.threatAt(point, side) === SUSPECT;
  }

  /** True of every point that makes a four or a five, and of every suspect one. */
  mayMakeFour(point: number, side: number): boolean {
    const threat = this.threatAt(point, side);
    return threat >= MAKES_FOUR || threat === SUSPECT;
  }

  threatAt(point: number, side: number): number {
    return threatOf(this.#position.ratings[2 * point + side]);
  }

  urgencyAt(point: number, side: number): number {
    return urgencyOf(this.#position.ratings[2 * point + side]);
  }

  /** How many points hold this threat. */
  count(threat: number, side: number): number {
    return this.#position.counts[THREATS * side + threat];
  }

  /** The points that make five. They must be in line with `near`, if that is given. */
  fives(side: number, near?: number): number[] {
    if (!this.count(MAKES_FIVE, side)) return [];
    return this.around(near).filter((point) => this.threatAt(point, side) === MAKES_FIVE);
  }

  /** The points in line with this one, or all points. */
  around(point?: number): readonly number[] {
    if (!point) return this.points;
    this.#stars[point] ??= STAR.map((offset) => point + offset);
    return this.#stars[point];
  }
}
