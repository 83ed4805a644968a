import { range, type Size } from '../../grid.js';

/** In place of a home: the gap, or a tile that may end up anywhere. */
export const ANYWHERE = -1;

const CONFLICT_COST = 4;

/** The cost of a tile with this `home` on `cell`, in the board at `start` of `boards`. */
export type Cost = (boards: Int16Array, start: number, cell: number, home: number) => number;

/**
 * What a tile adds to a board's estimate, as two costs: up and down, then left and right. A move
 * changes only one of them. Squaring the distance brings far tiles in first, and a tile in its
 * own row or column pays for each one there that it has yet to pass.
 */
export function createCosts({ columns, rows }: Size): Cost[] {
  const cells = range(columns * rows);
  const costAcross = (lines: number[], stride: number, length: number, step: number): Cost => {
    return (boards, start, cell, home) => {
      if (home === ANYWHERE) return 0;
      const line = lines[cell];
      let cost = (line - lines[home]) ** 2;
      if (cost) return cost;
      for (let other = line * stride, left = length; left--; other += step) {
        const otherHome = boards[start + other];
        if (otherHome !== ANYWHERE && lines[otherHome] === line) {
          if ((other - cell) * (otherHome - home) < 0) cost += CONFLICT_COST;
        }
      }
      return cost;
    };
  };
  const rowOf = cells.map((cell) => (cell / columns) | 0);
  const columnOf = cells.map((cell) => cell % columns);
  return [costAcross(rowOf, columns, columns, 1), costAcross(columnOf, 1, rows, columns)];
}
