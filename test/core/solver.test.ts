import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/grid.js';
import type { Frame } from '../../src/core/puzzle/layout.js';
import { Puzzle } from '../../src/core/puzzle/puzzle.js';
import { DEPTHS_REMEMBERED } from '../../src/core/puzzle/solver/beam.js';
import { createSeen, placeValues } from '../../src/core/puzzle/solver/seen.js';
import { FULL_WIDTH, isAlwaysOptimal, solve } from '../../src/core/puzzle/solver/solve.js';
import { createRandom } from '../../src/core/random.js';
import { finish } from '../../src/core/search.js';
import { hasData, readData } from '../support/data.js';
import { layoutsByDepth, tilesOf } from './support/breadth-first.js';

/** Solves a puzzle by the rules, and gives the number of moves. */
function solvedLength(puzzle: Puzzle): number {
  const solution = finish(solve(puzzle, puzzle.tiles));
  expect(solution.every((tile) => puzzle.play(tile))).toBe(true);
  expect(puzzle.result).toBe('win');
  return solution.length;
}

const lengthOf = (frame: Frame, layout: string) => finish(solve(frame, tilesOf(layout))).length;

describe('up to nine cells', () => {
  it('claims the shortest solution there, and nowhere else', () => {
    const claims = (columns: number, rows: number) => isAlwaysOptimal({ columns, rows });
    expect([claims(2, 2), claims(4, 2), claims(3, 3)]).toEqual([true, true, true]);
    expect([claims(2, 5), claims(3, 4), claims(4, 4)]).toEqual([false, false, false]);
  });

  it.each([
    [2, 2],
    [3, 2],
    [2, 3],
    [4, 2],
    [2, 4],
  ])('is as short as a breadth-first search on %ix%i, at every gap', (columns, rows) => {
    const random = createRandom('depths');
    for (const gapHome of range(columns * rows)) {
      const frame = { columns, rows, gapHome };
      const layers = layoutsByDepth(frame);
      expect(Math.max(...layers.map((layer) => layer.length))).toBeLessThanOrEqual(FULL_WIDTH);
      for (const depth of [random(layers.length), random(layers.length), layers.length - 1]) {
        expect(lengthOf(frame, layers[depth][random(layers[depth].length)])).toBe(depth);
      }
    }
  });

  // Every start is one of these three with its tiles renamed and the board turned.
  it.each([
    ['corner', 8],
    ['edge', 1],
    ['centre', 4],
  ])('is a full search on 3x3 with the gap at the %s', (_, gapHome) => {
    const frame = { columns: 3, rows: 3, gapHome };
    const layers = layoutsByDepth(frame);
    expect(Math.max(...layers.map((layer) => layer.length))).toBeLessThanOrEqual(FULL_WIDTH);
    expect(layers.flat().length).toBeLessThan(FULL_WIDTH * DEPTHS_REMEMBERED);
    for (const depth of [0, 1, 17, 26, layers.length - 1]) {
      expect(lengthOf(frame, layers[depth].at(-1)!)).toBe(depth);
    }
  });

  it.each([4, 6, 8, 9])('gives each board of %i cells a hash of its own', (cells) => {
    // The gap is digit 0, and a tile is its home plus 2.
    const values = placeValues(cells);
    const hashes: number[] = [];
    const arrange = (digits: number[], hash: number) => {
      if (!digits.length) hashes.push(hash | 0);
      for (const digit of digits) {
        const rest = digits.filter((other) => other !== digit);
        arrange(rest, hash + digit * values[rest.length]);
      }
    };
    // The widest spread of digits: the gap belongs in the first cell.
    arrange([0, ...range(cells - 1).map((tile) => tile + 3)], 0);
    expect(new Set(hashes).size).toBe(hashes.length);
    expect((cells + 1) * values.reduce((sum, value) => sum + value)).toBeLessThan(2 ** 32);
  });
});

describe('larger boards', () => {
  it.each([
    ['5x2', 3, 80],
    ['3x4', 5, 55],
    ['4x4', 6, 70],
    ['5x5', 13, 135],
    ['6x6', 1, 280],
    ['8x8', 28, 750],
    ['12x2', 18, 380],
    ['2x20', 21, 1100],
    ['20x3', 30, 1500],
    ['20x20', 190, 18000],
  ])('solves %s with its gap on cell %i, within %i moves', (size, gap, most) => {
    expect(solvedLength(new Puzzle({ size, gap }, 'large'))).toBeLessThanOrEqual(most);
  });

  it('undoes a light shuffle in no more moves than made it, at any size and gap', () => {
    const random = createRandom('light');
    for (const round of range(60)) {
      const [columns, rows] = [6 + random(15), 2 + random(19)];
      const walk = 5 + random(26);
      const size = `${columns}x${rows}`;
      const options = { size, gap: 1 + random(columns * rows), 'shuffle-moves': walk };
      expect(solvedLength(new Puzzle(options, `${round}`)), size).toBeLessThanOrEqual(walk);
    }
  });

  it.skipIf(!hasData).each([
    ['korf100.json', 6, 0.8],
    ['korf50-5x5.json', 4, 8],
  ])('is near the optimum on the first boards of %s', (file, count, excess) => {
    const boards = JSON.parse(readData(file)).slice(0, count);
    let total = 0;
    for (const { tiles, optimal } of boards) {
      total += solvedLength(new Puzzle({ tiles: tiles.join(' '), gap: 'top-left' })) - optimal;
    }
    expect(total / count).toBeLessThanOrEqual(excess);
  });
});

describe('as a search', () => {
  it('has nothing to do on a finished board', () => {
    const frame = { columns: 20, rows: 20, gapHome: 0 };
    expect(finish(solve(frame, range(400)))).toEqual([]);
  });

  it('copies the tiles at once, and leaves them alone', () => {
    const puzzle = new Puzzle({}, 'copy');
    const tiles = [...puzzle.tiles];
    const expected = finish(solve(puzzle, Object.freeze([...tiles])));
    const search = solve(puzzle, tiles);
    tiles.reverse();
    expect(finish(search)).toEqual(expected);
  });

  it('gives the same results when searches take turns, and yields often', () => {
    const puzzles = ['3x3', '3x3', '4x2'].map((size, seed) => new Puzzle({ size }, `${seed}`));
    const searches = puzzles.map((puzzle) => solve(puzzle, puzzle.tiles));
    const results: number[][] = [];
    let turns = 0;
    for (; searches.some((_, index) => !results[index]); turns++) {
      searches.forEach((search, index) => {
        results[index] ??= search.next().value as number[];
      });
    }
    expect(results).toEqual(puzzles.map((puzzle) => finish(solve(puzzle, puzzle.tiles))));
    expect(turns).toBeGreaterThan(200);
  });
});

it('remembers hashes until it is full, and then starts afresh', () => {
  const isNew = createSeen(3);
  // These fall on one slot.
  expect([2, 22, 2, 22, 42, 2].map(isNew)).toEqual([true, true, false, false, true, true]);
});
