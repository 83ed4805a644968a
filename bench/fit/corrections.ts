import { type Corrections, PAIRS, pairsOf } from '../../src/core/gomoku/engine/corrections.js';
import { THREATS } from '../../src/core/gomoku/engine/ratings.js';
import { UNTOUCHED } from '../../src/core/gomoku/engine/shapes.js';
import { trainingDataOf, OWN_THREATS, type Played, THEIR_THREATS } from './training-data.js';
import { type Choice, fitLogit, lossOf } from './logit.js';

/** How large each kind of correction is expected to be. */
const WORTH_SPREADS = Array(PAIRS).fill(25);
const THREAT_SPREADS = Array(2 * THREATS).fill(50);
const URGENCY_SPREADS = Array(PAIRS).fill(4);

/** Fits whole numbers, and prints what they gain. */
function fit(name: string, choices: Choice[], spreads: number[]): number[] {
  const weights = fitLogit(choices, spreads).map(Math.round);
  const [before, after] = [weights.map(() => 0), weights].map((each) => lossOf(choices, each));
  console.log(`${choices.length} ${name}: loss ${before.toFixed(4)} to ${after.toFixed(4)}`);
  // Adding 0 turns -0 into a whole number, with which searches are quicker.
  return [...weights].map((weight) => weight + 0);
}

/** The corrections with which the plain weights best foresee these games' outcomes and moves. */
export function fitCorrections(games: Played[]): Corrections {
  const { outcomes, moves } = trainingDataOf(games);
  const values = fit('outcomes', outcomes, [...WORTH_SPREADS, ...THREAT_SPREADS]);
  const urgency = fit('moves', moves, URGENCY_SPREADS);
  // Only differences are fitted. Searches list moves from a fixed priority, just above this pair's.
  const [untouched] = pairsOf([UNTOUCHED, UNTOUCHED]);
  return {
    worth: values.slice(0, OWN_THREATS),
    urgency: urgency.map((each) => each - urgency[untouched]),
    ownThreat: values.slice(OWN_THREATS, THEIR_THREATS),
    theirThreat: values.slice(THEIR_THREATS),
  };
}
