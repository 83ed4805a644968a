import { describe, expect, test } from 'vitest';
import { starAround } from '../../src/core/gomoku/engine/moves.js';
import { chooseMove } from '../../src/core/gomoku/engine/opponent.js';
import { Position } from '../../src/core/gomoku/engine/position.js';
import { SUSPECT, threatOf } from '../../src/core/gomoku/engine/ratings.js';
import { Gomoku, otherColor, sideOf } from '../../src/core/gomoku/gomoku.js';
import {
  BLACK,
  cellNamed,
  cellOfPoint,
  LINES,
  nameOf,
  needsExactlyFive,
  pointOf,
  rowLength,
  WHITE,
} from '../../src/core/gomoku/points.js';
import { type Cell, cellOf, range } from '../../src/core/grid.js';
import { createRandom } from '../../src/core/random.js';
import { finish } from '../../src/core/search.js';
import type { Options } from '../../src/core/settings.js';
import { hasData, readData } from '../support/data.js';

const LEVELS = [1, 2, 3, 4, 5];
const RULES = ['freestyle', 'standard', 'renju'];

/** The full budgets of levels 4 and 5 would make these tests slow. */
const search = (game: Gomoku, level: number) =>
  chooseMove(game, level, level > 3 ? 500 * level : undefined);
const reply = (game: Gomoku, level: number): Cell => finish(search(game, level))!;
const replyName = (game: Gomoku, level: number): string => nameOf(game, reply(game, level));

/** Black is to move, unless the options say otherwise. */
const setUp = (black: string, white: string, options: Options = {}, seed = ''): Gomoku =>
  new Gomoku({ rules: 'freestyle', black, white, ...options }, seed);

function playOut(game: Gomoku, black: number, white: number, moves = Infinity): Gomoku {
  while (!game.result && game.moves < moves) {
    expect(game.place(reply(game, game.turn === 'black' ? black : white))).toBe(true);
  }
  return game;
}

const cellsOf = (game: Gomoku): Cell[] =>
  range(game.columns * game.rows).map((index) => cellOf(game, index));

const starOf = (cell: Cell): Cell[] => starAround(pointOf(cell)).map(cellOfPoint);

/** The empty points on which a side has five, found without the engine's tables. */
function fiveCells(game: Gomoku, side: number, among = cellsOf(game)): Cell[] {
  const most = needsExactlyFive(game.settings.rules, side) ? 5 : Infinity;
  return among.filter(
    (cell) =>
      !game.field[pointOf(cell)] &&
      LINES.some((step) => {
        const length = rowLength(game.field, pointOf(cell), step, side);
        return length >= 5 && length <= most;
      }),
  );
}

/** Whether white, to move, wins with this many fours at most, none of them answered by a four. */
function winsByFours(game: Gomoku, fours: number, cells = cellsOf(game)): boolean {
  return cells.some((cell) => {
    if (!game.place(cell)) return false;
    const fives = fiveCells(game, WHITE, starOf(cell));
    let wins = fives.length > 1;
    if (fours > 1 && fives.length === 1 && game.place(fives[0])) {
      wins =
        !fiveCells(game, BLACK, starOf(fives[0])).length && winsByFours(game, fours - 1, cells);
      game.undo();
    }
    game.undo();
    return wins;
  });
}

