import { type Cell, cellOf, indexOf, type Size } from '../grid.js';
import { areaBetween } from './tree/position.js';
import type { Area } from './tree/tree.js';

export const wholeBoard = ({ columns, rows }: Size): Area => ({
  from: { x: 0, y: 0 },
  to: { x: columns - 1, y: rows - 1 },
});

export const sizeOfArea = ({ from, to }: Area): Size => ({
  columns: to.x - from.x + 1,
  rows: to.y - from.y + 1,
});

/** The point of the board that is this cell of the area. */
export const pointIn = ({ from }: Area, { x, y }: Cell): Cell => ({ x: from.x + x, y: from.y + y });

/** The point of the board at this place in the area's reading order. */
export const pointAt = (area: Area, index: number): Cell =>
  pointIn(area, cellOf(sizeOfArea(area), index));

export const isWithin = (area: Area, { x, y }: Cell): boolean =>
  indexOf(sizeOfArea(area), x - area.from.x, y - area.from.y) >= 0;

/** The least area that holds this one and the point. */
export const widenedTo = ({ from, to }: Area, point: Cell): Area => ({
  from: areaBetween(from, point).from,
  to: areaBetween(to, point).to,
});
