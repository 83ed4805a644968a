import { BLACK, EMPTY, type Field, LINES, rowLength, runFrom } from './points.js';

export type Foul = 'overline' | 'double-four' | 'double-three';

/**
 * How deep the test of a three may recurse. Real games stay far below it, but without
 * a limit a contrived position takes exponential time, and its record could stall a server.
 */
const MAX_DEPTH = 6;

const lengthAt = (field: Field, point: number, step: number): number =>
  rowLength(field, point, step, BLACK);

const makesFive = (field: Field, point: number): boolean =>
  LINES.some((step) => lengthAt(field, point, step) === 5);

/** The empty points that end the row through `point` and would bring it to `length`. */
const growthPoints = (field: Field, point: number, step: number, length: number): number[] =>
  [step, -step]
    .map((way) => point + way * (runFrom(field, point, way, BLACK) + 1))
    .filter((end) => field[end] === EMPTY && lengthAt(field, end, step) === length);

function withStone<T>(field: Field, point: number, look: () => T): T {
  field[point] = BLACK;
  const seen = look();
  field[point] = EMPTY;
  return seen;
}

/** The rule of renju that black would break by playing on this empty point, if any. */
export function foulAt(field: Field, point: number, depth = 0): Foul | undefined {
  if (makesFive(field, point)) return;
  return withStone(field, point, () => {
    let fours = 0;
    // For each line that may hold a three, the points that make it a straight four.
    const threes: number[][] = [];
    for (const step of LINES) {
      const length = lengthAt(field, point, step);
      if (length > 5) return 'overline';
      const fives = growthPoints(field, point, step, 5).length;
      // A straight four has two ways to five, and is still one four.
      fours += length === 4 ? Math.min(fives, 1) : fives;
      const straighteners = growthPoints(field, point, step, 4).filter((end) =>
        withStone(field, end, () => growthPoints(field, end, step, 5).length === 2),
      );
      if (straighteners.length) threes.push(straighteners);
    }
    if (fours > 1) return 'double-four';
    const isPlayable = (end: number): boolean =>
      !makesFive(field, end) && (depth >= MAX_DEPTH || !foulAt(field, end, depth + 1));
    if (threes.length > 1 && threes.filter((ends) => ends.some(isPlayable)).length > 1) {
      return 'double-three';
    }
  });
}
