// Judges a reader's moves: by the author's tree as far as that goes, and then by the prover.
import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { chooseMove } from '../engine/opponent.js';
import { followStones } from '../game-source.js';
import { type Gomoku, playedStones } from '../gomoku.js';
import { forcedWin, longestDefence } from '../prover/index.js';
import { endOf, pathTo, type TreeNode, type Verdict, verdictOf } from '../tree/index.js';
import { type Problem, tryAt } from './problem.js';

export interface Judgement {
  /** Absent while the try goes on. `right` holds once the replies have been played. */
  verdict?: Verdict;
  /** The other side's answer; after a wrong move, the author's whole refutation. */
  replies: Cell[];
}

const nodeOf = ({ start }: Problem, game: Gomoku): TreeNode =>
  followStones(start, playedStones(game));

/** The author's moves from here on, for as long as the rules allow them. */
function authorsLine(problem: Problem, game: Gomoku, accepts: (node: TreeNode) => boolean): Cell[] {
  const trial = tryAt(problem, game.history);
  const line: Cell[] = [];
  let node = nodeOf(problem, game).children.find(accepts);
  for (; node; node = node.children.find(accepts)) {
    const { move } = node;
    if (!move) continue;
    if (!move.point || move.color !== trial.turn || !trial.place(move.point)) break;
    line.push(move.point);
  }
  return line;
}

const rightLine = (problem: Problem, game: Gomoku): Cell[] =>
  authorsLine(problem, game, (node) => problem.right.has(node));

function isMarkedWrong(node: TreeNode): boolean {
  const line = pathTo(endOf(node));
  return line.slice(line.indexOf(node)).some((step) => verdictOf(step) === 'wrong');
}

/** Judges the move that the reader has just made in `game`, whose earlier moves were right. */
export function* judgeMove(problem: Problem, game: Gomoku): Search<Judgement> {
  if (game.result === 'win') return { verdict: 'right', replies: [] };
  const node = nodeOf(problem, game);
  if (problem.right.has(node)) {
    const line = rightLine(problem, game);
    return { verdict: line.length < 2 ? 'right' : undefined, replies: line.slice(0, 1) };
  }
  const authors = authorsLine(problem, game, () => true);
  if (game.result || isMarkedWrong(node)) return { verdict: 'wrong', replies: authors };
  const proof = yield* longestDefence(game);
  if (proof) return { replies: [authors[0] ?? proof[0]] };
  return { verdict: 'wrong', replies: authors };
}

/** The reader's best move: the author's, or else the prover's, or else the computer's. */
export function* hintFor(problem: Problem, game: Gomoku): Search<Cell | null> {
  const line = yield* solutionOf(problem, game);
  return line?.[0] ?? (yield* chooseMove(game, game.settings.level)) ?? null;
}

/** Both sides' moves to the end of a right line. Null if the file has none, and none is proven. */
export function* solutionOf(problem: Problem, game = problem.game): Search<Cell[] | null> {
  const line = rightLine(problem, game);
  return line.length ? line : yield* forcedWin(game);
}
