// One problem: where it begins, and which of its lines are right.
import { type Search, visitEach } from '../../search.js';
import { goOnFrom, playableAt } from '../game-source.js';
import { Gomoku, otherColor } from '../gomoku.js';
import type { Goal } from '../prover/index.js';
import {
  type Answers,
  answersOf,
  endOf,
  type GameTree,
  lineFrom,
  type LineOptions,
  nodeAtMove,
  type TreeNode,
  verdictOf,
} from '../tree/index.js';
import { goalOf } from './goal.js';

export interface Problem extends Answers {
  tree: GameTree;
  start: TreeNode;
  /** The position to solve, with the computer on the other side. It is never played on. */
  game: Gomoku;
  goal: Goal;
  /** Whether the file gives no answer, so that the prover alone judges. */
  isBare: boolean;
  /** Whether any problem of its set has a comment, so that the board is as tall for each. */
  hasComments: boolean;
}

export interface ProblemOptions extends Pick<Problem, 'hasComments'> {
  line: LineOptions;
  /** The move that it starts from, if the author names one. */
  showMove?: number;
  /** For a problem whose file names none. */
  goal?: Goal;
}

const asksForMove = ({ children }: TreeNode): boolean =>
  children.length > 1 || children.some((child) => child.move && verdictOf(child));

/** At the last set-up; or else where the file first branches or judges a move; or else at its end. */
export function* startOf({ root }: GameTree): Search<TreeNode> {
  let lastSetUp: TreeNode | undefined;
  let firstQuestion: TreeNode | undefined;
  yield* visitEach(lineFrom(root), (node) => {
    if (node.setUp?.length) lastSetUp = node;
    if (asksForMove(node)) firstQuestion ??= node;
  });
  return lastSetUp ?? firstQuestion ?? endOf(root);
}

export function* problemOf(
  tree: GameTree,
  { line, showMove, hasComments, goal = 'win' }: ProblemOptions,
): Search<Problem> {
  const start = showMove === undefined ? yield* startOf(tree) : nodeAtMove(tree, showMove);
  const { game: given } = playableAt(tree, start, line);
  const game = goOnFrom(given, otherColor(given.turn));
  const answers = yield* answersOf(tree, start, given.turn);
  const isBare = ![...answers.right].some(({ move }) => move?.point);
  return { tree, start, game, ...answers, goal: goalOf(tree) ?? goal, isBare, hasComments };
}

/** A game of this problem in which these moves have been made. */
export function tryAt({ game }: Problem, moves: readonly number[] = [], seed = game.seed): Gomoku {
  const copy = new Gomoku(game.settings, seed);
  for (const move of moves) copy.play(move);
  return copy;
}

export function isTryAt(problem: Problem, game: Gomoku): boolean {
  const given = ({ settings }: Gomoku): string => {
    const { size, rules, first, black, white, opening, opponent } = settings;
    return [size, rules, first, black, white, opening, opponent].join();
  };
  return given(problem.game) === given(game);
}