describe('tactics', () => {
  test.each(RULES)('from level 3 it makes every five, and else blocks one (%s)', (rules) => {
    const seen = { fives: 0, blocks: 0 };
    for (const seed of range(5)) {
      const game = new Gomoku({ rules, size: '9x7' }, `${seed}`);
      const random = createRandom(rules + seed);
      while (!game.result) {
        const fives = fiveCells(game, sideOf(game.turn));
        const blocks = fiveCells(game, sideOf(otherColor(game.turn))).filter(
          (cell) => !game.refusal(cell),
        );
        if (fives.length || blocks.length) {
          seen[fives.length ? 'fives' : 'blocks']++;
          expect(fives.length ? fives : blocks).toContainEqual(reply(game, 3 + random(3)));
        }
        while (!game.play(random(63)));
      }
    }
    expect(Math.min(seen.fives, seen.blocks)).toBeGreaterThan(3);
  });

  test.each(RULES)(
    'from level 4 it wins where a plain search finds a run of fours (%s)',
    (rules) => {
      const random = createRandom(rules);
      const scatter = (game: Gomoku) => {
        while (game.moves < 31 && !game.result) game.play(random(81));
        return game;
      };
      for (let found = 0; found < 3;) {
        const game = scatter(new Gomoku({ rules, size: 9 }));
        if (game.result || fiveCells(game, BLACK).length || fiveCells(game, WHITE).length) continue;
        if (winsByFours(game, 2) || !winsByFours(game, 4)) continue;
        expect(playOut(game, 3, 4 + (found++ % 2), 90).winner).toBe('white');
      }
    },
  );

  test('six in a row is a win or a threat only where the rules say so', () => {
    const six = 'c8 d8 e8 g8 h8';
    const four = 'a1 a2 a3 a4';
    const move = (rules: string, black: string, white: string, first: string) =>
      replyName(setUp(black, white, { rules, first }), 3);
    expect(move('freestyle', six, four, 'black')).toBe('f8');
    expect(move('standard', six, four, 'black')).toBe('a5');
    expect(move('renju', six, four, 'black')).toBe('a5');
    expect(move('standard', four, six, 'white')).toBe('a5');
    expect(move('renju', four, six, 'white')).toBe('f8');
    const three = 'k2 l2 m2';
    expect(move('freestyle', six, three, 'white')).toBe('f8');
    expect(['j2', 'n2']).toContain(move('standard', six, three, 'white'));
  });
});

describe('renju', () => {
  test.skipIf(!hasData)('it suspects every forbidden point of the reference positions', () => {
    for (const line of readData('renju-forbidden.jsonl').trim().split('\n')) {
      const { moves, forbidden } = JSON.parse(line);
      if (!forbidden.length) continue;
      const game = new Gomoku({ rules: 'freestyle', opening: moves.replace(/\d+/g, '$& ') });
      const { ratings } = finish(Position.create(game.field, 'renju'));
      for (const name of forbidden) {
        expect(threatOf(ratings[2 * pointOf(cellNamed(game, name)) + BLACK]), moves).toBe(SUSPECT);
      }
    }
  });

  test.each([
    ['double three', 'f8 g8 h9 h10', 'a1'],
    ['double four', 'e8 f8 g8 h9 h10 h11', 'd8 h12 f9 g10'],
    ['double four on one line', 'e8 g8 i8 k8', 'a1'],
    ['overline', 'e8 f8 g8 i8 j8', 'd8'],
  ])('black is not tempted by a %s', (_, black, white) => {
    for (const level of LEVELS)
      expect(replyName(setUp(black, white, { rules: 'renju' }), level)).not.toBe('h8');
    const game = setUp(black, white, { rules: 'renju' });
    expect(game.forbidden.map((cell) => nameOf(game, cell))).toContain('h8');
  });

  test.each(LEVELS)('level %i moves when its only defence is forbidden', (level) => {
    const game = setUp('f8 g8 h9 h10 m3', 'i7 j6 k5 l4', { rules: 'renju' });
    expect(game.refusal({ x: 7, y: 7 })).toBe('double-three');
    expect(game.place(reply(game, level))).toBe(true);
  });

  test('white wins by a four that black may not block', () => {
    const game = setUp('f8 g8 h9 h10 m3', 'j6 k5 l4', { rules: 'renju', first: 'white' });
    expect(replyName(game, 4)).toBe('i7');
  });

  test('black plays the one point left that is not forbidden', () => {
    const board = ['bbb.bbw', 'wwbbwwb', 'bbwwbbw', 'wwbbwwb', 'bbwwbb.'];
    const names = (letter: string) =>
      board
        .flatMap((row, y) =>
          [...row].flatMap((at, x) => (at === letter ? 'abcdefg'[x] + (5 - y) : [])),
        )
        .join(' ');
    const game = setUp(names('b'), names('w'), { rules: 'renju', size: '7x5' });
    expect(game.forbidden).toEqual([{ x: 3, y: 0 }]);
    for (const level of LEVELS) expect(replyName(game, level)).toBe('g1');
  });
});

