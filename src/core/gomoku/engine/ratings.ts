import { FIVE, FOUL, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, THREE } from './shapes.js';

/* A threat is what a stone on an empty point would make along all four lines together. */
const QUIET = 0;
/** It looks forbidden, which only the full rule can settle. */
export const SUSPECT = 1;
export const MAKES_THREE = 2;
export const MAKES_THREE_PLUS = 3;
export const MAKES_TWO_THREES = 4;
export const MAKES_FOUR = 5;
/** A four, and on another line something to go on with. */
export const MAKES_FOUR_PLUS = 6;
export const MAKES_FOUR_THREE = 7;
/** Two ways to five: a straight four, or two fours. */
export const MAKES_OPEN_FOUR = 8;
export const MAKES_FIVE = 9;
export const THREATS = 16;

/* A rating is one integer that holds a point's threat, worth and urgency for one side. */
export const threatOf = (rating: number): number => rating & 15;
export const worthOf = (rating: number): number => (rating << 16) >> 20;
export const urgencyOf = (rating: number): number => rating >> 16;

const WORTH = [0, 0, 0, 1, 1, 2, 5, 6, 7, 6, 12, 14, 12, 20, 20, 0];
const URGENCY = [0, 0, 1, 2, 3, 6, 14, 18, 20, 16, 40, 48, 40, 200, 900, 0];

function threatFrom(best: number, second: number, third: number, hasFouls: boolean): number {
  if (best === FIVE || second === FIVE) return MAKES_FIVE;
  if (hasFouls && (best === FOUL || second >= FOUR || (best < FOUR ? second : third) >= OPEN_THREE))
    return SUSPECT;
  if (best === OPEN_FOUR || second === FOUR) return MAKES_OPEN_FOUR;
  if (best < OPEN_THREE) return QUIET;
  const support = second >= OPEN_THREE ? 2 : second >= OPEN_TWO && THREE ? 1 : 0;
  return (best === FOUR ? MAKES_FOUR : MAKES_THREE) + support;
}

/** Rates a point by its four shapes, which take four bits each. */
export function rate(packed: number, hasFouls: boolean): number {
  const shapes = [0, 4, 8, 12].map((shift) => (packed >> shift) & 15).sort((a, b) => b - a);
  const threat = threatFrom(shapes[0], shapes[1], shapes[2], hasFouls);
  let worth = 0;
  let urgency = 1;
  for (const shape of shapes) {
    worth += WORTH[shape] + ((worth * WORTH[shape]) >> 3);
    urgency += URGENCY[shape];
  }
  return (urgency << 16) | ((threat === SUSPECT ? 0 : worth) << 4) | threat;
}
