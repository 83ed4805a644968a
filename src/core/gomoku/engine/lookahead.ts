import { range } from '../../grid.js';
import type { Random } from '../../random.js';
import type { Search } from '../../search.js';
import { BLACK, EMPTY, type Field, FIELD_LENGTH, WHITE } from '../points.js';
import { foulAt } from '../renju.js';
import { listMoves, LIVELY, pointIn, priorityIn, starAround, takeBest } from './moves.js';
import { createPosition, strongestThreat } from './position.js';
import {
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_PLUS,
  MAKES_FOUR_THREE,
  MAKES_OPEN_FOUR,
  MAKES_TWO_THREES,
  QUIET,
  SUSPECT,
  threatOf,
  THREATS,
} from './ratings.js';

export const NODES_PER_SLICE = 32;
/** The first nodes fill the tables, in code that is not yet compiled, and so take short slices. */
export const COLD_NODES = 512;
/** What the hunt for a win by fours may spend, apart from the budget. */
const HUNT_NODES = 20_000;

/** A win scores this, less the plies that it takes. */
const WIN = 1e6;
const DECIDED = 9e5;
/** Every move tried loses, but not every move was tried. */
const DESPERATE = -2000;
/** What the side to move gains by its own strongest threat, and by the other side's. */
const OWN_THREAT = [120, 120, 150, 200, 70, 140, 150, 90, 0, 0];
const THEIR_THREAT = [0, 0, -20, -10, 80, 20, 40, 40, -70, -150];

/** Past the nominal depth, an open three is still answered down to this depth. */
const LAST_DEFENCE = -2;

/** How far an estimate may be from the result of a search. */
const MARGIN = 60;
const MARGIN_PER_PLY = 100;
/** How many moves are tried, besides two for each ply of depth; the spare ones if all else loses. */
const WIDTH = 4;
const ROOT_WIDTH = 12;
const SPARE_WIDTH = 4;
/** Doubt is the priority that a move lacks beside the most urgent one. It costs depth. */
const DOUBT_PER_PLY = 120;
const MOST_DOUBT = 300;

/* The transposition table: each entry is four numbers, at these offsets. */
const ENTRIES = 1 << 16;
const HASH = 0;
const DEPTH = 1;
const SCORE = 2;
/** The best point, with the kinds of bound that the score is as its priority. */
const MOVE = 3;
const AT_LEAST = 1;
const AT_MOST = 2;

export interface Strength {
  /** About how many nodes are visited. */
  readonly budget: number;
  /** The most plies that are looked ahead. */
  readonly horizon: number;
  /**
   * How far a position may be misjudged, where an open three is worth some 300. One less than a
   * power of two.
   */
  readonly blur: number;
}

/** The bound that a stored score must be, to settle a search within this window. */
function boundNeeded(score: number, alpha: number, beta: number): number {
  if (score >= beta) return AT_LEAST;
  return score <= alpha ? AT_MOST : 0;
}

/**
 * The best point for `mover`, by iterative deepening with a principal variation search. It writes
 * on `field`.
 */
