// Looks for moves that the board accepts, though the author has not called them right.
import type { Gomoku } from '../../../core/gomoku/gomoku.js';
import { breaksGoal, nodeOf } from '../../../core/gomoku/problems/judge.js';
import { type Problem, tryAt } from '../../../core/gomoku/problems/problem.js';
import { proverFor } from '../../../core/gomoku/prover/index.js';
import { isSameCell, type TreeNode } from '../../../core/gomoku/tree/index.js';
import { type Cell, cellOf, range } from '../../../core/grid.js';
import type { Search } from '../../../core/search.js';

/**
 * The nodes for each point, at the first turn and at the many later ones. The board spends more, so
 * it accepts whatever is proven on these.
 */
const BUDGETS = { first: 2000, later: 400 };
/** More than a warning lists. */
const MOST_FOUND = 9;

/** A position in which the solver is to move. */
export interface Turn {
  /** Those that lead to it from the problem's start. */
  moves: number[];
  /** The author's moves here. A win that goes on to play one of them only puts it off. */
  answers: Cell[];
}

/** The rest of the win after the solver's move, beginning with the reply. Null if none is found. */
function* restOfWin({ goal }: Problem, game: Gomoku): Search<Cell[] | null> {
  if (game.result) return game.result === 'win' ? [] : null;
  const budget = game.history.length > 1 ? BUDGETS.later : BUDGETS.first;
  return yield* proverFor(goal).longestDefence(game, budget);
}

/**
 * The solver's turns on the right lines, after the first. Those that finish with a five or a
 * straight four are left out, as either end will do.
 * @param tried the game after each of the solver's moves
 */
export function* laterTurns(problem: Problem, tried: Gomoku[]): Search<Map<TreeNode, Turn>> {
  const turns = new Map<TreeNode, Turn>();
  for (const game of tried) {
    const node = nodeOf(problem, game);
    const moves = game.history.slice(0, -1);
    if (!moves.length || !problem.right.has(node)) continue;
    const rest = yield* restOfWin(problem, game);
    if (rest && rest.length <= 2) continue;
    const { answers = [] } = turns.get(node.parent!) ?? {};
    turns.set(node.parent!, { moves, answers: [...answers, node.move!.point!] });
  }
  return turns;
}

export function* otherSolutions(problem: Problem, { moves, answers }: Turn): Search<Cell[]> {
  const { game: start, right, wrong } = problem;
  const playsAnswer = (point: Cell, ply: number): boolean =>
    ply % 2 === 1 && answers.some((answer) => isSameCell(answer, point));
  const found: Cell[] = [];
  for (const index of range(start.columns * start.rows)) {
    const game = tryAt(problem, moves);
    if (!game.play(index)) continue;
    const node = nodeOf(problem, game);
    yield;
    if (right.has(node) || (wrong.has(node) && !game.result) || breaksGoal(problem, game)) continue;
    const rest = yield* restOfWin(problem, game);
    if (rest && !rest.some(playsAnswer)) found.push(cellOf(start, index));
    if (found.length === MOST_FOUND) break;
  }
  return found;
}
