import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { MAKES_FIVE } from '../engine/ratings.js';
import { type Gomoku, sideOf } from '../gomoku.js';
import { BLACK, cellOfPoint, pointOf, WHITE } from '../points.js';
import { Board } from './board.js';
import type { Goal } from './proof.js';
import { proveShortest } from './shortest.js';

/** The nodes that a search for a win may visit. */
export const WIN_BUDGET = 500_000;
/** Judging a move gets more, so that a win that was found is not lost on the way to the five. */
const JUDGE_BUDGET = 2 * WIN_BUDGET;
/** The nodes spent on making a proven win shorter. */
const POLISH = 8000;

/** Each answer is both sides' moves, up to the five. Null means that no proof was found. */
export interface Prover {
  /** A win for the side to move, against the longest defence. */
  forcedWin(game: Gomoku, budget?: number): Search<Cell[] | null>;
  /** The win that begins with this move, which is not yet played. Null too if it is illegal. */
  winAfter(game: Gomoku, move: Cell, budget?: number): Search<Cell[] | null>;
  /** The line in which the side to move, if it is lost, holds out longest. */
  longestDefence(game: Gomoku, budget?: number): Search<Cell[] | null>;
}

const boardOf = (game: Gomoku): Search<Board> =>
  Board.create(game.field.slice(), game.settings.rules);

/** The prover that counts only wins of this kind. */
export const proverFor = (goal: Goal): Prover => ({
  *forcedWin(game, budget = WIN_BUDGET) {
    if (game.result) return null;
    const mover = sideOf(game.turn);
    const board = yield* boardOf(game);
    const line = yield* proveShortest(board, { attacker: mover, mover, budget, goal }, POLISH);
    return line?.map(cellOfPoint) ?? null;
  },

  *winAfter(game, move, budget = JUDGE_BUDGET) {
    if (game.refusal(move)) return null;
    const attacker = sideOf(game.turn);
    const point = pointOf(move);
    const board = yield* boardOf(game);
    if (board.threatAt(point, attacker) === MAKES_FIVE) return [cellOfPoint(point)];
    board.put(point, attacker);
    const mover = BLACK + WHITE - attacker;
    const line = yield* proveShortest(board, { attacker, mover, budget, goal }, POLISH);
    return line ? [point, ...line].map(cellOfPoint) : null;
  },

  *longestDefence(game, budget = JUDGE_BUDGET) {
    if (game.result) return null;
    const mover = sideOf(game.turn);
    const board = yield* boardOf(game);
    const attacker = BLACK + WHITE - mover;
    const line = yield* proveShortest(board, { attacker, mover, budget, goal }, POLISH);
    return line?.map(cellOfPoint) ?? null;
  },
});

export const { forcedWin, winAfter, longestDefence } = proverFor('win');
