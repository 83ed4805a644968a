import type { Random } from '../../random.js';
import type { Search } from '../../search.js';
import { FIELD_LENGTH } from '../points.js';
import { DECIDED, WIN } from './evaluation.js';
import type { Position } from './position.js';
import { MAKES_FIVE, threatOf } from './ratings.js';
import { type Sight, TreeSearch } from './tree-search.js';

export const NODES_PER_SLICE = 32;
/** The first nodes fill the tables, in code that is not yet compiled, and so take short slices. */
const COLD_NODES = 512;
const NODES_PER_COLD_SLICE = 4;
/** Shallower passes are too cheap, and their scores too unsteady, to gain by a narrow window. */
const FIRST_NARROW_DEPTH = 4;
/** A window that would reach further than this from the expected score is opened fully. */
const WIDEST_WINDOW = 600;

export interface Verdict {
  readonly point: number;
  /** For the side to move, by the last pass that came to its end. */
  readonly score: number;
}

/** Runs the pass that was begun, until `nodes` is past `budget`. Returns whether it came to its end. */
function* runPass(search: TreeSearch, budget: number): Search<boolean> {
  for (;;) {
    const length = search.nodes < COLD_NODES ? NODES_PER_COLD_SLICE : NODES_PER_SLICE;
    // A slice ends just before each node whose number is a multiple of its length.
    const sliceEnd = search.nodes + length - ((search.nodes + 1) % length);
    if (search.advance(sliceEnd)) return true;
    if (search.nodes >= budget) return false;
    yield;
  }
}

/** Runs passes of one depth, in a window around the last score that doubles until one falls in it. */
export function* runDepth(
  search: TreeSearch,
  depth: number,
  reach: number,
  budget: number,
): Search<boolean> {
  for (; reach <= WIDEST_WINDOW && Math.abs(search.score) < DECIDED; reach *= 2) {
    const [alpha, beta] = [search.score - reach, search.score + reach];
    search.begin(depth, alpha, beta);
    if (!(yield* runPass(search, budget))) return false;
    if (search.score > alpha && search.score < beta) return true;
  }
  search.begin(depth);
  return yield* runPass(search, budget);
}

/** The share of its budget past which a thrifty search goes no deeper, if its choice has stood so long. */
export const thriftyShare = (steadyDepths: number): number =>
  1 / (2 + 0.6 * Math.min(steadyDepths, 6));

export const createKeys = (random: Random): Float64Array =>
  new Float64Array(FIELD_LENGTH).map(() => random(2 ** 20) * 2 ** 20 + random(2 ** 20));

/** The best point for `mover`, by ever deeper passes. The position is of no use afterwards. */
export function* lookAhead(
  position: Position,
  mover: number,
  random: Random,
  sight: Sight,
  budget: number,
): Search<Verdict> {
  const five = position.points.find(
    (point) => threatOf(position.ratings[2 * point + mover]) === MAKES_FIVE,
  );
  if (five) return { point: five, score: WIN };
  const keys = createKeys(random);
  yield;
  const search = new TreeSearch(position, mover, keys, sight);
  search.beginHunt();
  yield* runPass(search, Infinity);
  if (search.score > DECIDED) return { point: search.choice, score: search.score };
  search.nodes = 0;
  return yield* deepen(search, sight, budget);
}

function* deepen(search: TreeSearch, { horizon, style }: Sight, budget: number): Search<Verdict> {
  let score = 0;
  let steadyDepths = 0;
  for (let depth = 1; depth <= horizon; depth++) {
    const lastChoice = search.choice;
    const reach = depth < FIRST_NARROW_DEPTH ? WIN : style.aspiration;
    if (!(yield* runDepth(search, depth, reach, budget))) break;
    score = search.score;
    if (score > DECIDED || search.options < 2) break;
    steadyDepths = search.choice === lastChoice ? steadyDepths + 1 : 0;
    if (style.isThrifty && search.nodes > budget * thriftyShare(steadyDepths)) break;
  }
  return { point: search.choice, score };
}
