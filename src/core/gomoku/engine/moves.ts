import { range } from '../../grid.js';
import { BLACK, LINES, WHITE } from '../points.js';
import { threatOf, urgencyOf } from './ratings.js';

/* A move is a point with its priority in the bits above, so that moves compare as numbers. */
export const pointIn = (move: number): number => move & 2047;
export const priorityIn = (move: number): number => move >> 11;

/** A point with no stone near it has less priority than this. */
export const LIVELY = 250;
const FIRST = 1e5;

/** The points that can share a row of five with this one. */
export const starAround = (point: number): number[] =>
  LINES.flatMap((step) => range(9).map((index) => point + (index - 4) * step));

/**
 * The points that make at least the threat `own` or that would let the other side make `theirs`,
 * if their priority reaches `least`.
 */
export function listMoves(
  ratings: Int32Array,
  points: number[],
  side: number,
  own: number,
  theirs: number,
  least: number,
  favourite: number,
): number[] {
  const moves = [];
  for (let index = 0; index < points.length; index++) {
    const point = points[index];
    const attack = ratings[2 * point + side];
    const defence = ratings[2 * point + BLACK + WHITE - side];
    if (attack && (threatOf(attack) >= own || threatOf(defence) >= theirs)) {
      const priority = point === favourite ? FIRST : 3 * urgencyOf(attack) + 2 * urgencyOf(defence);
      if (priority >= least) moves.push((priority << 11) | point);
    }
  }
  return moves;
}

/** Removes the best move. Most lists are dropped after a few, so sorting them would be wasted. */
export function takeBest(moves: number[]): number {
  let best = moves.pop()!;
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    if (move > best) {
      moves[index] = best;
      best = move;
    }
  }
  return best;
}
