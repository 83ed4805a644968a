/** A cell, counted from 0 at the top left. */
export interface Cell {
  x: number;
  y: number;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Clockwise. A direction is its place in this list. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

export const opposite = (direction: number): number => (direction + 2) % 4;

export const range = (length: number): number[] => [...Array(length).keys()];

export const cellOf = ({ columns }: Size, index: number): Cell => ({
  x: index % columns,
  y: Math.floor(index / columns),
});

/** A cell's place in reading order, or -1 if it is not on the grid. */
export const indexOf = ({ columns, rows }: Size, x: number, y: number): number =>
  x >= 0 && y >= 0 && x < columns && y < rows ? y * columns + x : -1;

/** The next cell in a direction; past an edge, -1 or else the cell on the far side. */
export function neighbour(size: Size, index: number, direction: number, wraps = false): number {
  const { columns, rows } = size;
  const x = (index % columns) + STEP_X[direction];
  const y = Math.floor(index / columns) + STEP_Y[direction];
  return wraps ? indexOf(size, (x + columns) % columns, (y + rows) % rows) : indexOf(size, x, y);
}
