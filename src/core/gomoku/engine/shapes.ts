import { EMPTY } from '../points.js';

/*
 * A shape is what a stone on an empty point would make along one line. It is told by the most
 * stones that a row of five could hold there, and by how many such rows hold those same stones:
 * one row is a closed shape, and each further row makes it more open, and its number one higher.
 */
const DEAD = 1;
const ONE = 2;
/** A line with nothing near the point. */
export const UNTOUCHED = 4;
const TWO = 5;
export const OPEN_TWO = 6;
const THREE = 9;
export const OPEN_THREE = 10;
export const FOUR = 12;
export const OPEN_FOUR = 13;
export const FIVE = 14;
/** An overline or two fours on one line, for a side that may not make them. */
export const FOUL = 15;

/** The closed shape of each number of stones. */
const CLOSED = [DEAD, ONE, TWO, THREE, FOUR, FIVE, FOUL];

/** A point's four shapes, best first, from a number in which they take four bits each. */
export const unpack = (packed: number): number[] =>
  [0, 4, 8, 12].map((shift) => (packed >> shift) & 15).sort((a, b) => b - a);

/** How far a line is given on either side of its point. */
export const LINE_REACH = 5;

/** The shape at the middle of `line`, which holds what is on each of its points. */
export function shapeOf(line: number[], side: number, isExact: boolean, hasFouls: boolean): number {
  const at = (offset: number): number => (offset ? line[LINE_REACH + offset] : side);
  let best = DEAD;
  let shape = DEAD;
  let lastStones = 0;
  let lastFivePoint = 0;
  for (let start = -4; start <= 0; start++) {
    let stones = 0;
    let count = 0;
    let gap = 0;
    for (let offset = start; offset < start + 5; offset++) {
      if (at(offset) === side) {
        stones |= 1 << (offset + 4);
        count++;
      } else if (at(offset) === EMPTY) gap = offset;
      // A blocked row never counts above zero.
      else count = -4;
    }
    if (isExact && (at(start - 1) === side || at(start + 5) === side)) {
      if (hasFouls && count === 5) return FOUL;
    } else if (count > 0) {
      shape = stones === lastStones ? Math.min(shape + 1, CLOSED[count + 1] - 1) : CLOSED[count];
      if (shape === FOUR) {
        if (lastFivePoint && lastFivePoint !== gap) shape = hasFouls ? FOUL : OPEN_FOUR;
        lastFivePoint = gap;
      }
      lastStones = stones;
      best = Math.max(best, shape);
    }
  }
  return best;
}
