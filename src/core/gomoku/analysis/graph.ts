import type { Color } from '../gomoku.js';

/** A move that gives away this much of its side's chance is a turning point. */
const LEAST_LOSS = 0.2;
const MOST_TURNING_POINTS = 4;

/** A position of a line. */
export interface Rating {
  /** Black's, from 0 to 1. */
  chance: number;
  /** Whose move led here. Nobody's, if it was no move, or not made for one colour's sake. */
  mover?: Color;
}

export interface Graph {
  /** Black's, at each position. */
  chances: number[];
  /** The positions that the costliest moves led to, in their order. */
  turningPoints: number[];
}

/** A side was at least as well off as its next move shows, so only a mistake moves the graph much. */
function withHindsight(ratings: readonly Rating[]): number[] {
  const chances = ratings.map(({ chance }) => chance);
  for (let at = ratings.length - 1; at > 0; at--) {
    const { mover } = ratings[at];
    const better = mover === 'black' ? Math.max : Math.min;
    if (mover) chances[at - 1] = better(chances[at - 1], chances[at]);
  }
  return chances;
}

export function graphOf(ratings: readonly Rating[]): Graph {
  const chances = withHindsight(ratings);
  const lossAt = (at: number): number =>
    at && ratings[at].mover ? Math.abs(chances[at] - chances[at - 1]) : 0;
  const turningPoints = chances
    .map((_, at) => at)
    .filter((at) => lossAt(at) >= LEAST_LOSS)
    .sort((a, b) => lossAt(b) - lossAt(a))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a - b);
  return { chances, turningPoints };
}
