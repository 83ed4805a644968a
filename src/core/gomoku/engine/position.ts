import { range } from '../../grid.js';
import type { Search } from '../../search.js';
import { BLACK, EMPTY, type Field, FIELD_LENGTH, LINES, WHITE } from '../points.js';
import { MAKES_FIVE, threatOf, THREATS, worthOf } from './ratings.js';
import { shiftOf } from './shapes.js';
import { ratingIndex, type Tables, tablesFor } from './tables.js';

/**
 * A stone changes its own point and at most 40 others. The log holds four numbers for each: the
 * point, its old shapes, and its old ratings for black and white.
 */
const LOG_PER_STONE = 4 * 41;

/** Moves both sides' shapes along one line to their places among a point's shapes. */
const spread = (both: number, line: number): number =>
  ((both | (both << 12)) & 0xf000f) << (4 * line);

/** A rating of every empty point of a field for both sides, kept up to date move by move. */
export class Position {
  readonly field: Field;
  /** The points that were empty at first. */
  readonly points: readonly number[];
  /** At `2 * point + side`; 0 for a point that is taken. */
  readonly ratings = new Int32Array(2 * FIELD_LENGTH);

  readonly #tables: Tables;
  /** At `4 * point + line`: the stones along that line. */
  readonly #codes = new Int32Array(4 * FIELD_LENGTH);
  /** By point: black's four shapes, with white's in the 16 bits above. */
  readonly #shapes = new Int32Array(FIELD_LENGTH);
  /** At `THREATS * side + threat`: how many points hold that threat. */
  readonly #counts = new Int32Array(3 * THREATS);
  /** At `2 * stones + side`: the worth of all the side's points, after so many stones were put. */
  readonly #worths: Int32Array;
  /** What each stone changed, which is quicker to restore than to work out again. */
  readonly #log: Int32Array;
  #logEnd = 0;
  #stones = 0;

  /** It writes on `field`. */
  static *create(field: Field, rules: string): Search<Position> {
    const position = new Position(field, rules);
    for (const point of position.points) {
      position.#read(point);
      if (point % 8 === 0) yield;
    }
    return position;
  }

  private constructor(field: Field, rules: string) {
    this.field = field;
    this.points = range(FIELD_LENGTH).filter((point) => field[point] === EMPTY);
    this.#tables = tablesFor(rules);
    this.#worths = new Int32Array(2 * this.points.length + 3);
    this.#log = new Int32Array(LOG_PER_STONE * this.points.length);
  }

  /** How many points hold this threat, which must be more than `QUIET`. */
  count(threat: number, side: number): number {
    return this.#counts[THREATS * side + threat];
  }

  strongestThreat(side: number): number {
    const counts = this.#counts;
    let threat = MAKES_FIVE;
    while (threat && !counts[THREATS * side + threat]) threat--;
    return threat;
  }

  /** The worth of all the side's points. */
  worth(side: number): number {
    return this.#worths[2 * this.#stones + side];
  }

  put(point: number, side: number): void {
    const start = this.#logEnd;
    this.field[point] = side;
    this.#reshapeAround(point, side);
    this.#rateLogged(start);
  }

