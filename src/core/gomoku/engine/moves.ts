import { BLACK, FIELD_LENGTH, LINES, WHITE } from '../points.js';
import type { Position } from './position.js';
import { threatOf, urgencyOf } from './ratings.js';

/* A move is a point with its priority in the bits above, so that moves compare as numbers. */
export const pointIn = (move: number): number => move & 2047;
export const priorityIn = (move: number): number => move >> 11;

const FIRST = 1e5;

const STAR = LINES.flatMap((step) => [-4, -3, -2, -1, 1, 2, 3, 4].map((far) => far * step));
const stars: number[][] = Array(FIELD_LENGTH);

/** The other points that can share a row of five with this one. */
export function starAround(point: number): readonly number[] {
  stars[point] ??= STAR.map((offset) => point + offset);
  return stars[point];
}

/** What a point's urgency for the side to move counts for, and its urgency for the other. */
export const ATTACK_SHARE = 3;
export const DEFENCE_SHARE = 2;

export const priorityOf = (attack: number, defence: number): number =>
  ATTACK_SHARE * urgencyOf(attack) + DEFENCE_SHARE * urgencyOf(defence);

/** The moves of one position, to be taken best first. */
export class MoveList {
  length = 0;
  readonly #position: Position;
  readonly #side: number;
  readonly #moves: Int32Array;

  constructor(position: Position, side: number) {
    this.#position = position;
    this.#side = side;
    this.#moves = new Int32Array(position.points.length + 1);
  }

  /** Lists the empty points whose priority reaches `least`, which is above 0. */
  listUrgent(least: number): void {
    const { ratings, points } = this.#position;
    const moves = this.#moves;
    const side = this.#side;
    const other = BLACK + WHITE - side;
    let length = 0;
    for (let index = 0; index < points.length; index++) {
      const point = points[index];
      const priority = priorityOf(ratings[2 * point + side], ratings[2 * point + other]);
      // Writing every move, and keeping some, is quicker than a branch that is hard to foresee.
      moves[length] = (priority << 11) | point;
      length += Number(priority >= least);
    }
    this.length = length;
  }

  /** Lists the points that make at least the threat `own`, or where the other side makes `theirs`. */
  listForcing(points: readonly number[], own: number, theirs: number): void {
    const { ratings } = this.#position;
    const side = this.#side;
    const other = BLACK + WHITE - side;
    let length = 0;
    for (let index = 0; index < points.length; index++) {
      const point = points[index];
      const attack = ratings[2 * point + side];
      const defence = ratings[2 * point + other];
      if (threatOf(attack) >= own || threatOf(defence) >= theirs) {
        this.#moves[length++] = (priorityOf(attack, defence) << 11) | point;
      }
    }
    this.length = length;
  }

  /** Puts a point first, if it is listed. */
  favour(point: number): void {
    for (let index = 0; index < this.length; index++) {
      if (pointIn(this.#moves[index]) === point) this.#moves[index] = (FIRST << 11) | point;
    }
  }

  /** Lists one point alone. */
  listOnly(point: number): void {
    this.#moves[0] = (FIRST << 11) | point;
    this.length = 1;
  }

  remove(point: number): void {
    for (let index = 0; index < this.length; index++) {
      if (pointIn(this.#moves[index]) === point) this.#moves[index] = this.#moves[--this.length];
    }
  }

  /** Removes the best move. Most lists are dropped after a few, so sorting them would be wasted. */
  takeBest(): number {
    const moves = this.#moves;
    const last = --this.length;
    let best = moves[last];
    let place = last;
    for (let index = 0; index < last; index++) {
      if (moves[index] > best) {
        best = moves[index];
        place = index;
      }
    }
    moves[place] = moves[last];
    return best;
  }
}
