import type { Cell, Size } from '../grid.js';

/**
 * A field is a board inside a margin of WALL, so that a line can be read five points past any
 * stone without a check of bounds. A point is an index into it.
 */
export type Field = Uint8Array;

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export const WALL = 3;

export const STRIDE = 32;
export const FIELD_LENGTH = 37 * STRIDE;
const MARGIN = 5;

/** The step along each of the four lines through a point. */
export const LINES = [1, STRIDE, STRIDE + 1, STRIDE - 1];

export const pointOf = ({ x, y }: Cell): number => (y + MARGIN) * STRIDE + x + MARGIN;

export const cellOfPoint = (point: number): Cell => ({
  x: (point % STRIDE) - MARGIN,
  y: Math.floor(point / STRIDE) - MARGIN,
});

export function createField({ columns, rows }: Size): Field {
  const field = new Uint8Array(FIELD_LENGTH).fill(WALL);
  for (let y = 0; y < rows; y++) {
    field.fill(EMPTY, pointOf({ x: 0, y }), pointOf({ x: columns, y }));
  }
  return field;
}

/** How many stones of `side` follow `point` without a break, in steps of `step`. */
export function runFrom(field: Field, point: number, step: number, side: number): number {
  let length = 0;
  for (let next = point + step; field[next] === side; next += step) length++;
  return length;
}

/** The length of the row that a stone of `side` at `point` is, or would be, part of. */
export const rowLength = (field: Field, point: number, step: number, side: number): number =>
  1 + runFrom(field, point, step, side) + runFrom(field, point, -step, side);

export const needsExactlyFive = (rules: string, side: number): boolean =>
  rules === 'standard' || (rules === 'renju' && side === BLACK);

export const columnName = (x: number): string => (x + 10).toString(36);

/** Such as `h8`: letters from the left, numbers from the bottom. */
export const nameOf = ({ rows }: Size, { x, y }: Cell): string => columnName(x) + (rows - y);

/** The cell of a lower-case name. It may lie off the board; a bad name gives NaN. */
export function cellNamed({ rows }: Size, name: string): Cell {
  const [, letter, number] = /^([a-z])(\d+)$/.exec(name) ?? [];
  return { x: parseInt(letter ?? '', 36) - 10, y: rows - Number(number) };
}