  /** Logs the point, and each neighbour whose shapes its stone changes. */
  #reshapeAround(point: number, side: number): void {
    const { field } = this;
    const { reach, shapes: shapeTable } = this.#tables;
    const codes = this.#codes;
    const shapes = this.#shapes;
    const log = this.#log;
    let end = this.#logEnd;
    log[end] = point;
    log[end + 1] = shapes[point];
    end += 4;
    for (let line = 0; line < 4; line++) {
      const step = LINES[line];
      const mask = ~spread(0xff, line);
      for (let offset = -reach; offset <= reach; offset++) {
        const near = point - offset * step;
        if (field[near] !== EMPTY) continue;
        const code = codes[4 * near + line] ^ (side << shiftOf(offset));
        codes[4 * near + line] = code;
        const both = shapeTable[code] || this.#tables.fillShapes(code);
        const old = shapes[near];
        const now = (old & mask) | spread(both, line);
        shapes[near] = now;
        // Writing every entry, and keeping some, is quicker than a branch that is hard to foresee.
        log[end] = near;
        log[end + 1] = old;
        end += 4 * Number(now !== old);
      }
    }
    this.#logEnd = end;
  }

  /** Rates the points that are logged from `start` on, of which the first is now taken. */
  #rateLogged(start: number): void {
    const { ratings } = this;
    const ratingTable = this.#tables.ratings;
    const shapes = this.#shapes;
    const log = this.#log;
    const counts = this.#counts;
    const end = this.#logEnd;
    let blackWorth = this.worth(BLACK);
    let whiteWorth = this.worth(WHITE);
    for (let entry = start; entry < end; entry += 4) {
      const near = log[entry];
      const oldBlack = ratings[2 * near + BLACK];
      const oldWhite = ratings[2 * near + WHITE];
      log[entry + 2] = oldBlack;
      log[entry + 3] = oldWhite;
      let black = 0;
      let white = 0;
      if (entry > start) {
        const blackShapes = shapes[near] & 0xffff;
        const whiteShapes = shapes[near] >>> 16;
        black =
          ratingTable[ratingIndex(BLACK, blackShapes)] ||
          this.#tables.fillRating(BLACK, blackShapes);
        white =
          ratingTable[ratingIndex(WHITE, whiteShapes)] ||
          this.#tables.fillRating(WHITE, whiteShapes);
      }
      setRating(ratings, counts, near, BLACK, black);
      setRating(ratings, counts, near, WHITE, white);
      blackWorth += worthOf(black) - worthOf(oldBlack);
      whiteWorth += worthOf(white) - worthOf(oldWhite);
    }
    this.#stones++;
    this.#worths[2 * this.#stones + BLACK] = blackWorth;
    this.#worths[2 * this.#stones + WHITE] = whiteWorth;
  }

  /** Takes back the stone that was put last, which is on this point. */
  takeBack(point: number): void {
    const { field, ratings } = this;
    const { reach } = this.#tables;
    const codes = this.#codes;
    const shapes = this.#shapes;
    const log = this.#log;
    const counts = this.#counts;
    const side = field[point];
    for (let line = 0; line < 4; line++) {
      const step = LINES[line];
      for (let offset = 1; offset <= reach; offset++) {
        codes[4 * (point - offset * step) + line] &= ~(side << shiftOf(offset));
        codes[4 * (point + offset * step) + line] &= ~(side << shiftOf(-offset));
      }
    }
    field[point] = EMPTY;
    let entry = this.#logEnd;
    do {
      entry -= 4;
      const near = log[entry];
      shapes[near] = log[entry + 1];
      setRating(ratings, counts, near, BLACK, log[entry + 2]);
      setRating(ratings, counts, near, WHITE, log[entry + 3]);
    } while (log[entry] !== point);
    this.#logEnd = entry;
    this.#stones--;
  }

  /** Rates an empty point from the field alone. */
  #read(point: number): void {
    const tables = this.#tables;
    LINES.forEach((step, line) => {
      let code = 0;
      for (let offset = 1; offset <= tables.reach; offset++) {
        code |= this.field[point + offset * step] << shiftOf(offset);
        code |= this.field[point - offset * step] << shiftOf(-offset);
      }
      this.#codes[4 * point + line] = code;
      const both = tables.shapes[code] || tables.fillShapes(code);
      this.#shapes[point] |= spread(both, line);
    });
    for (const side of [BLACK, WHITE]) {
      const shapes = (this.#shapes[point] >>> (16 * (side - 1))) & 0xffff;
      const rating = tables.ratings[ratingIndex(side, shapes)] || tables.fillRating(side, shapes);
      setRating(this.ratings, this.#counts, point, side, rating);
      this.#worths[side] += worthOf(rating);
    }
  }
}

function setRating(
  ratings: Int32Array,
  counts: Int32Array,
  point: number,
  side: number,
  rating: number,
): void {
  const old = ratings[2 * point + side];
  ratings[2 * point + side] = rating;
  if (threatOf(old ^ rating)) {
    counts[THREATS * side + threatOf(old)]--;
    counts[THREATS * side + threatOf(rating)]++;
  }
}
