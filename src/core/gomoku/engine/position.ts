import { range } from '../../grid.js';
import type { Search } from '../../search.js';
import { BLACK, EMPTY, type Field, FIELD_LENGTH, LINES, WHITE } from '../points.js';
import { type Corrections, UNCORRECTED } from './corrections.js';
import { MAKES_FIVE, threatOf, THREATS, worthOf } from './ratings.js';
import { placeOf, Rows } from './rows.js';
import { codeAt, spanOf, type Tables, tablesFor } from './tables.js';

/** A stone changes its own point and at most 40 others. */
const MOST_CHANGES = 41;
/** A change is a point, its shapes, and at `SHAPES + side` its rating for each side. */
const CHANGE = 4;
const SHAPES = 1;

/** A side's totals are how many points hold each threat, and then the worth of all its points. */
const WORTH = THREATS;
const TOTALS = THREATS + 1;

/** Moves both sides' shapes along one line to their places among a point's shapes. */
const spread = (both: number, line: number): number =>
  ((both | (both << 12)) & 0xf000f) << (4 * line);

/**
 * A rating of every empty point of a field for both sides, kept up to date move by move. Most
 * positions of a search are judged by their totals alone, so a stone is put in two steps: `preview`
 * and, only if the points' ratings are wanted, `commit`.
 */
export class Position {
  readonly field: Field;
  /** The points that were empty at first. */
  readonly points: readonly number[];
  /** At `2 * point + side`; 0 for a point that is taken. */
  readonly ratings = new Int32Array(2 * FIELD_LENGTH);

  readonly #tables: Tables;
  readonly #rows: Rows;
  /** By point: black's four shapes, with white's in the 16 bits above. */
  readonly #shapes = new Int32Array(FIELD_LENGTH);
  /** Both sides' totals at first, and after each stone that was put. */
  readonly #totals: Int32Array;
  /** Each stone's changes: the new values until it is committed, and then the old. */
  readonly #changes: Int32Array;
  /** Where the changes end, after so many stones. */
  readonly #ends: Int32Array;
  #stones = 0;
  /** The side whose stone is previewed, if any. */
  #pending = EMPTY;

  /** It writes on `field`. */
  static *create(field: Field, rules: string, corrections = UNCORRECTED): Search<Position> {
    const position = new Position(field, tablesFor(rules, corrections));
    for (const point of position.points) {
      position.#read(point);
      if (point % 8 === 0) yield;
    }
    return position;
  }

  private constructor(field: Field, tables: Tables) {
    this.field = field;
    this.points = range(FIELD_LENGTH).filter((point) => field[point] === EMPTY);
    this.#tables = tables;
    this.#rows = new Rows(field);
    this.#ends = new Int32Array(this.points.length + 1);
    this.#totals = new Int32Array(2 * TOTALS * this.#ends.length);
    this.#changes = new Int32Array(CHANGE * MOST_CHANGES * this.points.length);
  }

  correctionsOf(side: number): Corrections {
    return this.#tables.correctionsOf(side);
  }

  /** How many points hold this threat, which must be more than `QUIET`. */
  count(threat: number, side: number): number {
    return this.#totals[this.#totalsOf(side) + threat];
  }

  strongestThreat(side: number): number {
    const totals = this.#totals;
    const start = this.#totalsOf(side);
    let threat = MAKES_FIVE;
    while (threat && !totals[start + threat]) threat--;
    return threat;
  }

  /** The worth of all the side's points. */
  worth(side: number): number {
    return this.#totals[this.#totalsOf(side) + WORTH];
  }

  /** An empty point's four shapes, which take four bits each. */
  shapesOf(point: number, side: number): number {
    return (this.#shapes[point] >>> (16 * (side - BLACK))) & 0xffff;
  }

  put(point: number, side: number): void {
    this.preview(point, side);
    this.commit();
  }

  /** Brings the totals up to date with a stone. It must be committed or taken back before the next. */
  preview(point: number, side: number): void {
    const totals = this.#totals;
    const from = this.#totalsOf(BLACK);
    for (let at = from; at < from + 2 * TOTALS; at++) totals[at + 2 * TOTALS] = totals[at];
    this.#stones++;
    this.#previewTaken(point);
    for (let line = 0; line < 4; line++) this.#previewLine(point, side, line);
    this.#pending = side;
  }

  /** Brings the field and the ratings up to date with a previewed stone, if there is one. */
  commit(): void {
    const side = this.#pending;
    if (!side) return;
    const point = this.#swapChanges();
    this.field[point] = side;
    this.#rows.toggle(point, side);
    this.#pending = EMPTY;
  }

  /** Takes back the last stone, whether it was committed or not. */
  takeBack(): void {
    if (!this.#pending) {
      const point = this.#swapChanges();
      this.#rows.toggle(point, this.field[point]);
      this.field[point] = EMPTY;
    }
    this.#pending = EMPTY;
    this.#stones--;
  }

  #totalsOf(side: number): number {
    return TOTALS * (2 * this.#stones + side - BLACK);
  }

  /** Begins a stone's changes with its own point, which loses its ratings. */
  #previewTaken(point: number): void {
    const start = this.#ends[this.#stones - 1];
    this.#changes[start] = point;
    for (let side = BLACK; side <= WHITE; side++) {
      const old = this.ratings[2 * point + side];
      this.#changes[start + SHAPES + side] = 0;
      this.#recount(side, old, 0);
      this.#addWorth(side, 0 - worthOf(old));
    }
    this.#ends[this.#stones] = start + CHANGE;
  }

