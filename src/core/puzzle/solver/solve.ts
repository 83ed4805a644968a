import { range, type Size } from '../../grid.js';
import type { Search } from '../../search.js';
import { type Frame, homeOf } from '../layout.js';
import { beamSearch } from './beam.js';
import { ANYWHERE } from './estimate.js';

/** No depth of a 3x3 search holds this many boards, so such a beam drops none. */
const FULL_WIDTH = 25_000;
/** Shared out over the cells, so that a depth costs about the same on any board. */
const CELLS_PER_DEPTH = 128_000;
const WHOLE_DEPTH = 200;
const LINE_WIDTH = 100;
const LINE_DEPTH_PER_CELL = 8;

/** Whether `solve` is proven to give a shortest solution of every layout in this frame. */
export const isAlwaysOptimal = ({ columns, rows }: Size): boolean => columns * rows <= 9;

/** Finds the tiles to slide, one cell each, to finish a solvable layout. */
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
    const path = yield* beamSearch(size, homes, region.indexOf(gap), width, width * depth);
    for (const cell of path ?? []) {
      solution.push((tiles[gap] = tiles[region[cell]]));
      tiles[(gap = region[cell])] = 0;
    }
    return !!path;
  }

  for (;;) {
    const cells = region.length;
    if (cells === tiles.length || cells <= 25) {
      const width = isAlwaysOptimal({ columns, rows }) ? FULL_WIDTH : (CELLS_PER_DEPTH / cells) | 0;
      if (yield* bringHome(region, width, WHOLE_DEPTH)) return solution;
    }
    const [line] = (
      rows > columns
        ? [region.slice(0, columns), region.slice(-columns)]
        : [0, columns - 1].map((x) => region.filter((_, index) => index % columns === x))
    ).filter((side) => !side.includes(frame.gapHome));
    for (let width = LINE_WIDTH; !(yield* bringHome(line, width, cells * LINE_DEPTH_PER_CELL));) {
      width *= 2;
    }
    region = region.filter((cell) => !line.includes(cell));
    if (rows > columns) rows--;
    else columns--;
  }
}
