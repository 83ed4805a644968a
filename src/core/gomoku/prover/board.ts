import type { Search } from '../../search.js';
import { starAround } from '../engine/moves.js';
import { Position } from '../engine/position.js';
import { MAKES_FIVE, MAKES_FOUR, SUSPECT, threatOf, urgencyOf } from '../engine/ratings.js';
import { EMPTY, type Field } from '../points.js';
import { foulAt } from '../renju.js';

/** What a proof asks about a position. Stones are taken back in the reverse of their order. */
export class Board {
  /** The points that were empty at first. */
  readonly points: readonly number[];
  /** How many stones have been tried, which is what budgets count. */
  nodes = 0;
  readonly #field: Field;
  readonly #position: Position;

  /** It writes on `field`. */
  static *create(field: Field, rules: string): Search<Board> {
    return new Board(field, yield* Position.create(field, rules));
  }

  private constructor(field: Field, position: Position) {
    this.#field = field;
    this.#position = position;
    this.points = position.points;
  }

  put(point: number, side: number): void {
    this.nodes++;
    this.#position.put(point, side);
  }

  takeBack(): void {
    this.#position.takeBack();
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

  /** How promising all the side's points are. */
  worth(side: number): number {
    return this.#position.worth(side);
  }

  /** How many points hold this threat. */
  count(threat: number, side: number): number {
    return this.#position.count(threat, side);
  }

  /** The points that make five. They must be in line with `near`, if that is given. */
  fives(side: number, near?: number): number[] {
    if (!this.count(MAKES_FIVE, side)) return [];
    return this.around(near).filter((point) => this.threatAt(point, side) === MAKES_FIVE);
  }

  /** The points in line with this one, or all points. */
  around(point?: number): readonly number[] {
    return point ? starAround(point) : this.points;
  }
}
