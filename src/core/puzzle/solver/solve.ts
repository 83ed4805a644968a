import { neighbour, range, type Size } from '../../grid.js';
import type { Search } from '../../search.js';
import { type Frame, homeOf } from '../layout.js';
import { beamSearch } from './beam.js';
import { ANYWHERE } from './estimate.js';

/** A beam this wide drops no board of up to nine cells, and remembers them all. */
export const FULL_WIDTH = 26_000;
/** 6,450 for 4x4 and 2,760 for 5x5. Deeper searches of larger boards get less. */
const wholeWidth = (cells: number): number => 200 + 1_600_000 / cells ** 2;
/** One row or column gains little from a wide beam, and a large board has dozens. */
const lineWidth = (cells: number): number => 40_000 / cells;
/** A search gives up at this depth. */
const DEPTH_PER_CELL = 10;
const MAX_WHOLE_DEPTH = 500;
/** The longest side on which a beam can usually undo a full shuffle in one go. */
const MAX_WHOLE_SIDE = 7;

/** Whether `solve` is proven to give a shortest solution of every layout in this frame. */
export const isAlwaysOptimal = ({ columns, rows }: Size): boolean => columns * rows <= 9;

/** Finds the tiles to slide, one cell each, to finish a layout. It must be a solvable one. */
export const solve = (frame: Frame, tiles: readonly number[]): Search<number[]> =>
  solveInPlace(frame, [...tiles]);

function* solveInPlace(frame: Frame, tiles: number[]): Search<number[]> {
  const solution: number[] = [];
  // The rectangle that is still to be solved, as cells of the frame.
  let region = range(tiles.length);
  let { columns, rows } = frame;

  /** Brings home the tiles that belong on the `wanted` cells, if the search finds a way. */
  function* bringHome(wanted: number[], width: number, depth: number): Search<boolean> {
    const homes = region.map((cell) => {
      const home = homeOf(frame, tiles[cell]);
      return tiles[cell] && wanted.includes(home) ? region.indexOf(home) : ANYWHERE;
    });
    let gap = tiles.indexOf(0);
    const size = { columns, rows };
    const path = yield* beamSearch(size, homes, region.indexOf(gap), Math.floor(width), depth);
    for (const direction of path ?? []) {
      const cell = neighbour(frame, gap, direction);
      solution.push(tiles[cell]);
      tiles[gap] = tiles[cell];
      tiles[cell] = 0;
      gap = cell;
    }
    return path !== undefined;
  }

  for (;;) {
    const cells = region.length;
    const depth = cells * DEPTH_PER_CELL;
    // A large board gets one try as a whole too, as it may be only lightly shuffled.
    if (cells === tiles.length || Math.max(columns, rows) <= MAX_WHOLE_SIDE) {
      const width = isAlwaysOptimal({ columns, rows }) ? FULL_WIDTH : wholeWidth(cells);
      if (yield* bringHome(region, width, Math.min(depth, MAX_WHOLE_DEPTH))) return solution;
    }

    // Finish one of the two short sides, whichever the gap does not belong in, and cut it off.
    const isTall = rows > columns;
    const shortSides = isTall
      ? [region.slice(0, columns), region.slice(-columns)]
      : [0, columns - 1].map((x) => region.filter((_, index) => index % columns === x));
    const line = shortSides.find((side) => !side.includes(frame.gapHome))!;
    let effort = 1;
    while (!(yield* bringHome(line, effort * lineWidth(cells), effort * depth))) {
      effort++;
    }
    region = region.filter((cell) => !line.includes(cell));
    if (isTall) rows--;
    else columns--;
  }
}
