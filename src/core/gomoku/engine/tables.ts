import { BLACK, EMPTY, needsExactlyFive, WHITE } from '../points.js';
import { type Corrections, correctionsFor } from './corrections.js';
import { rate } from './ratings.js';
import { LINE_REACH, shapeOf } from './shapes.js';

/**
 * What one set of rules makes of lines and of points. Searches meet few of the entries, so each is
 * worked out at first use, and is 0 until then. Searches read the arrays directly, for speed.
 */
export class Tables {
  /** How far a line is read. The fifth point only tells a five from an overline. */
  readonly reach: number;
  /** By `codeAt`: black's shape, with white's in the four bits above. */
  readonly shapes: Uint8Array;
  /** By a point's four shapes. Without fouls, both sides have the same. */
  readonly blackRatings: Int32Array;
  readonly whiteRatings = new Int32Array(1 << 16);
  readonly rules: string;
  readonly corrections: Corrections;
  readonly #black: Corrections;
  readonly #white: Corrections;

  constructor(rules: string, corrections: Corrections) {
    this.rules = rules;
    this.corrections = corrections;
    this.#black = correctionsFor(corrections, rules, BLACK);
    this.#white = correctionsFor(corrections, rules, WHITE);
    this.reach = needsExactlyFive(rules, BLACK) ? 5 : 4;
    this.shapes = new Uint8Array(4 ** widthOf(this.reach));
    this.blackRatings = this.#hasFouls(BLACK) ? new Int32Array(1 << 16) : this.whiteRatings;
  }

  shapesOf(code: number): number {
    const width = widthOf(this.reach);
    const line = Array(widthOf(LINE_REACH)).fill(EMPTY);
    for (let place = 0; place < width; place++) {
      const black = (code >> place) & 1;
      const white = (code >> (width + place)) & 1;
      line[LINE_REACH - this.reach + place] = BLACK * black + WHITE * white;
    }
    const shapeFor = (side: number): number =>
      shapeOf(line, side, needsExactlyFive(this.rules, side), this.#hasFouls(side));
    return (this.shapes[code] ||= shapeFor(BLACK) | (shapeFor(WHITE) << 4));
  }

  ratingOf(side: number, shapes: number): number {
    const ratings = side === BLACK ? this.blackRatings : this.whiteRatings;
    return (ratings[shapes] ||= rate(shapes, this.#hasFouls(side), this.correctionsOf(side)));
  }

  correctionsOf(side: number): Corrections {
    return side === BLACK ? this.#black : this.#white;
  }

  #hasFouls(side: number): boolean {
    return this.rules === 'renju' && side === BLACK;
  }
}

const widthOf = (reach: number): number => 2 * reach + 1;

/** A bit for a point, and for each in reach on either side. */
export const spanOf = (reach: number): number => (1 << widthOf(reach)) - 1;

/** The part of a row that is in reach of one place: black's bits, with white's above. */
export function codeAt(black: number, white: number, place: number, reach: number): number {
  const first = place - reach;
  const span = spanOf(reach);
  return ((black >> first) & span) | (((white >> first) & span) << widthOf(reach));
}

const made: Tables[] = [];

/** All searches share these, as an entry is the same whoever fills it. */
export function tablesFor(rules: string, corrections: Corrections): Tables {
  const known = made.find((tables) => tables.rules === rules && tables.corrections === corrections);
  if (known) return known;
  const tables = new Tables(rules, corrections);
  made.push(tables);
  return tables;
}