export function* lookAhead(
  field: Field,
  rules: string,
  mover: number,
  random: Random,
  { budget, horizon, blur }: Strength,
): Search<number> {
  const points = range(FIELD_LENGTH).filter((point) => field[point] === EMPTY);
  const { ratings, counts, worths, toggle } = yield* createPosition(field, rules);
  const keys = range(FIELD_LENGTH).map(() => random(2 ** 20) * 2 ** 20 + random(2 ** 20));
  yield;
  const table = new Float64Array(4 * ENTRIES);
  const stars: number[][] = Array(FIELD_LENGTH);
  /** The points played, by ply. */
  const path: number[] = [];
  let nodes = 0;
  let choice = points.find((point) => threatOf(ratings[2 * point + mover]) === MAKES_FIVE) ?? 0;
  if (choice) return choice;
  /** How many moves at the root have not been shown to lose. */
  let options = 0;
  let isHunting = true;

  /** All points, for a move that was made before the root. */
  function pointsInLineWith(point: number | undefined): number[] {
    if (!point) return points;
    stars[point] ??= starAround(point);
    return stars[point];
  }

  function* search(
    side: number,
    ply: number,
    hash: number,
    depth: number,
    alpha: number,
    beta: number,
  ): Search<number> {
    nodes++;
    if (nodes % (nodes < COLD_NODES ? 4 : NODES_PER_SLICE) === 0) yield;
    const other = BLACK + WHITE - side;
    const own = strongestThreat(counts, side);
    const theirs = strongestThreat(counts, other);
    if (ply) {
      if (own >= MAKES_OPEN_FOUR && own >= theirs) return WIN - ply - 2 * (MAKES_FIVE - own);
      const hasFork = own === MAKES_FOUR_THREE || counts[THREATS * side + MAKES_TWO_THREES];
      if (hasFork && theirs < MAKES_FOUR) return WIN - ply - 4;
    }

    // The side to move can use its points first, so they count for a little more.
    const estimate =
      ((9 * worths[side] - 8 * worths[other]) >> 5) +
      OWN_THREAT[own] +
      THEIR_THREAT[theirs] +
      (hash & blur);
    if (ply >= horizon || (isHunting && nodes > HUNT_NODES)) return estimate;
    const mustBlock = theirs === MAKES_FIVE;
    const isCalm = theirs < MAKES_OPEN_FOUR;
    // At a leaf the side may rest on the estimate, or play on with fours.
    const isLeaf = !mustBlock && depth <= (isCalm ? 0 : LAST_DEFENCE);
    const leastFour = isHunting || depth > 0 ? MAKES_FOUR : MAKES_FOUR_PLUS;
    if (isLeaf && (estimate >= beta || own < leastFour)) return estimate;
    if (isCalm && !isLeaf && beta - alpha === 1 && beta > -DECIDED) {
      // Far above the window there is no need to search, and far below it less need.
      const margin = MARGIN + MARGIN_PER_PLY * depth;
      if (estimate - margin >= beta) return estimate;
      if (estimate + margin < alpha && alpha < DECIDED) depth--;
    }

    const entry = 4 * (hash & (ENTRIES - 1));
    let favourite = ply ? 0 : choice;
    if (ply && table[entry + HASH] === hash) {
      const score = table[entry + SCORE];
      const needed = boundNeeded(score, alpha, beta);
      const isDeepEnough = table[entry + DEPTH] >= depth || Math.abs(score) > DECIDED;
      if (isDeepEnough && priorityIn(table[entry + MOVE]) & needed) return score;
      favourite = pointIn(table[entry + MOVE]);
    }

    // The root lists every point, so that it has a move even when all of them lose. Below it, a
    // four must be blocked, and an open three met by a four or on a point that would make it one.
    const isFree = !isLeaf && (isCalm || !ply);
    const forcedAttack = mustBlock ? THREATS : leastFour;
    const forcedDefence = mustBlock ? MAKES_FIVE : MAKES_FOUR;
    // A block is in line with the four, and deep in a leaf a four must follow from the side's last.
    let candidates = points;
    if (mustBlock) candidates = pointsInLineWith(path[ply - 1]);
    else if (isLeaf && !isHunting && depth < -1) candidates = pointsInLineWith(path[ply - 2]);
    const moves = listMoves(
      ratings,
      candidates,
      side,
      isFree ? QUIET : forcedAttack,
      isLeaf ? THREATS : forcedDefence,
      isFree && ply ? LIVELY : 0,
      favourite,
    );
    const worst = moves.length ? ply - WIN : 0;
    let best = isLeaf ? estimate : worst;
    const width = (ply ? WIDTH : ROOT_WIDTH) + 2 * depth;
    const spareWidth = ply ? SPARE_WIDTH : Infinity;
    let tried = 0;
    let topPriority = 0;
    while (moves.length && best < beta) {
      const move = takeBest(moves);
      const point = pointIn(move);
      const threat = threatOf(ratings[2 * point + side]);
      if (threat === SUSPECT && foulAt(field, point)) continue;
      const spare = best > -DECIDED ? 0 : spareWidth;
      if (isFree && tried >= width + spare) {
        best = Math.max(best, DESPERATE);
        break;
      }
      choice ||= point;
      if (point !== favourite) topPriority ||= priorityIn(move);

      const floor = Math.max(alpha, best);
      const child = hash + side * keys[point];
      // A block costs no depth, and a defence against a three only half.
      const cost = isCalm || threat >= MAKES_FOUR ? 1 : 0.5;
      const next = mustBlock ? depth : depth - cost;
      let score = WIN;
      path[ply] = point;
      toggle(point, side);
      // A later move is first tried less deeply, and only for whether it beats the best so far.
      if (tried && !isLeaf) {
        const doubt = isFree ? Math.min(topPriority - priorityIn(move), MOST_DOUBT) : 0;
        const reduction =
          depth > 1 ? (Math.log2(tried + 1) * Math.log2(depth)) / 4 + doubt / DOUBT_PER_PLY : 0;
        score = -(yield* search(other, ply + 1, child, next - reduction, -floor - 1, -floor));
      }
      if (score > floor) score = -(yield* search(other, ply + 1, child, next, -beta, -floor));
      toggle(point, side);

      tried++;
      if (!ply && score > -DECIDED) options++;
      if (score > floor) {
        favourite = point;
        if (!ply) choice = point;
      }
      best = Math.max(best, score);
    }

    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table[entry + HASH] = hash;
    table[entry + DEPTH] = depth;
    table[entry + SCORE] = best;
    table[entry + MOVE] = (bounds << 11) | favourite;
    return best;
  }

  // The first pass only hunts for a win, by any fours, however many it takes.
  if ((yield* search(mover, 0, 0, LAST_DEFENCE, DECIDED, WIN)) > DECIDED) return choice;
  isHunting = false;
  nodes = 0;
  for (let depth = 1; depth <= horizon; depth++) {
    options = 0;
    const pass = search(mover, 0, 0, depth, -WIN, WIN);
    let step = pass.next();
    while (!step.done) {
      if (nodes > budget) return choice;
      yield;
      step = pass.next();
    }
    if (step.value > DECIDED || options < 2) break;
  }
  return choice;
}
