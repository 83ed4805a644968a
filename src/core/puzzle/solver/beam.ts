import { neighbour, opposite, range, type Size } from '../../grid.js';
import type { Search } from '../../search.js';
import { ANYWHERE, createCosts } from './estimate.js';
import { createSeen, placeValues } from './seen.js';

/** About a millisecond's worth before the code is compiled. */
const STEPS_PER_SLICE = 128;
/** A board that comes up again mostly does so within a few moves. */
export const DEPTHS_REMEMBERED = 8;
/** On boards smaller than this, a loop copies faster than a call of `copyWithin`. */
const BULK_COPY_CELLS = 40;

/**
 * A breadth-first search that keeps only the `width` most promising boards of each depth. `homes`
 * has, for each cell, the cell that its tile must reach. Returns the directions that the gap
 * goes in, or nothing if it finds no way within `maxDepth` moves.
 */
export function* beamSearch(
  size: Size,
  homes: number[],
  startGap: number,
  width: number,
  maxDepth: number,
): Search<number[] | undefined> {
  const cells = homes.length;
  const neighbours = range(cells * 4).map((way) => neighbour(size, way >> 2, way & 3));
  const values = placeValues(cells);
  const isNew = createSeen(width * DEPTHS_REMEMBERED);

  // A node is a slot for one board. Even and odd depths each have `width` of them.
  const boards = new Int16Array(2 * width * cells).fill(ANYWHERE, 0, cells);
  const gaps = new Int16Array(2 * width);
  /** Relative to the start. */
  const hashes = new Int32Array(2 * width);
  const { distance, rowConflicts, columnConflicts } = createCosts(size, boards);
  /** The steps to the next depth, each `node * 4 + direction`, by the estimate they lead to. */
  let steps = new Map<number, number[]>();
  /** For each depth, the step that led to each board. Typed arrays reduce garbage collection. */
  const history: Int32Array[] = [];

  const listSteps = (node: number, estimate: number, backwards: number): void => {
    const start = node * cells;
    const gap = gaps[node];
    for (let direction = 0; direction < 4; direction++) {
      const cell = neighbours[gap * 4 + direction];
      if (cell < 0 || direction === backwards) continue;
      const home = boards[start + cell];
      let next = estimate;
      if (home !== ANYWHERE) {
        // A move changes conflicts only in the lines that it crosses.
        const conflicts = direction & 1 ? columnConflicts : rowConflicts;
        next += distance(gap, home, start) + conflicts(gap, home, start);
        next -= distance(cell, home, start) + conflicts(cell, home, start);
      }
      const step = node * 4 + direction;
      const group = steps.get(next);
      if (group) group.push(step);
      else steps.set(next, [step]);
    }
  };

  /** Puts the board that a step leads to in `node`, unless it has been seen. */
  const take = (step: number, node: number, estimate: number): boolean => {
    const parent = step >> 2;
    const direction = step & 3;
    const gap = gaps[parent];
    const cell = neighbours[gap * 4 + direction];
    const from = parent * cells;
    const start = node * cells;
    const home = boards[from + cell];
    // The gap is digit 0, and the tiles that may go anywhere all count as one.
    const digit = home - ANYWHERE + 1;
    hashes[node] = hashes[parent] + Math.imul(digit, values[gap] - values[cell]);
    if (!isNew(hashes[node])) return false;
    if (cells >= BULK_COPY_CELLS) boards.copyWithin(start, from, from + cells);
    else for (let index = 0; index < cells; index++) boards[start + index] = boards[from + index];
    boards[start + gap] = home;
    boards[start + cell] = ANYWHERE;
    gaps[node] = cell;
    listSteps(node, estimate, opposite(direction));
    return true;
  };

  const directionsTo = (lastStep: number): number[] => {
    let step = lastStep;
    const directions = [step & 3];
    while (history.length) {
      const parent = (step >> 2) % width;
      step = history.pop()![parent];
      directions.push(step & 3);
    }
    return directions.reverse();
  };

  // Tiles are laid one by one, so that each conflict counts once.
  let startEstimate = 0;
  homes.forEach((home, cell) => {
    if (home !== ANYWHERE) {
      for (const cost of [distance, rowConflicts, columnConflicts]) {
        startEstimate += cost(cell, home, 0);
      }
    }
    boards[cell] = home;
  });
  if (!startEstimate) return [];
  gaps[0] = startGap;
  listSteps(0, startEstimate, -1);

  let tried = 0;
  for (let depth = 1; depth <= maxDepth; depth++) {
    const bestFirst = [...steps].sort(([a], [b]) => a - b);
    const kept: number[] = [];
    steps = new Map();
    for (const [estimate, group] of bestFirst) {
      while (group.length && kept.length < width) {
        const step = group.pop()!;
        if (!estimate) return directionsTo(step);
        if (tried % STEPS_PER_SLICE === 0) yield;
        tried++;
        if (take(step, (depth % 2) * width + kept.length, estimate)) kept.push(step);
      }
    }
    history.push(new Int32Array(kept));
  }
}
