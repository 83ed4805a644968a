import { describe, expect, it } from 'vitest';
import { readGames } from '../../src/core/gomoku/formats/index.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { cellNamed, nameOf } from '../../src/core/gomoku/points.js';
import { hintFor, judgeMove, solutionOf } from '../../src/core/gomoku/problems/judge.js';
import { ProblemSet } from '../../src/core/gomoku/problems/problem-set.js';
import { tryAt } from '../../src/core/gomoku/problems/problem.js';
import {
  endTry,
  mergeProgress,
  newRun,
  nextOpen,
  readProgress,
} from '../../src/core/gomoku/problems/progress.js';
import { reviewedGame } from '../../src/core/gomoku/problems/review-tree.js';
import { sourceOfTry } from '../../src/core/gomoku/problems/try-source.js';
import { watched } from '../../src/core/gomoku/problems/watched.js';
import { reviewGame } from '../../src/core/gomoku/prover/index.js';
import { endOf, nodesFrom } from '../../src/core/gomoku/tree/index.js';
import { finish } from '../../src/core/search.js';
import { throwError } from '../../src/core/settings.js';
import { BOARD } from '../support/game-trees.js';

/** Black has g8 h8 i8, and wins with f8 or j8. */
const sgf = (lines = '') => `(;GM[4]SZ[15]AB[gh][hh][ih]AW[aa][ca][oo]PL[B]C[Task]${lines})`;
const AUTHORED = sgf(
  '(;B[jh]C[Good];W[kh]C[Forced];B[fh]C[RIGHT])(;B[kh]BM[1]C[Gap];W[jh]C[Filled])',
);

function makingSet(position: string, options = {}) {
  const request = {
    options: { position, ...options },
    seed: '',
    isDiagram: false,
    report: throwError,
  };
  return ProblemSet.of(readGames(position, BOARD), request);
}
const setOf = (position: string, options = {}) => finish(makingSet(position, options));
const names = (cells) => cells.map((cell) => nameOf(BOARD, cell)).join(' ');
function played(problem, moves: string) {
  const game = tryAt(problem);
  for (const name of moves.split(' ')) expect(game.place(cellNamed(BOARD, name))).toBe(true);
  return game;
}
function judged(text: string, moves: string) {
  const problem = setOf(text).at(0);
  const { verdict, replies } = finish(judgeMove(problem, played(problem, moves)));
  return { verdict, replies: names(replies) };
}

describe('the judge', () => {
  const A_BLOCK = expect.stringMatching(/^[fj]8$/);

  it.each([
    ['answers a right move as the author does', AUTHORED, 'j8', undefined, 'k8'],
    ['ends a right line', AUTHORED, 'j8 k8 f8', 'right', ''],
    ['refutes a wrong move as the author does', AUTHORED, 'k8', 'wrong', 'j8'],
    ['refutes a move that the file lacks', AUTHORED, 'b2', 'wrong', A_BLOCK],
    ['refutes a slip after a right move', AUTHORED, 'j8 k8 b2', 'wrong', 'f8'],
    ['stops where the answer does', sgf(';B[jh]'), 'j8', 'right', ''],
    ['plays the last reply of an answer', sgf(';B[jh];W[kh]'), 'j8', 'right', 'k8'],
    ['holds to a wrong mark on a winning move', sgf('(;B[jh])(;B[fh]BM[1])'), 'f8', 'wrong', ''],
    ['proves an unmarked variation', sgf('(;B[jh])(;B[fh];W[eh])'), 'f8', undefined, 'e8'],
    ['refutes a move in a bare position', sgf(), 'b2', 'wrong', A_BLOCK],
  ])('%s', (_, text, moves, verdict, replies) => {
    expect(judged(text, moves)).toEqual({ verdict, replies });
  });

  it.each([AUTHORED, sgf()])('defends against a proven move that the file lacks', (text) => {
    const { verdict, replies } = judged(text, 'f8');
    expect(verdict).toBeUndefined();
    expect(['e8', 'j8']).toContain(replies);
  });

  it('hints and solves by the author, or else by the prover', () => {
    const problem = setOf(AUTHORED).at(0);
    expect(names(finish(solutionOf(problem)))).toBe('j8 k8 f8');
    expect(names([finish(hintFor(problem, played(problem, 'j8 k8')))])).toBe('f8');
    expect(played(problem, names(finish(solutionOf(setOf(sgf()).at(0))))).winner).toBe('black');
    expect(finish(solutionOf(setOf('h8 i9').at(0)))).toBeNull();
  });
});

