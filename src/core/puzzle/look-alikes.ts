import { range, type Size } from '../grid.js';

/** The samples along each side of a cell. */
export const SAMPLES = 8;
/** Of 255. Compression and paper grain stay below this; a faint line does not. */
const TOLERANCE = 12;
const CHANNELS = 4;

function samplesOf(pixels: ArrayLike<number>, { columns }: Size, cell: number): number[] {
  const line = SAMPLES * CHANNELS;
  const first = (Math.floor(cell / columns) * SAMPLES * columns + (cell % columns)) * line;
  const samples = [];
  for (let y = 0; y < SAMPLES; y++) {
    for (let x = 0; x < line; x++) samples.push(pixels[first + y * columns * line + x]);
  }
  return samples;
}

const areAlike = (one: number[], other: number[]): boolean =>
  one.every((value, index) => Math.abs(value - other[index]) <= TOLERANCE);

/**
 * Those of `cells` whose part of the picture could be taken for another's.
 * @param pixels RGBA, row by row, with `SAMPLES` by `SAMPLES` to a cell
 */
export function lookAlikeCells(pixels: ArrayLike<number>, size: Size, cells: number[]): number[] {
  const looks = cells.map((cell) => samplesOf(pixels, size, cell));
  const indices = range(cells.length);
  return cells.filter((_, one) =>
    indices.some((other) => other !== one && areAlike(looks[one], looks[other])),
  );
}
