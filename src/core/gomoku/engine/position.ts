import {
  BLACK,
  EMPTY,
  type Field,
  FIELD_LENGTH,
  LINES,
  needsExactlyFive,
  WHITE,
} from '../points.js';
import { rate, threatOf, THREATS, worthOf } from './ratings.js';
import { REACH, shapeOf, shiftOf } from './shapes.js';

/** A field with a rating of every empty point for both sides, kept up to date move by move. */
export type Position = readonly [
  /** At `2 * point + side`; 0 for a point that is taken. */
  ratings: Int32Array,
  /** At `THREATS * side + threat`: how many points hold that threat. */
  counts: Int32Array,
  /** By side: the worth of all its points. */
  worths: Int32Array,
  /** Puts a stone on an empty point, or takes back the last one. */
  toggle: (point: number, stone: number) => void,
];

export function createPosition(field: Field, rules: string): Position {
  const isRenju = rules === 'renju';
  const reach = needsExactlyFive(rules, BLACK) ? REACH : REACH - 1;
  const shapeTable = new Uint8Array(16 ** reach);
  const ratingTable = new Int32Array(2 << 16);
  const codes = new Int32Array(4 * FIELD_LENGTH);
  const shapes = new Uint16Array(2 * FIELD_LENGTH);
  const ratings = new Int32Array(2 * FIELD_LENGTH);
  const counts = new Int32Array(3 * THREATS);
  const worths = new Int32Array(3);

  const shapeFor = (code: number, side: number): number =>
    shapeOf(code, side, needsExactlyFive(rules, side), isRenju && side === BLACK);

  function update(point: number, side: number): void {
    const slot = 2 * point + side;
    const old = ratings[slot];
    const rating = (ratings[slot] = field[point]
      ? 0
      : (ratingTable[2 * shapes[slot] + side - 1] ||= rate(
          shapes[slot],
          isRenju && side === BLACK,
        )));
    counts[THREATS * side + threatOf(old)]--;
    counts[THREATS * side + threatOf(rating)]++;
    worths[side] += worthOf(rating) - worthOf(old);
  }

  function toggle(point: number, stone: number): void {
    field[point] ^= stone;
    update(point, BLACK);
    update(point, WHITE);
    for (let line = 0; line < 4; line++) {
      const step = LINES[line];
      const shift = 4 * line;
      for (let offset = -reach; offset <= reach; offset++) {
        const near = point - offset * step;
        if (offset && field[near] === EMPTY) {
          const code = (codes[4 * near + line] ^= stone << shiftOf(offset));
          let both = (shapeTable[code] ||= shapeFor(code, BLACK) | (shapeFor(code, WHITE) << 4));
          for (let side = BLACK; side <= WHITE; side++, both >>= 4) {
            const change = ((shapes[2 * near + side] >> shift) ^ both) & 15;
            if (change) {
              shapes[2 * near + side] ^= change << shift;
              update(near, side);
            }
          }
        }
      }
    }
  }

  return [ratings, counts, worths, toggle];
}
