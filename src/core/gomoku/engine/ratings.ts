import { type Corrections, pairsOf } from './corrections.js';
import { FIVE, FOUL, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, unpack } from './shapes.js';

/*
 * A threat is what a stone on an empty point would make along all four lines together. An open
 * three or a four comes in three grades: alone, with something to go on with on another line, and
 * with an open three there.
 */
export const QUIET = 0;
/** It looks forbidden, which only the full rule can settle. */
export const SUSPECT = 1;
const MAKES_THREE = 2;
export const MAKES_TWO_THREES = 4;
export const MAKES_FOUR = 5;
export const MAKES_FOUR_PLUS = 6;
export const MAKES_FOUR_THREE = 7;
/** Two ways to five: a straight four, or two fours. */
export const MAKES_OPEN_FOUR = 8;
export const MAKES_FIVE = 9;
/** More than any threat. */
export const THREATS = 10;

/* A rating is one integer that holds a point's threat, worth and urgency for one side. */
export const threatOf = (rating: number): number => rating & 15;
/** What the point adds to the value of a position. */
export const worthOf = (rating: number): number => rating >> 18;
/** How likely the point is to be the best move. */
export const urgencyOf = (rating: number): number => (rating >> 4) & 0x3fff;

/* By shape. Levels 1 to 4 and the prover use these as they are, and level 5 corrects them. */
const WORTH = [0, 0, 1, 3, 3, 7, 19, 27, 23, 31, 52, 64, 88, 119, 60, 0];
const URGENCY = [0, 0, 2, 6, 12, 8, 28, 41, 53, 40, 100, 130, 125, 150, 2000, 0];

/** The grade of a three or a four, by the next best shape at its point. */
function gradeOf(shape: number): number {
  if (shape < OPEN_TWO) return 0;
  return shape < OPEN_THREE ? 1 : 2;
}

function threatFrom(shapes: number[], hasFouls: boolean): number {
  const [best, second, third] = shapes;
  if (shapes.includes(FIVE)) return MAKES_FIVE;
  const secondThree = best < FOUR ? second : third;
  if (hasFouls && (best === FOUL || second >= FOUR || secondThree >= OPEN_THREE)) return SUSPECT;
  if (best === OPEN_FOUR || second === FOUR) return MAKES_OPEN_FOUR;
  if (best < OPEN_THREE) return QUIET;
  return (best < FOUR ? MAKES_THREE : MAKES_FOUR) + gradeOf(second);
}

/** Rates a point by its four shapes, which take four bits each. A rating is never 0. */
export function rate(packed: number, hasFouls: boolean, corrections: Corrections): number {
  const shapes = unpack(packed);
  const threat = threatFrom(shapes, hasFouls);
  let sum = 0;
  let urgency = 1;
  for (const shape of shapes) {
    sum += WORTH[shape];
    urgency += URGENCY[shape];
  }
  // The square makes shapes that cross worth more than the same shapes apart.
  let worth = threat === SUSPECT ? 0 : (sum * sum) >> 5;
  for (const pair of pairsOf(shapes)) {
    worth += corrections.worth[pair];
    urgency += corrections.urgency[pair];
  }
  return (worth << 18) | (Math.max(urgency, 1) << 4) | threat;
}
