import { DECIDED } from './evaluation.js';

/* An entry is four numbers, at these offsets. */
const HASH = 0;
const DEPTH = 1;
const SCORE = 2;
/** The best point, times four, plus the kinds of bound that the score is. */
const MOVE = 3;
const AT_LEAST = 1;
const AT_MOST = 2;

/** A search of one position: how deep it goes, and between which scores it must be exact. */
export interface Window {
  hash: number;
  depth: number;
  alpha: number;
  beta: number;
}

/** What earlier searches found out about positions. A new entry replaces the old in its place. */
export class Transpositions {
  readonly #entries: Float64Array;
  readonly #mask: number;

  /** `size` is a power of two. */
  constructor(size: number) {
    this.#entries = new Float64Array(4 * size);
    this.#mask = size - 1;
  }

  /** The position's entry, or -1. */
  find({ hash }: Window): number {
    const entry = 4 * (hash & this.#mask);
    return this.#entries[entry + HASH] === hash ? entry : -1;
  }

  scoreAt(entry: number): number {
    return this.#entries[entry + SCORE] | 0;
  }

  pointAt(entry: number): number {
    return this.#entries[entry + MOVE] >> 2;
  }

  /** Whether the entry's score makes this search needless. */
  settles(entry: number, { depth, alpha, beta }: Window): boolean {
    const score = this.scoreAt(entry);
    const bounds = this.#entries[entry + MOVE];
    if (this.#entries[entry + DEPTH] < depth && Math.abs(score) <= DECIDED) return false;
    if (score >= beta) return (bounds & AT_LEAST) !== 0;
    return score <= alpha && (bounds & AT_MOST) !== 0;
  }

  store({ hash, depth, alpha, beta }: Window, score: number, point: number): void {
    const entry = 4 * (hash & this.#mask);
    const bounds = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
    this.#entries[entry + HASH] = hash;
    this.#entries[entry + DEPTH] = depth;
    this.#entries[entry + SCORE] = score;
    this.#entries[entry + MOVE] = (point << 2) | bounds;
  }
}
