import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { type Gomoku, sideOf } from '../gomoku.js';
import { BLACK, cellOfPoint, pointOf, WHITE } from '../points.js';
import { MAKES_FIVE } from '../engine/ratings.js';
import { Board } from './board.js';
import { proveShortest } from './proof.js';

/** The nodes that a search for a win may visit. */
export const WIN_BUDGET = 200_000;
/** Judging a move gets more, so that a win that was found is not lost on the way to the five. */
const JUDGE_BUDGET = 2 * WIN_BUDGET;
/** The nodes spent on making a proven win shorter. */
const POLISH = 10_000;

const boardOf = (game: Gomoku): Search<Board> =>
  Board.create(game.field.slice(), game.settings.rules);

/**
 * A proven win for the side to move: both sides' moves, from its own to its five, against the
 * longest defence. Null if none is found, which does not prove that there is none.
 */
export function* forcedWin(game: Gomoku, budget = WIN_BUDGET): Search<Cell[] | null> {
  if (game.result) return null;
  const mover = sideOf(game.turn);
  const board = yield* boardOf(game);
  const line = yield* proveShortest(board, { attacker: mover, mover, budget }, POLISH);
  return line?.map(cellOfPoint) ?? null;
}

/**
 * Judges a move that the side to move has not yet played. If it is proven to win, the line: that
 * move, the defence that lasts longest, and so on to the five. Null otherwise, or if it is illegal.
 */
export function* winAfter(game: Gomoku, move: Cell, budget = JUDGE_BUDGET): Search<Cell[] | null> {
  if (game.refusal(move)) return null;
  const attacker = sideOf(game.turn);
  const point = pointOf(move);
  const board = yield* boardOf(game);
  if (board.threatAt(point, attacker) === MAKES_FIVE) return [cellOfPoint(point)];
  board.put(point, attacker);
  const mover = BLACK + WHITE - attacker;
  const line = yield* proveShortest(board, { attacker, mover, budget }, POLISH);
  return line ? [point, ...line].map(cellOfPoint) : null;
}

/**
 * If the side to move is proven to lose, the line that begins with the defence that lasts longest
 * and ends with the other side's five. Null if no such proof is found.
 */
export function* longestDefence(game: Gomoku, budget = JUDGE_BUDGET): Search<Cell[] | null> {
  if (game.result) return null;
  const mover = sideOf(game.turn);
  const board = yield* boardOf(game);
  const attacker = BLACK + WHITE - mover;
  const line = yield* proveShortest(board, { attacker, mover, budget }, POLISH);
  return line?.map(cellOfPoint) ?? null;
}
