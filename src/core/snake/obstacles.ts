import { cellOf, range, type Size } from '../grid.js';
import { type Random, shuffle } from '../random.js';

/** The row that the snake starts on and heads along. */
export const START_ROW = 2;

export const mostObstacles = ({ columns, rows }: Size): number =>
  Math.floor((columns - 1) / 2) * Math.floor((rows - 1) / 2);

/**
 * Obstacles touch neither each other nor the edge, even at a corner. So the snake can go round
 * each one, and they can neither cut the board nor make a dead end.
 */
export function placeObstacles(size: Size, count: number, random: Random): number[] {
  const { columns, rows } = size;
  const inner = shuffle(range(columns * rows), random).filter((cell) => {
    const { x, y } = cellOf(size, cell);
    return x > 0 && y > 0 && x < columns - 1 && y < rows - 1 && y !== START_ROW;
  });
  const crowded = new Set<number>();
  const scattered = inner.filter((cell) => {
    if (crowded.has(cell)) return false;
    for (const middle of [cell - columns, cell, cell + columns]) {
      for (const near of [middle - 1, middle, middle + 1]) crowded.add(near);
    }
    return true;
  });
  // Random placing can run out of room. The odd rows and columns fit the most obstacles.
  const isOnLattice = (cell: number): boolean => {
    const { x, y } = cellOf(size, cell);
    return x % 2 === 1 && y % 2 === 1;
  };
  const candidates = scattered.length < count ? inner.filter(isOnLattice) : scattered;
  return candidates.slice(0, count);
}
