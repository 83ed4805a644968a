// Judges a reader's moves: by the author's tree as far as that goes, and then by the prover.
import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { chooseMove } from '../engine/opponent.js';
import { followStones, pastNotes } from '../game-source.js';
import { type Gomoku, playedStones } from '../gomoku.js';
import { forcedWin, proverFor } from '../prover/index.js';
import { isSameCell, type TreeNode, type Verdict } from '../tree/index.js';
import { endsWithFour } from './goal.js';
import { type Problem, tryAt } from './problem.js';

/** The nodes spent on finding how a wrong move loses. Most only let the win slip, and a reader waits. */
const REFUTATION_BUDGET = 5000;
/** The computer's level that picks a defence. It is fixed, so that `verify` finds the same reply. */
const DEFENDERS_LEVEL = 4;

export interface Judgement {
  /** Absent while the try goes on. `right` holds once the replies have been played. */
  verdict?: Verdict;
  /** The other side's answer; after a wrong move, its refutation, where there is one. */
  replies: Cell[];
}

/** Where a try is in the file. Past the file's moves, it is a node that the tree does not hold. */
export const nodeOf = ({ start }: Problem, game: Gomoku): TreeNode =>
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

export const rightLine = (problem: Problem, game: Gomoku): Cell[] =>
  authorsLine(problem, game, (node) => problem.right.has(node));

/** The author's line; or the start of the other side's proven win; or else a defence that leaves no win. */
function* refutation(problem: Problem, game: Gomoku): Search<Cell[]> {
  const authors = authorsLine(problem, game, () => true);
  if (authors.length || game.result) return authors;
  const win = yield* forcedWin(game, REFUTATION_BUDGET);
  if (win) return win.slice(0, 1);
  const defence = yield* chooseMove(game, DEFENDERS_LEVEL);
  return defence && (yield* stopsEveryWin(problem, game, defence)) ? [defence] : [];
}

/** Whether no win is found for the solver after this reply. */
function* stopsEveryWin(problem: Problem, game: Gomoku, reply: Cell): Search<boolean> {
  const after = tryAt(problem, game.history);
  after.place(reply);
  return !(yield* proverFor(problem.goal).forcedWin(after, REFUTATION_BUDGET));
}

export const breaksGoal = ({ goal }: Problem, game: Gomoku): boolean =>
  goal === 'fours' && game.result !== 'win' && !endsWithFour(game);

/** The judgement without a refutation, which takes a search of its own. */
export function* verdictOn(problem: Problem, game: Gomoku): Search<Judgement> {
  if (game.result === 'win') return { verdict: 'right', replies: [] };
  const wrong: Judgement = { verdict: 'wrong', replies: [] };
  if (breaksGoal(problem, game)) return wrong;
  const node = nodeOf(problem, game);
  if (problem.right.has(node)) {
    const line = rightLine(problem, game);
    return { verdict: line.length < 2 ? 'right' : undefined, replies: line.slice(0, 1) };
  }
  if (game.result || problem.wrong.has(node)) return wrong;
  const proof = yield* proverFor(problem.goal).longestDefence(game);
  if (!proof) return wrong;
  return { replies: [authorsLine(problem, game, () => true)[0] ?? proof[0]] };
}

/** Judges the move that the reader has just made in `game`, whose earlier moves were right. */
export function* judgeMove(problem: Problem, game: Gomoku): Search<Judgement> {
  const judgement = yield* verdictOn(problem, game);
  if (judgement.verdict !== 'wrong') return judgement;
  return { ...judgement, replies: yield* refutation(problem, game) };
}

/** The file's next moves that renju forbids, which are never played. */
export function foulsAfter(problem: Problem, game: Gomoku): TreeNode[] {
  const { children } = pastNotes(nodeOf(problem, game));
  const forbidden = children.length ? game.forbidden : [];
  return children.filter(
    ({ move }) =>
      move?.color === game.turn && forbidden.some((point) => isSameCell(point, move.point)),
  );
}

/** The reader's best move: the author's, or else the prover's, or else the computer's. */
export function* hintFor(problem: Problem, game: Gomoku): Search<Cell | null> {
  const line = yield* solutionOf(problem, game);
  return line?.[0] ?? (yield* chooseMove(game, game.settings.level)) ?? null;
}

/** Both sides' moves to the end of a right line. Null if the file has none, and none is proven. */
export function* solutionOf(problem: Problem, game = problem.game): Search<Cell[] | null> {
  const line = rightLine(problem, game);
  return line.length ? line : yield* proverFor(problem.goal).forcedWin(game);
}
