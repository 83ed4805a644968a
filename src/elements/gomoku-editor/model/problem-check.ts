// Tries a game's lines as a reader would, with the board's own judge, and warns its author.
import {
  type GameTree,
  markOf,
  nodesFrom,
  pathTo,
  type TreeNode,
  type Verdict,
  verdictOf,
  viewAt,
} from '../../../core/gomoku/tree/index.js';
import type { Gomoku } from '../../../core/gomoku/gomoku.js';
import { goalOf } from '../../../core/gomoku/problems/goal.js';
import { breaksGoal, nodeOf, verdictOn } from '../../../core/gomoku/problems/judge.js';
import { type Problem, problemOf, tryAt } from '../../../core/gomoku/problems/problem.js';
import { proverFor } from '../../../core/gomoku/prover/index.js';
import { pastNotes } from '../../../core/gomoku/game-source.js';
import type { Cell } from '../../../core/grid.js';
import { Pace, type Search } from '../../../core/search.js';
import { laterTurns, otherSolutions } from './other-solutions.js';

/** A file with more lines than this is a library, and is not tried. */
const MOST_TRIED = 300;
/** Whether a game is a problem is asked at each edit, so only its first nodes are looked at. */
const MOST_GLANCED_AT = 500;

/** Each kind is the key of its message. */
export interface Warning {
  kind:
    | 'startsLate'
    | 'cropsLate'
    | 'noAnswer'
    | 'answerNotAFour'
    | 'answerUnproven'
    | 'wrongMoveWins'
    | 'secondSolution'
    | 'laterSolution'
    | 'tooManyLines';
  node: TreeNode;
  /** The move that it is about, or the moves. */
  points: Cell[];
}

/** A check writes here as it goes. */
export interface ProblemReport {
  problem?: Problem;
  /** What the board makes of each move that a reader can reach. A right reply is the one it plays. */
  verdicts: Map<TreeNode, Verdict>;
  /** The last node of each line that solves the problem. */
  solutions: TreeNode[];
  warnings: Warning[];
  isDone: boolean;
}

export const createReport = (): ProblemReport => ({
  verdicts: new Map(),
  solutions: [],
  warnings: [],
  isDone: false,
});

/** The problem that a board with no attributes but `problem` makes of a game. */
export const posing = (tree: GameTree): Search<Problem> =>
  problemOf(tree, { line: {}, hasComments: false });

export function looksLikeProblem(tree: GameTree): boolean {
  let seen = 0;
  for (const node of nodesFrom(tree.root)) {
    if ((node.setUp && !node.parent) || verdictOf(node)) return true;
    if (++seen === MOST_GLANCED_AT) break;
  }
  return goalOf(tree) !== undefined;
}

/** The step at which the author seems to have meant the problem to start, if it starts later. */
export function earlierStart(start: TreeNode): TreeNode | undefined {
  const before = pathTo(start).slice(0, -1);
  if (start.move || !start.setUp) return undefined;
  const setUp = before.findLast((node) => node.setUp);
  return setUp ?? before.find((node) => markOf(node))?.parent;
}

/** A step that changes the set-up or the crop at the end of a line is often meant for its start. */
function* findSlips({ start }: Problem, warnings: Warning[]): Search<void> {
  if (earlierStart(start)) warnings.push({ kind: 'startsLate', node: start, points: [] });
  if (viewAt(start)) return;
  const pace = new Pace();
  for (const node of nodesFrom(start)) {
    if (node.view?.length) return void warnings.push({ kind: 'cropsLate', node, points: [] });
    if (pace.isDue()) yield;
  }
}

/** Tries each move of the file in each position that a reader can reach. Gives the game after each. */
export function* tryLines(problem: Problem, report: ProblemReport): Search<Gomoku[]> {
  const { verdicts, solutions, warnings } = report;
  const tried: Gomoku[] = [];
  const waiting = [tryAt(problem)];
  for (let before = waiting.pop(); before; before = waiting.pop()) {
    for (const node of pastNotes(nodeOf(problem, before)).children) {
      const game = tryAt(problem, before.history);
      const point = node.move?.point;
      if (!point || !game.place(point) || nodeOf(problem, game) !== node) continue;
      if (tried.length === MOST_TRIED) {
        warnings.push({ kind: 'tooManyLines', node, points: [] });
        return tried;
      }
      tried.push(tryAt(problem, game.history));
      const { verdict, replies } = yield* verdictOn(problem, game);
      verdicts.set(node, verdict === 'wrong' ? 'wrong' : 'right');
      if (verdict === 'wrong') continue;
      for (const reply of replies) game.place(reply);
      const reached = nodeOf(problem, game);
      if (reached.parent!.children.includes(reached)) verdicts.set(reached, 'right');
      if (verdict) solutions.push(reached);
      else waiting.push(game);
    }
    yield;
  }
  return tried;
}

/** Warns where the author and the prover disagree about a move. */
function* proveMoves(problem: Problem, tried: Gomoku[], warnings: Warning[]): Search<void> {
  const doubted = new Set<TreeNode>();
  for (const game of tried) {
    const node = nodeOf(problem, game);
    const warn = (kind: Warning['kind']): void => {
      warnings.push({ kind, node, points: [node.move!.point!] });
    };
    const isRight = problem.right.has(node);
    if (game.result === 'win' || pathTo(node).some((step) => doubted.has(step))) continue;
    if (breaksGoal(problem, game)) {
      if (isRight) warn('answerNotAFour');
    } else if (isRight || problem.wrong.has(node)) {
      const wins = Boolean(yield* proverFor(problem.goal).longestDefence(game));
      if (isRight && !wins) doubted.add(node);
      if (wins !== isRight) warn(wins ? 'wrongMoveWins' : 'answerUnproven');
    }
  }
}

function* findSecondSolution(problem: Problem, warnings: Warning[]): Search<void> {
  const { start: node, game, goal, isBare } = problem;
  if (isBare && !(yield* proverFor(goal).forcedWin(game))) {
    return void warnings.push({ kind: 'noAnswer', node, points: [] });
  }
  const points = yield* otherSolutions(problem, { moves: [], answers: [] });
  // Without an answer in the file, one of them is the answer.
  if (points.length > (isBare ? 1 : 0)) warnings.push({ kind: 'secondSolution', node, points });
}

function* findLaterSolutions(problem: Problem, tried: Gomoku[], warnings: Warning[]): Search<void> {
  for (const [node, turn] of yield* laterTurns(problem, tried)) {
    const points = yield* otherSolutions(problem, turn);
    if (points.length) warnings.push({ kind: 'laterSolution', node, points });
  }
}

export function* checkProblem(tree: GameTree, report = createReport()): Search<ProblemReport> {
  const problem = yield* posing(tree);
  report.problem = problem;
  yield* findSlips(problem, report.warnings);
  const tried = yield* tryLines(problem, report);
  yield* proveMoves(problem, tried, report.warnings);
  yield* findSecondSolution(problem, report.warnings);
  yield* findLaterSolutions(problem, tried, report.warnings);
  report.isDone = true;
  return report;
}
