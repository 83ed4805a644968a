import type { Cell } from '../../grid.js';
import { createRandom } from '../../random.js';
import type { Search } from '../../search.js';
import { chanceOfScore } from '../engine/chance.js';
import { DECIDED, WIN } from '../engine/evaluation.js';
import { createKeys, runDepth } from '../engine/lookahead.js';
import { Position } from '../engine/position.js';
import { MAKES_FIVE, threatOf } from '../engine/ratings.js';
import { TUNED } from '../engine/styles.js';
import { TreeSearch } from '../engine/tree-search.js';
import { goOnFrom } from '../game-source.js';
import { type Gomoku, sideOf } from '../gomoku.js';
import { cellOfPoint, pointOf } from '../points.js';
import { forcedWin, longestDefence } from '../prover/index.js';

const MOST_MOVES = 3;
const MOST_DEPTH = 60;
/** How far from the last score the next is first looked for. Rivals differ more than passes do. */
const REACH = 100;
/** What the prover may spend on the last moves of a line that the search sees as won. */
const ENDING_NODES = 2000;

export interface RatedMove extends Cell {
  /** The mover's, from 0 to 1. A draw counts half. */
  chance: number;
  /** Both sides' best moves, beginning with this one. */
  line: Cell[];
}

/** The best moves of a position, the best first, and how many plies deep they were searched. */
export interface Appraisal {
  moves: RatedMove[];
  depth: number;
}

interface Variation {
  score: number;
  line: readonly number[];
}

/** The search stops at a win that is plain to it. A reader wants to see the five. */
function* rated(game: Gomoku, { score, line: points }: Variation): Search<RatedMove> {
  // Under Swap2 this copy takes stones while a choice is open.
  const trial = goOnFrom(game, undefined);
  const line = points.map(cellOfPoint).filter((cell) => trial.place(cell));
  if (Math.abs(score) > DECIDED) {
    const isWinnersTurn = score > 0 === (trial.turn === game.turn);
    line.push(
      ...((yield* (isWinnersTurn ? forcedWin : longestDefence)(trial, ENDING_NODES)) ?? []),
    );
  }
  return { ...line[0], chance: chanceOfScore(score), line };
}

/** A score that the search remembers cuts its line short. The last pass may know how it goes on. */
function continued({ score, line }: Variation, last: Variation[]): Variation {
  const known = last.find((earlier) => line.every((point, ply) => point === earlier.line[ply]));
  return { score, line: known && Math.abs(score) < DECIDED ? known.line : line };
}

/** One depth: the best move, then the best of the rest, and so on. Nothing if the nodes run out. */
function* searchDepth(
  search: TreeSearch,
  depth: number,
  { last, barred, nodes }: { last: Variation[]; barred: number[]; nodes: number },
): Search<Variation[] | undefined> {
  const found: Variation[] = [];
  while (found.length < MOST_MOVES) {
    search.bar(
      [...barred, ...found.map(({ line }) => line[0])],
      last.map(({ line }) => line[0]),
    );
    if (!(yield* runDepth(search, depth, last.length ? REACH : WIN, nodes))) return undefined;
    // A desperate score can fall in a narrow window with no move behind it.
    if (!search.line.length && !(yield* runDepth(search, depth, WIN, nodes))) return undefined;
    const { score, line } = search;
    // A move that loses is no advice, unless all do.
    if (!line.length || (score < -DECIDED && found.length)) break;
    found.push(continued({ score, line }, last));
  }
  return found.sort((a, b) => b.score - a.score);
}

/**
 * Up to three best moves, by ever deeper passes on about `nodes` nodes. `onDepth` hears of each
 * pass. It depends on the stones and rules alone.
 */
export function* bestMoves(
  game: Gomoku,
  nodes: number,
  onDepth?: (appraisal: Appraisal) => void,
): Search<Appraisal> {
  let appraisal: Appraisal = { moves: [], depth: 0 };
  if (game.result) return appraisal;
  const start = goOnFrom(game, undefined);
  const mover = sideOf(start.turn);
  const position = yield* Position.create(
    start.field.slice(),
    start.settings.rules,
    TUNED.corrections,
  );
  const fives = position.points
    .filter((point) => threatOf(position.ratings[2 * point + mover]) === MAKES_FIVE)
    .slice(0, MOST_MOVES)
    .map(cellOfPoint);
  if (fives.length) {
    return { moves: fives.map((cell) => ({ ...cell, chance: 1, line: [cell] })), depth: 1 };
  }
  // The search cannot tell the points of an empty board apart.
  const centre = pointOf({ x: start.columns >> 1, y: start.rows >> 1 });
  const barred = start.stones.length ? [] : position.points.filter((point) => point !== centre);
  const tableSize = 2 ** Math.ceil(Math.log2(nodes / 8));
  const sight = { horizon: 99, blur: 0, tableSize, style: TUNED };
  const search = new TreeSearch(position, mover, createKeys(createRandom('')), sight);
  let last: Variation[] = [];
  for (let depth = 1; depth <= MOST_DEPTH; depth++) {
    const found: Variation[] | undefined = yield* searchDepth(search, depth, {
      last,
      barred,
      nodes,
    });
    if (!found) break;
    last = found;
    const moves = [];
    for (const variation of found) moves.push(yield* rated(start, variation));
    appraisal = { moves, depth };
    onDepth?.(appraisal);
    if (found.every(({ score }) => Math.abs(score) > DECIDED)) break;
  }
  return appraisal;
}
