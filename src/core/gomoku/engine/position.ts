import type { Search } from '../../search.js';
import {
  BLACK,
  EMPTY,
  type Field,
  FIELD_LENGTH,
  LINES,
  needsExactlyFive,
  WHITE,
} from '../points.js';
import { MAKES_FIVE, rate, threatOf, THREATS, worthOf } from './ratings.js';
import { shapeOf, shiftOf } from './shapes.js';

/** A rating of every empty point of a field for both sides, kept up to date move by move. */
export interface Position {
  /** At `2 * point + side`; 0 for a point that is taken. */
  readonly ratings: Int32Array;
  /** At `THREATS * side + threat`: how many points hold that threat. */
  readonly counts: Int32Array;
  /** By side: the worth of all its points. */
  readonly worths: Int32Array;
  /** Puts a stone on an empty point of the field, or takes back the one put last. */
  readonly toggle: (point: number, stone: number) => void;
}

export function strongestThreat(counts: Int32Array, side: number): number {
  let threat = MAKES_FIVE;
  while (threat && !counts[THREATS * side + threat]) threat--;
  return threat;
}

export function* createPosition(field: Field, rules: string): Search<Position> {
  // The fifth point along a line only tells a five from an overline.
  const reach = needsExactlyFive(rules, BLACK) ? 5 : 4;
  // A search meets few of the entries of these two tables, so each is worked out at first use.
  const shapeTable = new Uint8Array(16 ** reach);
  const ratingTable = new Int32Array(3 << 16);
  const codes = new Int32Array(4 * FIELD_LENGTH);
  const shapes = new Int32Array(2 * FIELD_LENGTH);
  const ratings = new Int32Array(2 * FIELD_LENGTH);
  const counts = new Int32Array(3 * THREATS);
  const worths = new Int32Array(3);

  const hasFouls = (side: number): boolean => rules === 'renju' && side === BLACK;
  const shapeFor = (code: number, side: number): number =>
    shapeOf(code, side, needsExactlyFive(rules, side), hasFouls(side));

  const update = (point: number, side: number): void => {
    const slot = 2 * point + side;
    const old = ratings[slot];
    const rating = field[point]
      ? 0
      : (ratingTable[(side << 16) + shapes[slot]] ||= rate(shapes[slot], hasFouls(side)));
    ratings[slot] = rating;
    counts[THREATS * side + threatOf(old)]--;
    counts[THREATS * side + threatOf(rating)]++;
    worths[side] += worthOf(rating) - worthOf(old);
  };

  const toggle = (point: number, stone: number): void => {
    field[point] ^= stone;
    update(point, BLACK);
    update(point, WHITE);
    for (let line = 0; line < 4; line++) {
      const step = LINES[line];
      for (let offset = -reach; offset <= reach; offset++) {
        const near = point - offset * step;
        // A taken point needs no update: when it is free again, its lines will be as they were.
        if (offset && field[near] === EMPTY) {
          const code = codes[4 * near + line] ^ (stone << shiftOf(offset));
          codes[4 * near + line] = code;
          let both = (shapeTable[code] ||= shapeFor(code, BLACK) | (shapeFor(code, WHITE) << 4));
          for (let side = BLACK; side <= WHITE; side++, both >>= 4) {
            const change = ((shapes[2 * near + side] >> (4 * line)) ^ both) & 15;
            if (change) {
              shapes[2 * near + side] ^= change << (4 * line);
              update(near, side);
            }
          }
        }
      }
    }
  };

  // Putting down everything afresh, walls and empty points too, rates every point.
  for (let point = 0; point < FIELD_LENGTH; point++) {
    const stone = field[point];
    field[point] = EMPTY;
    toggle(point, stone);
    if (point % 4 === 0) yield;
  }
  return { ratings, counts, worths, toggle };
}
