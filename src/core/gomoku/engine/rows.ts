import { BLACK, type Field, STRIDE, WALL, WHITE } from '../points.js';

const ROWS_PER_LINE = 2 * STRIDE;

/** Which of the parallel rows along one of the four `LINES` runs through a point. */
function rowOf(point: number, line: number): number {
  const x = point & 31;
  const y = point >> 5;
  if (line < 2) return line ? x : y;
  return line === 2 ? x - y + STRIDE : x + y;
}

/** A point's bit in its row. The next point along the line has the next bit. */
export const placeOf = (point: number, line: number): number => (line ? point >> 5 : point & 31);

const indexOf = (point: number, line: number): number =>
  2 * (ROWS_PER_LINE * line + rowOf(point, line)) - BLACK;

/** Every row, column and diagonal of a field, as one bit a point for each side. A wall has both. */
export class Rows {
  readonly #bits = new Int32Array(2 * 4 * ROWS_PER_LINE).fill(-1);

  constructor(field: Field) {
    field.forEach((content, point) => {
      if (content === WALL) return;
      if (content !== BLACK) this.toggle(point, BLACK);
      if (content !== WHITE) this.toggle(point, WHITE);
    });
  }

  /** The side's stones, and the walls, in the row through a point. */
  through(point: number, line: number, side: number): number {
    return this.#bits[indexOf(point, line) + side];
  }

  /** Puts a stone, or takes it away. */
  toggle(point: number, side: number): void {
    for (let line = 0; line < 4; line++) {
      this.#bits[indexOf(point, line) + side] ^= 1 << placeOf(point, line);
    }
  }
}
