import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellOf, range } from '../../src/core/grid.js';
import {
  finishedLayout,
  type Frame,
  isFinished,
  isSolvable,
  shuffledLayout,
} from '../../src/core/puzzle/layout.js';
import { Puzzle } from '../../src/core/puzzle/puzzle.js';
import { createRandom, shuffle } from '../../src/core/random.js';
import { layoutsByDepth, tilesOf } from './support/breadth-first.js';
import { FAIR, unevenness } from './support/statistics.js';

/** The textbook rule: inversions, plus the gap's row where the width is even, keep their parity. */
function invariant({ columns }: Frame, tiles: number[]): number {
  let sum = columns % 2 ? 0 : Math.floor(tiles.indexOf(0) / columns);
  // A tile's place among those that are left is the number of smaller ones after it.
  const left = range(tiles.length).slice(1);
  for (const tile of tiles.filter(Boolean)) {
    const place = left.indexOf(tile);
    left.splice(place, 1);
    sum += place < 0 ? NaN : place;
  }
  return sum % 2;
}

describe('layouts', () => {
  it('has 181,440 of 3x3, at most 31 moves deep, and calls just those solvable', () => {
    const frame = { columns: 3, rows: 3, gapHome: 8 };
    const layers = layoutsByDepth(frame);
    const layouts = layers.flat();
    expect([layouts.length, layers.length - 1]).toEqual([181_440, 31]);
    expect(layers[31].sort()).toEqual(['647850321', '867254301']);
    const swapped = (tiles: number[]) => tiles.map((tile) => [0, 2, 1][tile] ?? tile);
    const isMisjudged = (tiles: number[]) =>
      !isSolvable(frame, tiles) || isSolvable(frame, swapped(tiles));
    expect(layouts.map(tilesOf).filter(isMisjudged)).toEqual([]);
  });

  it('agrees with the inversion rule on any order of tiles', () => {
    const random = createRandom('orders');
    for (let round = 0; round < 500; round++) {
      const [columns, rows] = [2 + random(6), 2 + random(6)];
      const frame = { columns, rows, gapHome: random(columns * rows) };
      const tiles = shuffle(range(columns * rows), random);
      const expected = invariant(frame, tiles) === invariant(frame, finishedLayout(frame));
      expect(isSolvable(frame, tiles)).toBe(expected);
    }
  });

  it('numbers the tiles in reading order, skipping the gap', () => {
    expect(finishedLayout({ columns: 3, rows: 2, gapHome: 2 })).toEqual([1, 2, 0, 3, 4, 5]);
  });
});

describe('the shuffle', () => {
  it.each([6, 3])('is uniform over the 359 unfinished layouts of 2x3, gap on cell %i', (gap) => {
    const options = { size: '2x3', gap };
    const dealt = range(359 * 40).map((seed) => new Puzzle(options, `${seed}`).tiles.join(''));
    const unfinished = layoutsByDepth(new Puzzle(options)).slice(1).flat();
    expect(new Set(dealt)).toEqual(new Set(unfinished));
    expect(unevenness(dealt, 359)).toBeLessThan(FAIR);
  });

  it('is solvable and unfinished at every size and gap', () => {
    const random = createRandom('every');
    const faults = [];
    for (let columns = 2; columns <= 20; columns++) {
      for (let rows = 2; rows <= 20; rows++) {
        for (let gapHome = 0; gapHome < columns * rows; gapHome++) {
          const frame = { columns, rows, gapHome };
          const tiles = shuffledLayout(frame, random);
          // The finished layout has no inversions.
          const expected = columns % 2 ? 0 : Math.floor(gapHome / columns) % 2;
          if (isFinished(frame, tiles) || invariant(frame, tiles) !== expected) faults.push(frame);
        }
      }
    }
    expect(faults).toEqual([]);
  });

  it('stays within shuffle-moves of the finished picture, and is never finished', () => {
    const depths = new Map(
      layoutsByDepth({ columns: 3, rows: 2, gapHome: 5 }).flatMap((layer, depth) =>
        layer.map((layout) => [layout, depth] as const),
      ),
    );
    for (const walk of range(30).map((index) => index + 1)) {
      const depth = depths.get(
        new Puzzle({ size: '3x2', 'shuffle-moves': walk }, `${walk}`).tiles.join(''),
      );
      // No way round is shorter than twelve moves.
      if (walk <= 6) expect(depth).toBe(walk);
      expect(depth).toBeGreaterThan(0);
      expect(depth).toBeLessThanOrEqual(walk);
    }
    // Twelve moves round a 2x2 board come back to the start.
    expect(new Puzzle({ size: 2, 'shuffle-moves': 12 }).result).toBeNull();
  });
});

describe('moves', () => {
  it('gives the run of tiles between a tile and the gap, nearest first', () => {
    const puzzle = new Puzzle({ tiles: '1 2 3 4 5 6 0 7 8' });
    expect([8, 7, 1, 5, 0, 9, -1, 1.5, NaN].map((tile) => puzzle.run(tile))).toEqual([
      [7, 8],
      [7],
      [4, 1],
      ...Array(6).fill([]),
    ]);
  });

  it('counts the winning move and then takes no more', () => {
    const puzzle = new Puzzle({ tiles: '1 2 3 4 5 6 0 7 8' });
    expect([8, 7, 8, 8].map((tile) => puzzle.play(tile))).toEqual([false, true, true, false]);
    expect([puzzle.moves, puzzle.result]).toEqual([2, 'win']);
  });

  it('matches a plain model through any moves and undos', () => {
    const side = fc.integer({ min: 2, max: 4 });
    const actions = fc.array(fc.integer({ min: -2, max: 16 }), { maxLength: 200, size: 'max' });
    let wins = 0;
    const property = fc.property(side, side, fc.nat(), actions, (columns, rows, pick, tiles) => {
      const size = `${columns}x${rows}`;
      const gap = 1 + (pick % (columns * rows));
      const puzzle = new Puzzle({ size, gap, 'shuffle-moves': 1 + (pick % 3) }, `${pick}`);
      const goal = range(columns * rows)
        .slice(1)
        .toSpliced(gap - 1, 0, 0)
        .join();
      const layouts = [[...puzzle.tiles]];
      for (const tile of tiles) {
        const now = layouts.at(-1)!;
        if (tile < 0) {
          expect(puzzle.undo()).toBe(layouts.length > 1);
          if (layouts.length > 1) layouts.pop();
        } else {
          const [a, b] = [tile, 0].map((each) => cellOf(puzzle, now.indexOf(each)));
          const isBeside = now.includes(tile) && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
          const isLegal = isBeside && now.join() !== goal;
          expect(puzzle.play(tile)).toBe(isLegal);
          if (isLegal) layouts.push(now.map((each) => (each === tile ? 0 : each || tile)));
        }
        const layout = layouts.at(-1)!.join();
        if (layout === goal) wins++;
        expect(`${puzzle.tiles} ${puzzle.moves} ${puzzle.result}`).toBe(
          `${layout} ${layouts.length - 1} ${layout === goal ? 'win' : null}`,
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect(wins).toBeGreaterThan(0);
  });
});
