// Guesses at how much work an attack will take to prove. They steer the search, and decide nothing.
import { MAKES_FOUR, QUIET } from '../engine/ratings.js';
import { BLACK, WHITE } from '../points.js';
import type { Board } from './board.js';

/** The effort of a position of which nothing is known, and of one whose outcome is all but sure. */
export const USUAL_EFFORT = 4;
export const LEAST_EFFORT = 1;

/** Each step of urgency that an attack lacks, below the full amount, makes it look harder. */
const FULL_URGENCY = 220;
const URGENCY_STEP = 30;
/** Steps for an attack that makes no three, and for a four with nothing to go on with. */
const QUIET_STEPS = 2;
const IDLE_FOUR_STEPS = 4;
/** Each move made multiplies the effort, so that short wins are tried first. */
const GROWTH_PER_MOVE = 1.6;
/** To gain this much lead halves it. */
const LEAD_TO_HALVE = 700;

/** How much more promising the attacker's points are than the defender's. */
export const leadOf = (board: Board, attacker: number): number =>
  board.worth(attacker) - board.worth(BLACK + WHITE - attacker) / 2;

/** The factor for all attacks of a position, by the moves made and the lead that they have gained. */
export const handicapOf = (moves: number, gain: number): number =>
  GROWTH_PER_MOVE ** moves / 2 ** (gain / LEAD_TO_HALVE);

export function effortOf(board: Board, point: number, side: number, handicap: number): number {
  const threat = board.threatAt(point, side);
  let steps = 1 + Math.max(0, FULL_URGENCY - board.urgencyAt(point, side)) / URGENCY_STEP;
  if (threat === QUIET) steps += QUIET_STEPS;
  if (threat === MAKES_FOUR) steps += IDLE_FOUR_STEPS;
  return Math.ceil(USUAL_EFFORT * steps * handicap);
}
