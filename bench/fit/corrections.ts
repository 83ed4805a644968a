import { type Corrections, PAIRS, pairsOf } from '../../src/core/gomoku/engine/corrections.js';
import { THREATS } from '../../src/core/gomoku/engine/ratings.js';
import { UNTOUCHED } from '../../src/core/gomoku/engine/shapes.js';
import { BLACK, WHITE } from '../../src/core/gomoku/points.js';
import { range } from '../../src/core/grid.js';
import {
  ESTIMATE_WEIGHTS,
  OWN_THREATS,
  type Played,
  setOf,
  THEIR_THREATS,
  trainingDataOf,
} from './training-data.js';
import { type Choice, fitLogit, lossOf } from './logit.js';

/** How large each kind of correction is expected to be. */
const WORTH_SPREADS = Array(PAIRS).fill(25);
const THREAT_SPREADS = Array(2 * THREATS).fill(50);
const URGENCY_SPREADS = Array(PAIRS).fill(4);

/** Fits whole numbers, and prints what they gain. */
function fit(name: string, choices: Choice[], spreads: number[]): number[] {
  const weights = fitLogit(choices, spreads, { isWhole: true });
  const [before, after] = [weights.map(() => 0), weights].map((each) => lossOf(choices, each));
  console.log(`${choices.length} ${name}: loss ${before.toFixed(4)} to ${after.toFixed(4)}`);
  // Adding 0 turns -0 into a whole number, with which searches are quicker.
  return [...weights].map((weight) => weight + 0);
}

const added = (start: readonly number[], changes: number[]): number[] =>
  start.map((weight, index) => weight + changes[index]);

/** Black's and white's corrections, near `start`, that best foresee these games' outcomes and moves. */
export function fitCorrections(games: Played[], rules: string, start: Corrections): Corrections[] {
  const { outcomes, moves } = trainingDataOf(games, rules, start);
  const sets = range(setOf(rules, WHITE) + 1);
  const values = fit(
    'outcomes',
    outcomes,
    sets.flatMap(() => [...WORTH_SPREADS, ...THREAT_SPREADS]),
  );
  const urgencies = fit(
    'moves',
    moves,
    sets.flatMap(() => URGENCY_SPREADS),
  );
  // Only differences are fitted. Searches list moves from a fixed priority, just above this pair's.
  const [untouched] = pairsOf([UNTOUCHED, UNTOUCHED]);
  return [BLACK, WHITE].map((side) => {
    const value = values.slice(setOf(rules, side) * ESTIMATE_WEIGHTS);
    const urgency = urgencies.slice(setOf(rules, side) * PAIRS);
    return {
      worth: added(start.worth, value),
      urgency: added(start.urgency, urgency).map((each) => each - urgency[untouched]),
      ownThreat: added(start.ownThreat.slice(0, THREATS), value.slice(OWN_THREATS)),
      theirThreat: added(start.theirThreat.slice(0, THREATS), value.slice(THEIR_THREATS)),
    };
  });
}
