import { neighbour, range, type Size } from '../../grid.js';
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
 * has, for each cell, the cell that its tile must reach. Returns the cells that the gap goes
 * through, or nothing if it finds no way within `maxDepth` moves.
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

  // A node is a board that was kept. Node 0 is the start, and hashes are relative to it.
  let nodes = 1;
  const maxNodes = width * maxDepth + 1;
  const parents = new Int32Array(maxNodes);
  const hashes = new Int32Array(maxNodes);
  const gaps = new Int16Array(maxNodes);
  // Only the last two depths need their tiles, so boards take turns in a ring.
  const boards = new Int16Array(2 * width * cells).fill(ANYWHERE, 0, cells);
  const startOf = (node: number): number => (node % (2 * width)) * cells;
  const costs = createCosts(size, boards);
  const [distance, rowConflicts, columnConflicts] = costs;
  /** The steps to the next depth, each `node * 4 + direction`, by the estimate that they lead to. */
  let steps = new Map<number, number[]>();

  const listSteps = (node: number, estimate: number): void => {
    const start = startOf(node);
    const gap = gaps[node];
    const previousGap = gaps[parents[node]];
    for (let direction = 0; direction < 4; direction++) {
      const cell = neighbours[gap * 4 + direction];
      if (cell < 0 || cell === previousGap) continue;
      const home = boards[start + cell];
      let next = estimate;
      if (home !== ANYWHERE) {
        // A tile passes no other in the line that it moves along.
        const conflicts = direction & 1 ? columnConflicts : rowConflicts;
        next += distance(gap, home, start) + conflicts(gap, home, start);
        next -= distance(cell, home, start) + conflicts(cell, home, start);
      }
      const step = node * 4 + direction;
      if (!steps.get(next)?.push(step)) steps.set(next, [step]);
    }
  };

  const take = (step: number, estimate: number): void => {
    const parent = step >> 2;
    const gap = gaps[parent];
    const cell = neighbours[gap * 4 + (step & 3)];
    const from = startOf(parent);
    const home = boards[from + cell];
    // The gap is digit 0, and the tiles that may go anywhere all count as one.
    const digit = home - ANYWHERE + 1;
    const hash = (hashes[parent] + Math.imul(digit, values[gap] - values[cell])) | 0;
    // A clash of hashes must not hide the goal.
    if (estimate && !isNew(hash)) return;
    const start = startOf(nodes);
    if (cells >= BULK_COPY_CELLS) boards.copyWithin(start, from, from + cells);
    else for (let index = 0; index < cells; index++) boards[start + index] = boards[from + index];
    boards[start + gap] = home;
    boards[start + cell] = ANYWHERE;
    parents[nodes] = parent;
    hashes[nodes] = hash;
    gaps[nodes] = cell;
    listSteps(nodes++, estimate);
  };

  // Tiles are laid one by one, so that each conflict counts once.
  let startEstimate = 0;
  homes.forEach((home, cell) => {
    if (home !== ANYWHERE) for (const cost of costs) startEstimate += cost(cell, home, 0);
    boards[cell] = home;
  });
  if (!startEstimate) return [];
  gaps[0] = startGap;
  listSteps(0, startEstimate);

  for (let depth = 0, taken = 0; depth < maxDepth; depth++) {
    const bestFirst = [...steps].sort(([a], [b]) => a - b);
    const limit = nodes + width;
    steps = new Map();
    for (const [estimate, group] of bestFirst) {
      while (group.length && nodes < limit) {
        if (taken++ % STEPS_PER_SLICE === 0) yield;
        take(group.pop()!, estimate);
        if (!estimate) {
          const path = [];
          for (let node = nodes - 1; node; node = parents[node]) path.push(gaps[node]);
          return path.reverse();
        }
      }
    }
  }
}
