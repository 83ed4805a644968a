import { describe, expect, test } from 'vitest';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { cellNamed, nameOf } from '../../src/core/gomoku/points.js';
import {
  createReviewProgress,
  forcedWin,
  longestDefence,
  proverFor,
  reviewGame,
  winAfter,
} from '../../src/core/gomoku/prover/index.js';
import type { Cell } from '../../src/core/grid.js';
import { createRandom } from '../../src/core/random.js';
import { finish } from '../../src/core/search.js';
import { hasData, readData } from '../support/data.js';
import { holdsAgainstAll, winsWithin } from './support/plain-proof.js';

const RULES = ['freestyle', 'standard', 'renju'];
const setUp = (black: string, white: string, options = {}) =>
  new Gomoku({ rules: 'freestyle', black, white, ...options });
const played = (opening: string) => new Gomoku({ rules: 'freestyle', opening });

function* scattered(rules: string, size: number, stones: number) {
  const random = createRandom(rules);
  for (;;) {
    const game = new Gomoku({ rules, size });
    const moves = stones + random(2);
    while (game.moves < moves && !game.result) game.play(random(size * size));
    if (!game.result) yield game;
  }
}

function winnerOf(game: Gomoku, line: Cell[]) {
  expect(line.every((cell) => game.place(cell))).toBe(true);
  return game.winner;
}

describe.each(RULES)('under %s rules', (rules) => {
  test('a proof holds against every defence, and its line ends in a five', () => {
    let proofs = 0;
    for (const game of scattered(rules, 7, 18)) {
      const line = finish(forcedWin(game, 500));
      if (!line || line.length < 5 || line.length > 9) continue;
      const { turn } = game;
      expect(holdsAgainstAll(game, line), game.history.join()).toBe(true);
      expect(winnerOf(game, line)).toBe(turn);
      if (++proofs === 8) break;
    }
  });

  test('it agrees with a plain search on which positions are won in five plies', () => {
    const verdicts = [];
    for (const game of scattered(rules, 6, 18)) {
      const line = finish(forcedWin(game, 2000));
      const isWon = winsWithin(game, 5);
      expect(line !== null && line.length <= 5, game.history.join()).toBe(isWon);
      if (verdicts.push(isWon) === 12) break;
    }
    expect(new Set(verdicts).size).toBe(2);
  });
});

describe('the rules decide', () => {
  test('whether six in a row wins', () => {
    const win = (rules: string) =>
      finish(forcedWin(setUp('c8 d8 e8 g8 h8', 'b8 a1 a2 a3 a4', { rules }), 500));
    expect(win('freestyle')).toHaveLength(1);
    expect(win('standard')).toBeNull();
  });

  test('whether black may win by two threes', () => {
    const win = (rules: string) =>
      finish(winAfter(setUp('f8 g8 h9 h10', 'a1', { rules }), { x: 7, y: 7 }));
    expect(win('freestyle')).toHaveLength(5);
    expect(win('renju')).toBeNull();
  });

  test('whether black may block a four', () => {
    const game = setUp('f8 g8 h9 h10 m3', 'j6 k5 l4', { rules: 'renju', first: 'white' });
    const line = finish(forcedWin(game))!;
    expect(line).toHaveLength(3);
    expect(winnerOf(game, line)).toBe('white');
  });
});

describe('a win by fours', () => {
  const byFours = proverFor('fours');

  test('is not one by two threes', () => {
    const game = setUp('f8 g8 h9 h10', 'a1');
    expect(finish(forcedWin(game))).toHaveLength(5);
    expect(finish(byFours.forcedWin(game))).toBeNull();
    expect(finish(byFours.winAfter(game, cellNamed(game, 'h8')))).toBeNull();
  });

  test('begins with a four, where a three would win too', () => {
    const game = setUp('e8 f8 g8 h9 h10', 'd8');
    expect(finish(byFours.winAfter(game, cellNamed(game, 'h8')))).toHaveLength(5);
    expect(finish(winAfter(game, cellNamed(game, 'h11')))).not.toBeNull();
    expect(finish(byFours.winAfter(game, cellNamed(game, 'h11')))).toBeNull();
  });
});

describe('a deep or hidden win', () => {
  test('is found in a renju opening', () => {
    const game = new Gomoku({ rules: 'renju', opening: 'h8 j6 i7 f7 i6 j8 i10 g8 h6 g9' });
    const line = finish(forcedWin(game))!;
    expect(nameOf(game, line[0])).toBe('h7');
    expect(winnerOf(game, line)).toBe('black');
  }, 30_000);

  test('gives way to a short one', () => {
    // Fours at e2 and e5 lead to a straight four, but two threes are quicker.
    const game = setUp('k12 l12 m13 m14 b2 c2 d2 e3 e4 f5 g5', 'a2 e1 f4 d3');
    expect(finish(proverFor('fours').forcedWin(game))).toHaveLength(7);
    expect(finish(forcedWin(game))).toHaveLength(5);
  });

  test.skipIf(!hasData)(
    'is found where white needs a long run of fours',
    () => {
      const lines = readData('published-problems.jsonl').split('\n');
      for (const { turn, black, white } of [430, 446, 459].map((at) => JSON.parse(lines[at]))) {
        const game = setUp(black, white, { rules: 'renju', first: turn });
        expect(winnerOf(game, finish(forcedWin(game))!)).toBe('white');
      }
    },
    30_000,
  );
});

describe('judging a move', () => {
  test('two threes fail against a win by fours', () => {
    const game = setUp('f8 g8 h9 h10 a2 e6', 'b2 c2 d2 e3 e4 e5');
    expect(finish(winAfter(game, cellNamed(game, 'h8'), 2000))).toBeNull();
  });

  test('the longest defence is the rest of the winning line', () => {
    const game = played('e9 e5 e7 h6 e8 e11 f8 f6 g9 d6 e6 e10');
    const [move, ...rest] = finish(winAfter(game, cellNamed(game, 'h8')))!;
    game.place(move);
    expect(finish(longestDefence(game))).toEqual(rest);
    expect(winnerOf(game, rest)).toBe('black');
    expect(finish(forcedWin(game))).toBeNull();
  });
});

describe('review', () => {
  // White leaves an open three alone, and black then does the same.
  const MOVES = 'h8 a1 i8 h9 j8 o15 a15 k8';

  test('finds the move that allows a win, and the move that misses it', () => {
    const game = played(MOVES);
    const findings = finish(reviewGame(game));
    const names = MOVES.split(' ');
    expect(findings.map(({ move, kind }) => `${move} ${kind}`)).toEqual(
      expect.arrayContaining(['6 losing-move', '7 missed-win']),
    );
    expect(['g8', 'k8']).toContain(nameOf(game, findings.find(({ move }) => move === 6)!.better));
    for (const { move, kind, line } of findings) {
      const before = played(names.slice(0, kind === 'missed-win' ? move - 1 : move).join(' '));
      const { turn } = before;
      expect(winnerOf(before, line)).toBe(turn);
    }
  });

  test('shows its progress, and leaves the game alone', () => {
    const game = played('h8 i9 a1');
    const progress = createReviewProgress();
    const seen = new Set();
    const review = reviewGame(game, progress);
    while (!review.next().done) seen.add(progress.done);
    expect([...seen]).toEqual([0, 1, 2]);
    expect(progress).toMatchObject({ done: 3, total: 3 });
    expect(game.field).toEqual(played('h8 i9 a1').field);
  });
});