describe('any game', () => {
  test.each(['casual', 'standard', 'renju'])(
    'is played out with legal moves on small boards (%s)',
    (rules) => {
      for (const [index, size] of ['9x5', '5x7', '6', '5', '5'].entries()) {
        const game = playOut(new Gomoku({ rules, size }, size), LEVELS[index], 2);
        for (const level of LEVELS) expect(finish(chooseMove(game, level))).toBeUndefined();
      }
    },
  );

  test.each(RULES)('the corners of the largest board are read (%s)', (rules) => {
    const options = { rules, size: 26 };
    expect(replyName(setUp('u6', 'v5 w4 x3 y2', options), 3)).toBe('z1');
    expect(replyName(setUp('b25 c24 d23 e22', 'f21', options), 3)).toBe('a26');
    // The rows of a field follow each other in memory, but not on the board.
    expect(replyName(setUp('x9 y9 z9 a8', 'a1 a2 a3 a4', options), 3)).toBe('a5');
  });

  test('a reply does not depend on other searches, nor on the game once it has begun', () => {
    const start = () => new Gomoku({ rules: 'freestyle', opening: 'h8 i9 k7 i7 f8' }, 'seed');
    const alone = LEVELS.map((level) => reply(start(), level));
    const game = start();
    const searches = LEVELS.map((level) => search(game, level));
    const dropped = search(setUp('a1', 'b2', { rules: 'renju' }), 5);
    searches.forEach((running) => running.next());
    expect(game.field).toEqual(start().field);
    alone.forEach((cell) => game.place(cell));
    const together = new Map<number, Cell | undefined>();
    while (together.size < LEVELS.length) {
      dropped.next();
      searches.forEach((running, index) => {
        const step = !together.has(index) && running.next();
        if (step && step.done) together.set(index, step.value);
      });
    }
    expect(alone.map((_, index) => together.get(index))).toEqual(alone);
  });

  test.each(LEVELS)('the seed varies the games of level %i', (level) => {
    const opening = (seed: number) =>
      playOut(new Gomoku({ rules: 'freestyle' }, `${seed}`), level, level, 4).history.join();
    expect(new Set(range(4).map(opening)).size).toBeGreaterThan(2);
  });
});

describe('levels', () => {
  test.each([
    [1, 'freestyle', 'h8 i9 h10 h9 g9 i11 e11 f10 i12 i10 g8 i8 g7 i7'],
    [2, 'standard', 'h8 i9 h7 h9 g9 i7 i8 j8 j9 g6 h6 h10 g11 g10 f10 k10'],
    [3, 'renju', 'h8 i7 g7 i9 i6 j8 h6 k7 h10 l6 m5 j7 h7 h9 h4 h5'],
    [4, 'freestyle', 'h8 h10 j8 g9 f8 g8 g7 h6 i10 i9 j9 j7 f7 k8 f9 f6'],
  ])('level %i plays as it was released (%s)', (level, rules, moves) => {
    const game = new Gomoku({ rules }, 'release');
    while (!game.result && game.moves < 16) game.place(finish(chooseMove(game, level))!);
    expect(game.stones.map((stone) => nameOf(game, stone)).join(' ')).toBe(moves);
  });

  test.each([
    [2, 12],
    [3, 6],
    [4, 4],
  ])('level %i wins most of %i games against the one below', (level, games) => {
    const wins = range(games).filter((seed) => {
      const game = new Gomoku({ rules: 'freestyle' }, `${seed}`);
      return seed % 2
        ? playOut(game, level, level - 1).winner === 'black'
        : playOut(game, level - 1, level).winner === 'white';
    });
    expect(wins.length / games).toBeGreaterThanOrEqual(0.7);
  });

  test('level 1 overlooks some open threes, and then still plays near the stones', () => {
    const games = range(40).map((seed) =>
      setUp('', '', { opening: 'e5 g9 h8 i9 i8 l12 j8' }, `${seed}`),
    );
    const misses = games.filter((game) => !['g8', 'k8'].includes(replyName(game, 1)));
    expect(misses.length).toBeGreaterThan(8);
    expect(misses.length).toBeLessThan(32);
    for (const game of misses) {
      const { x, y } = reply(game, 1);
      expect(game.stones.some((stone) => Math.hypot(stone.x - x, stone.y - y) < 3)).toBe(true);
    }
  });
});
