import { range } from '../../grid.js';
import type { Random } from '../../random.js';
import type { Search } from '../../search.js';
import { BLACK, EMPTY, type Field, FIELD_LENGTH, WHITE } from '../points.js';
import { foulAt } from '../renju.js';
import { createPosition } from './position.js';
import {
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_PLUS,
  MAKES_OPEN_FOUR,
  SUSPECT,
  threatOf,
  THREATS,
  urgencyOf,
} from './ratings.js';

const WIN = 30000;
const DECIDED = 20000;

export function* lookAhead(
  field: Field,
  rules: string,
  mover: number,
  random: Random,
  budget: number,
  maxDepth: number,
): Search<number> {
  const [ratings, counts, worths, toggle] = createPosition(field, rules);
  const points = range(FIELD_LENGTH).filter((point) => field[point] === EMPTY);
  for (let point = 0; point < FIELD_LENGTH; point++) {
    const stone = field[point];
    field[point] = EMPTY;
    toggle(point, stone);
    if (point % 8 === 0) yield;
  }
  let nodes = 0;
  let choice = 0;

  function* search(
    side: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): Search<number> {
    if (++nodes % 64 === 0) yield;
    const other = BLACK + WHITE - side;
    const mustBlock = counts[THREATS * other + MAKES_FIVE];
    if (ply && counts[THREATS * side + MAKES_FIVE]) return WIN - ply;
    if (ply && !mustBlock && counts[THREATS * side + MAKES_OPEN_FOUR]) return WIN - ply - 2;
    let best = -WIN;
    if (depth <= 0 && !mustBlock) {
      best = 2 * worths[side] - worths[other];
      if (best >= beta || depth < -6) return best;
    }
    const moves = [];
    for (const point of points) {
      const own = ratings[2 * point + side];
      const theirs = ratings[2 * point + other];
      if (!own) continue;
      if (threatOf(own) === MAKES_FIVE) return ((choice = point), WIN);
      if (
        !ply ||
        (mustBlock
          ? threatOf(theirs) === MAKES_FIVE
          : depth <= 0
            ? threatOf(own) >= MAKES_FOUR_PLUS
            : !counts[THREATS * other + MAKES_OPEN_FOUR] ||
              Math.max(threatOf(own), threatOf(theirs)) >= MAKES_FOUR)
      )
        moves.push(
          ((urgencyOf(own) + urgencyOf(theirs) + (ply ? 0 : point === choice ? 9999 : random(4))) <<
            11) |
            point,
        );
    }
    for (const move of moves.sort((a, b) => b - a).slice(0, ply ? 8 : 999)) {
      const point = move & 2047;
      if (threatOf(ratings[2 * point + side]) === SUSPECT && foulAt(field, point)) continue;
      choice ||= point;
      toggle(point, side);
      const score = -(yield* search(
        other,
        mustBlock ? depth : depth - 1,
        ply + 1,
        -beta,
        -Math.max(alpha, best),
      ));
      toggle(point, side);
      if (score > best) {
        best = score;
        if (!ply) choice = point;
        if (best >= beta) break;
      }
    }
    return best;
  }

  for (let depth = 1; depth <= maxDepth; depth++) {
    const iteration = search(mover, depth, 0, -WIN, WIN);
    let step;
    while (!(step = iteration.next()).done) {
      if (nodes > budget) return choice;
      yield;
    }
    if (Math.abs(step.value) > DECIDED) break;
  }
  return choice;
}
