import { neighbour } from '../../../src/core/grid.js';
import { finishedLayout, type Frame } from '../../../src/core/puzzle/layout.js';

/** Every layout of up to nine cells that moves can reach from `start`, as digits, by distance. */
export function layoutsByDepth(frame: Frame, start = finishedLayout(frame)): string[][] {
  const layers = [[start.join('')]];
  const seen = new Set(layers[0]);
  for (const layer of layers) {
    const next: string[] = [];
    for (const layout of layer) {
      const gap = layout.indexOf('0');
      for (let direction = 0; direction < 4; direction++) {
        const cell = neighbour(frame, gap, direction);
        if (cell < 0) continue;
        const [a, b] = gap < cell ? [gap, cell] : [cell, gap];
        const moved =
          layout.slice(0, a) + layout[b] + layout.slice(a + 1, b) + layout[a] + layout.slice(b + 1);
        if (seen.size < seen.add(moved).size) next.push(moved);
      }
    }
    if (next.length) layers.push(next);
  }
  return layers;
}

export const tilesOf = (layout: string): number[] => [...layout].map(Number);
