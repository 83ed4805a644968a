import { BLACK, needsExactlyFive, WHITE } from '../points.js';
import { rate } from './ratings.js';
import { shapeOf } from './shapes.js';

/**
 * What one set of rules makes of lines and of points. Searches meet few of the entries, so each is
 * worked out at first use, and is 0 until then.
 */
export class Tables {
  /** How far a line is read. The fifth point only tells a five from an overline. */
  readonly reach: number;
  /** By a line's code: black's shape, with white's in the four bits above. */
  readonly shapes: Uint8Array;
  /** At `ratingIndex(side, shapes)`. */
  readonly ratings = new Int32Array(2 << 16);
  readonly #rules: string;

  constructor(rules: string) {
    this.#rules = rules;
    this.reach = needsExactlyFive(rules, BLACK) ? 5 : 4;
    this.shapes = new Uint8Array(16 ** this.reach);
  }

  fillShapes(code: number): number {
    const shapeFor = (side: number): number =>
      shapeOf(code, side, needsExactlyFive(this.#rules, side), this.#hasFouls(side));
    this.shapes[code] = shapeFor(BLACK) | (shapeFor(WHITE) << 4);
    return this.shapes[code];
  }

  fillRating(side: number, shapes: number): number {
    const rating = rate(shapes, this.#hasFouls(side));
    this.ratings[ratingIndex(side, shapes)] = rating;
    return rating;
  }

  #hasFouls(side: number): boolean {
    return this.#rules === 'renju' && side === BLACK;
  }
}

export const ratingIndex = (side: number, shapes: number): number => ((side - 1) << 16) | shapes;

const tablesByRules = new Map<string, Tables>();

/** All searches share these, as an entry is the same whoever fills it. */
export function tablesFor(rules: string): Tables {
  if (!tablesByRules.has(rules)) tablesByRules.set(rules, new Tables(rules));
  return tablesByRules.get(rules)!;
}