describe('a set', () => {
  it('starts a list of moves at its end, at its first fork, or at show-move', () => {
    expect(setOf('h8 i9 h9').at(0).game).toMatchObject({
      moves: 3,
      settings: { opponent: 'black' },
    });
    expect(setOf('(;B[hh];W[ig](;B[aa])(;B[bb]))').at(0).game.moves).toBe(2);
    expect(setOf('h8 i9 h9', { 'show-move': 1 }).at(0)).toMatchObject({ isBare: false });
  });

  it('has each game of the file, or the one that is named', () => {
    expect(setOf(AUTHORED + sgf()).count).toBe(2);
    expect(setOf(AUTHORED + sgf(), { game: 2 }).at(0).isBare).toBe(true);
  });

  it('has another version when a later answer changes, but not when a comment does', () => {
    const { version } = setOf(sgf() + AUTHORED);
    expect(setOf(sgf() + AUTHORED.replace('Good', 'Fine')).version).toBe(version);
    expect(setOf(sgf() + AUTHORED.replace('B[jh]', 'B[bb]')).version).not.toBe(version);
  });

  it('has the version that stored progress knows it by, whichever problem of many changes', () => {
    const many = AUTHORED.repeat(1000);
    expect([setOf(AUTHORED).version, setOf(many).version]).toEqual(['f5dqz0gzr6', 'f5wj7xsq689']);
    expect(setOf(many.replace('B[jh]', 'B[bb]')).version).not.toBe(setOf(many).version);
  });

  it.each([
    ['many problems', AUTHORED.repeat(5000)],
    ['a long answer', sgf(';B[]TE[1]'.repeat(30_000))],
    ['many variations', sgf('(;B[jh])'.repeat(30_000))],
  ])('pauses while it is made from %s', (_, text) => {
    expect([...makingSet(text)].length).toBeGreaterThan(20);
  });

  it('gathers the notes of a position in their order, however many nodes they take', () => {
    const problem = setOf(`(;C[First]${';X[]'.repeat(200_000)};AB[hh]TR[hh];C[Last])`).at(0);
    const { root } = sourceOfTry(problem, tryAt(problem), 0).tree;
    expect(root).toMatchObject({ comment: 'First\nLast', marks: [{ kind: 'triangle' }] });
  });

  it('keeps a box for comments in every problem, if one has any', () => {
    const plain = '(;SZ[15]AB[hh])';
    expect(setOf(plain + AUTHORED).at(0).hasComments).toBe(true);
    expect(setOf(plain + AUTHORED, { game: 1 }).at(0).hasComments).toBe(false);
  });

  it('shows the comments of a try, and nothing of the moves to come', () => {
    const problem = setOf(AUTHORED).at(0);
    expect(sourceOfTry(problem, tryAt(problem), 0).tree.root.comment).toBe('Task');
    const { root } = sourceOfTry(problem, played(problem, 'j8 k8'), 1).tree;
    expect(endOf(root).comment).toBe('Good\nForced');
    expect([...nodesFrom(root)]).toHaveLength(3);
  });
});

describe('progress', () => {
  it('never counts a problem whose solution was seen first', () => {
    expect(endTry(endTry(newRun(), 'shown'), 'right').solved).toEqual([]);
    expect(endTry(endTry(newRun(), 'right'), 'shown').solved).toEqual([0]);
  });

  it('goes round to the next open problem', () => {
    expect(nextOpen({ ...newRun(), solved: [0], current: 2 }, 3)).toBe(1);
    expect(nextOpen({ ...newRun(), solved: [0], shown: [1], current: 2 }, 3)).toBeUndefined();
  });

  it('adds up across tabs, until one starts over', () => {
    const own = { ...newRun(), solved: [0, 2] };
    const stored = { ...newRun(), solved: [1], shown: [2] };
    expect(mergeProgress(own, stored)).toMatchObject({ solved: [1, 0], shown: [2] });
    expect(mergeProgress(own, newRun(1))).toEqual(newRun(1));
    expect(mergeProgress(newRun(1), stored)).toEqual(newRun(1));
  });

  it('reads a damaged value as no more than it holds', () => {
    const stored = { solved: [0, 0, 7, '1'], shown: 3, current: 9, ending: 'x' };
    expect(readProgress(stored, 2)).toEqual({ ...newRun(), solved: [0] });
  });
});

describe('a review', () => {
  const game = new Gomoku({ rules: 'freestyle', opening: 'g8 a1 h8 a3 i8 o15 o1 j8' });

  it('hangs each proven line where it begins', () => {
    const { findings } = reviewedGame(game, finish(reviewGame(game)));
    const [allowed, missed] = findings.filter(({ move }) => move >= 6);
    expect([allowed.kind, missed.kind]).toEqual(['losing-move', 'missed-win']);
    expect(allowed.played.children).toEqual([missed.played, missed.proof[0]]);
    expect(allowed.proof.at(-1).move.color).toBe('black');
  });

  it('ends when it is no longer wanted', () => {
    expect(finish(watched(reviewGame(game), () => false))).toBeNull();
  });
});