  /** Adds the changes of the empty points along one line. Searches spend most of their time here. */
  #previewLine(point: number, side: number, line: number): void {
    const { ratings } = this;
    const tables = this.#tables;
    const { reach, shapes: shapeTable, blackRatings, whiteRatings } = tables;
    const shapes = this.#shapes;
    const changes = this.#changes;
    const place = placeOf(point, line);
    const blackRow = this.#rows.through(point, line, BLACK) | (Number(side === BLACK) << place);
    const whiteRow = this.#rows.through(point, line, WHITE) | (Number(side === WHITE) << place);
    const otherLines = ~spread(0xff, line);
    const step = LINES[line];
    let empties = ~(blackRow | whiteRow) & (spanOf(reach) << (place - reach));
    let end = this.#ends[this.#stones];
    let blackGain = 0;
    let whiteGain = 0;
    while (empties) {
      const nearPlace = 31 - Math.clz32(empties);
      empties ^= 1 << nearPlace;
      const near = point + Math.imul(nearPlace - place, step);
      const code = codeAt(blackRow, whiteRow, nearPlace, reach);
      const both = shapeTable[code] || tables.shapesOf(code);
      const now = (shapes[near] & otherLines) | spread(both, line);
      const black = blackRatings[now & 0xffff] || tables.ratingOf(BLACK, now & 0xffff);
      const white = whiteRatings[now >>> 16] || tables.ratingOf(WHITE, now >>> 16);
      const oldBlack = ratings[2 * near + BLACK];
      const oldWhite = ratings[2 * near + WHITE];
      changes[end] = near;
      changes[end + SHAPES] = now;
      changes[end + SHAPES + BLACK] = black;
      changes[end + SHAPES + WHITE] = white;
      end += CHANGE;
      blackGain += worthOf(black) - worthOf(oldBlack);
      whiteGain += worthOf(white) - worthOf(oldWhite);
      if (threatOf((black ^ oldBlack) | (white ^ oldWhite))) {
        this.#recount(BLACK, oldBlack, black);
        this.#recount(WHITE, oldWhite, white);
      }
    }
    this.#ends[this.#stones] = end;
    this.#addWorth(BLACK, blackGain);
    this.#addWorth(WHITE, whiteGain);
  }

  #addWorth(side: number, gain: number): void {
    this.#totals[this.#totalsOf(side) + WORTH] += gain;
  }

  #recount(side: number, old: number, now: number): void {
    const at = this.#totalsOf(side);
    this.#totals[at + threatOf(old)]--;
    this.#totals[at + threatOf(now)]++;
  }

  /** Makes the last stone's changes, or undoes them. Returns its point. */
  #swapChanges(): number {
    const { ratings } = this;
    const shapes = this.#shapes;
    const changes = this.#changes;
    const start = this.#ends[this.#stones - 1];
    const end = this.#ends[this.#stones];
    for (let change = start; change < end; change += CHANGE) {
      const point = changes[change];
      swap(shapes, point, changes, change + SHAPES);
      swap(ratings, 2 * point + BLACK, changes, change + SHAPES + BLACK);
      swap(ratings, 2 * point + WHITE, changes, change + SHAPES + WHITE);
    }
    return changes[start];
  }

  /** Rates an empty point from the rows alone. */
  #read(point: number): void {
    for (let line = 0; line < 4; line++) {
      const black = this.#rows.through(point, line, BLACK);
      const white = this.#rows.through(point, line, WHITE);
      const code = codeAt(black, white, placeOf(point, line), this.#tables.reach);
      this.#shapes[point] |= spread(this.#tables.shapesOf(code), line);
    }
    for (const side of [BLACK, WHITE]) {
      const rating = this.#tables.ratingOf(side, this.shapesOf(point, side));
      this.ratings[2 * point + side] = rating;
      this.#recount(side, 0, rating);
      this.#addWorth(side, worthOf(rating));
    }
  }
}

function swap(one: Int32Array, index: number, other: Int32Array, otherIndex: number): void {
  const value = one[index];
  one[index] = other[otherIndex];
  other[otherIndex] = value;
}
