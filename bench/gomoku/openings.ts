import { cellNamed } from '../../src/core/gomoku/points.js';
import type { Cell } from '../../src/core/grid.js';
import { square } from '../../src/core/settings.js';

/** Openings are written for this board. On another, they keep their place from the centre. */
const WRITTEN_FOR = 15;

/** Opening number `index`. Once the list is used up it comes round in its seven other symmetries. */
export function openingAt(openings: string[], index: number, side: number): Cell[] {
  const symmetry = Math.floor(index / openings.length);
  const margin = (side - WRITTEN_FOR) >> 1;
  const names = openings[index % openings.length].match(/[a-z]\d+/g) ?? [];
  return names.map((name) => {
    let { x, y } = cellNamed(square(WRITTEN_FOR), name);
    if (symmetry & 1) x = WRITTEN_FOR - 1 - x;
    if (symmetry & 2) y = WRITTEN_FOR - 1 - y;
    if (symmetry & 4) [x, y] = [y, x];
    return { x: x + margin, y: y + margin };
  });
}
