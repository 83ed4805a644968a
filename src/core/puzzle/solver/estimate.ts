import { range, type Size } from '../../grid.js';

/** In place of a home: the gap, or a tile that may end up anywhere. */
export const ANYWHERE = -1;

/** Found by trial on random boards, like the rest of the cost. A tile next to its home costs 2. */
const CONFLICT_COST = 7;

/** One part of what a tile with this `home` costs on `cell`, in the board at `boards[start]`. */
export type Cost = (cell: number, home: number, start: number) => number;

export interface Costs {
  readonly distance: Cost;
  readonly rowConflicts: Cost;
  readonly columnConflicts: Cost;
}

/**
 * A board's estimate is the sum of its tiles' costs. Distance counts by about its square, which
 * brings far tiles in first. A tile in its own row or column also pays for each tile of that line
 * that it has yet to pass.
 */
export function createCosts({ columns, rows }: Size, boards: Int16Array): Costs {
  const cells = range(columns * rows);
  const rowOf = cells.map((cell) => (cell / columns) | 0);
  const columnOf = cells.map((cell) => cell % columns);

  const distance: Cost = (cell, home) => {
    const across = Math.abs(columnOf[cell] - columnOf[home]);
    const down = Math.abs(rowOf[cell] - rowOf[home]);
    return across * (across + 1) + down * (down + 1) + across * down;
  };

  const conflicts =
    (lineOf: number[], lineStep: number, length: number, cellStep: number): Cost =>
    (cell, home, start) => {
      const line = lineOf[home];
      let cost = 0;
      if (lineOf[cell] !== line) return cost;
      for (let index = 0; index < length; index++) {
        const other = line * lineStep + index * cellStep;
        const otherHome = boards[start + other];
        const belongsHere = otherHome !== ANYWHERE && lineOf[otherHome] === line;
        if (belongsHere && (other - cell) * (otherHome - home) < 0) cost += CONFLICT_COST;
      }
      return cost;
    };

  return {
    distance,
    rowConflicts: conflicts(rowOf, columns, columns, 1),
    columnConflicts: conflicts(columnOf, 1, rows, columns),
  };
}
