import type { Random } from '../../random.js';
import type { Search } from '../../search.js';
import { FIELD_LENGTH } from '../points.js';
import { DECIDED } from './evaluation.js';
import type { Position } from './position.js';
import { MAKES_FIVE, threatOf } from './ratings.js';
import { type Sight, TreeSearch } from './tree-search.js';

export const NODES_PER_SLICE = 32;

/** Runs the pass that was begun, until `nodes` is past `budget`. Returns whether it came to its end. */
function* runPass(search: TreeSearch, budget: number): Search<boolean> {
  for (;;) {
    // A slice ends just before each node whose number is a multiple of its length.
    const sliceEnd = search.nodes + NODES_PER_SLICE - ((search.nodes + 1) % NODES_PER_SLICE);
    if (search.advance(sliceEnd)) return true;
    if (search.nodes >= budget) return false;
    yield;
  }
}

/** The best point for `mover`, by ever deeper passes. The position is of no use afterwards. */
export function* lookAhead(
  position: Position,
  mover: number,
  random: Random,
  sight: Sight,
  budget: number,
): Search<number> {
  const five = position.points.find(
    (point) => threatOf(position.ratings[2 * point + mover]) === MAKES_FIVE,
  );
  if (five) return five;
  const keys = new Float64Array(FIELD_LENGTH).map(
    () => random(2 ** 20) * 2 ** 20 + random(2 ** 20),
  );
  yield;
  const search = new TreeSearch(position, mover, keys, sight);
  search.beginHunt();
  yield* runPass(search, Infinity);
  if (search.score > DECIDED) return search.choice;
  search.nodes = 0;
  for (let depth = 1; depth <= sight.horizon; depth++) {
    search.begin(depth);
    const isOver = yield* runPass(search, budget);
    if (!isOver || search.score > DECIDED || search.options < 2) break;
  }
  return search.choice;
}
