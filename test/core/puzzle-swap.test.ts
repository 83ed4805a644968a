import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/grid.js';
import { Puzzle, verify } from '../../src/core/index.js';
import { fewestSwaps } from '../../src/core/puzzle/swaps.js';
import { freshProgress, writeRecord } from '../../src/core/session/record.js';

const swapping = (options = {}, seed = 'a') => new Puzzle({ mode: 'swap', ...options }, seed);
const atHome = (tiles: number[]) => tiles.filter((tile, cell) => tile === cell + 1);

describe('a shuffle for swapping', () => {
  it.each(['2', '3x2', '5', '20'])('of size %s has every tile, and none at home', (size) => {
    for (const seed of range(50)) {
      const { tiles } = swapping({ size }, `${seed}`);
      expect(tiles.toSorted((a, b) => a - b)).toEqual(range(tiles.length).map((n) => n + 1));
      expect(atHome(tiles)).toEqual([]);
    }
  });

  it('reaches all nine such layouts of 2x2', () => {
    const layouts = range(200).map((seed) => swapping({ size: 2 }, `${seed}`).tiles.join(''));
    expect(new Set(layouts).size).toBe(9);
  });

  it('is the same for a seed in every release', () => {
    expect(swapping({}, 'parlor').tiles).toMatchInlineSnapshot(`
      [
        9,
        7,
        8,
        2,
        3,
        1,
        6,
        4,
        5,
      ]
    `);
  });

  it.each([1, 2, 4, 5, 8, 100])(
    'with shuffle-moves=%i takes so many swaps, if any can',
    (moves) => {
      for (const seed of range(20)) {
        const { tiles } = swapping({ 'shuffle-moves': moves }, `${seed}`);
        expect(fewestSwaps(tiles)).toHaveLength(Math.min(moves, 8));
        expect(atHome(tiles)).toHaveLength(Math.max(0, 9 - 2 * moves));
      }
    },
  );
});

it('solves every 3x2 layout in as few swaps as a breadth-first search', () => {
  const depths = new Map([['123456', 0]]);
  for (const [layout, depth] of depths) {
    for (const a of layout) {
      for (const b of layout) {
        const next = [...layout].map((tile) => ({ [a]: b, [b]: a })[tile] ?? tile).join('');
        if (!depths.has(next)) depths.set(next, depth + 1);
      }
    }
  }
  expect(depths.size).toBe(720);
  for (const [layout, depth] of [...depths].slice(1)) {
    const game = swapping({ size: '3x2', tiles: [...layout].join(' ') });
    expect(fewestSwaps(game.tiles).every((move) => game.play(move))).toBe(true);
    expect([game.result, game.moves]).toEqual(['win', depth]);
  }
});

it('swaps any two tiles, takes that back, and refuses all else', () => {
  const game = swapping({ tiles: '2 1 3 4' });
  const bad = [
    [1, 1],
    [0, 1],
    [1, 0],
    [1, 5],
    [1.5, 2],
    [NaN, 1],
    [513, 0],
  ];
  for (const [a, b] of bad) expect(game.swap(a, b)).toBe(false);
  expect(game.play(1)).toBe(false);
  expect(game.swap(3, 4)).toBe(true);
  expect([game.tiles, game.misplaced]).toEqual([[2, 1, 4, 3], 4]);
  game.undo();
  game.swap(1, 2);
  expect([game.result, game.moves, game.swap(1, 2)]).toEqual(['win', 1, false]);
  expect(new Puzzle().swap(1, 2)).toBe(false);
});

it.each(['1 2 3 4', '0 1 2 3', '1 1 2 3'])('refuses tiles="%s" for swapping', (tiles) => {
  expect(() => swapping({ tiles })).toThrow('use 1 to 4, once each');
});

describe('records', () => {
  it('of swapping verify, and name the mode', () => {
    const game = swapping({ size: 20 });
    fewestSwaps(game.tiles).forEach((move) => game.play(move));
    const verdict = verify(writeRecord(Puzzle, freshProgress(game)));
    expect(verdict).toMatchObject({ result: 'win', moves: game.moves, settings: { mode: 'swap' } });
  });

  it('of sliding name no mode, and take no swap', () => {
    const game = new Puzzle({ mode: 'slide' }, 'a');
    expect(writeRecord(Puzzle, freshProgress(game))).not.toContain('mode');
    expect(game.play(1 + 512 * 2)).toBe(false);
  });
});
