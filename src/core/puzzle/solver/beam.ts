import { neighbour, range, type Size } from '../../grid.js';
import type { Search } from '../../search.js';
import { ANYWHERE, createCosts } from './estimate.js';

/** Few enough to take about a millisecond before the code is compiled. */
const STEPS_PER_SLICE = 64;

/**
 * A breadth-first search that keeps only the `width` most promising boards of each depth, and
 * gives up after `budget` boards. `homes` has, for each cell, the cell that its tile must reach.
 * Returns the cells that the gap goes through.
 */
export function* beamSearch(
  size: Size,
  homes: number[],
  startGap: number,
  width: number,
  budget: number,
): Search<number[] | undefined> {
  const cells = homes.length;
  const costs = createCosts(size);
  const neighbours = range(cells * 4).map((way) => neighbour(size, way >> 2, way & 3));
  // A node is a board that was kept, numbered from 0 in the order found.
  const parents = new Int32Array(budget);
  const gaps = new Int16Array(budget);
  const hashes = new Int32Array(budget);
  const seen = new Int32Array(2 * budget + 1);
  // Only two depths are needed at a time, so their tiles take turns in a ring.
  const boards = new Int16Array(2 * width * cells).fill(ANYWHERE, 0, cells);
  const startOf = (node: number): number => (node % (2 * width)) * cells;
  let nodes = 1;
  /** The steps to the next depth, each as `node * 4 + direction`, by the estimate they lead to. */
  let steps = new Map<number, number[]>();

  // A hash reads the board as a number, one digit a cell. Up to 3x3 that fits in 32 bits, so no
  // two boards are taken for one.
  let power = 1;
  const placeValues = homes.map(() => (power = Math.imul(power, cells | 3)));
  const digitOf = (home: number): number => home + 2;

  const expand = (node: number, estimate: number): void => {
    const start = startOf(node);
    const gap = gaps[node];
    for (let direction = 0; direction < 4; direction++) {
      const cell = neighbours[gap * 4 + direction];
      if (cell < 0 || cell === gaps[parents[node]]) continue;
      const home = boards[start + cell];
      const cost = costs[direction & 1];
      const next = estimate + cost(boards, start, gap, home) - cost(boards, start, cell, home);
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
    const hash =
      (hashes[parent] + Math.imul(digitOf(home), placeValues[gap] - placeValues[cell])) | 0;
    let slot = (hash >>> 1) % seen.length;
    while (seen[slot] && seen[slot] !== hash) slot = (slot + 1) % seen.length;
    if (seen[slot] && estimate) return;
    const start = startOf(nodes);
    boards.copyWithin(start, from, from + cells);
    boards[start + gap] = home;
    boards[start + cell] = ANYWHERE;
    parents[nodes] = parent;
    gaps[nodes] = cell;
    hashes[nodes] = seen[slot] = hash;
    expand(nodes++, estimate);
  };

  let best = 0;
  homes.forEach((home, cell) => {
    for (const cost of costs) best += cost(boards, 0, cell, home);
    boards[cell] = home;
  });
  gaps[0] = startGap;
  expand(0, best);

  for (let taken = 0; best;) {
    const layer = [...steps].sort(([a], [b]) => a - b);
    const limit = nodes + width;
    if (!layer.length || limit > budget) return;
    steps = new Map();
    best = layer[0][0];
    for (const [estimate, group] of layer) {
      for (let index = group.length; index-- && nodes < limit;) {
        take(group[index], estimate);
        if (!estimate) {
          const path = [];
          for (let node = nodes - 1; node; node = parents[node]) path.push(gaps[node]);
          return path.reverse();
        }
        if (++taken % STEPS_PER_SLICE === 0) yield;
      }
    }
  }
  return [];
}
