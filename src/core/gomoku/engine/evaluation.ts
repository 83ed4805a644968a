import { BLACK, WHITE } from '../points.js';
import type { Position } from './position.js';
import {
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_THREE,
  MAKES_OPEN_FOUR,
  MAKES_TWO_THREES,
} from './ratings.js';

/** A win scores this, less the plies that it takes. */
export const WIN = 1e6;
/** A score beyond this is a win or a loss. */
export const DECIDED = 9e5;

/** What the side to move gains by its own strongest threat, and by the other side's. */
const OWN_THREAT = [120, 120, 150, 200, 70, 140, 150, 90, 0, 0];
const THEIR_THREAT = [0, 0, -20, -10, 80, 20, 40, 40, -70, -150];

/**
 * About how many plies the side to move needs for a win that is plain from the strongest threats,
 * its `own` and `theirs`, not counting the five; -1 if there is none.
 */
export function pliesToPlainWin(
  position: Position,
  side: number,
  own: number,
  theirs: number,
): number {
  if (own >= MAKES_OPEN_FOUR && own >= theirs) return 2 * (MAKES_FIVE - own);
  const hasFork = own === MAKES_FOUR_THREE || position.count(MAKES_TWO_THREES, side) > 0;
  return hasFork && theirs < MAKES_FOUR ? 4 : -1;
}

/** The side to move can use its points first, so they count for a little more. In 32nds. */
export const OWN_SHARE = 9;
export const THEIR_SHARE = 8;

/** How good the position looks for the side to move. An open three is worth some 300. */
export function estimate(position: Position, side: number, own: number, theirs: number): number {
  const { ownThreat, theirThreat } = position.correctionsOf(side);
  const lead =
    OWN_SHARE * position.worth(side) - THEIR_SHARE * position.worth(BLACK + WHITE - side);
  return (
    (lead >> 5) + OWN_THREAT[own] + ownThreat[own] + THEIR_THREAT[theirs] + theirThreat[theirs]
  );
}
