import { BLACK } from '../points.js';

/**
 * What is added to the plain weights. A point's worth and urgency are corrected for each two of
 * its four shapes, and an estimate for each side's strongest threat.
 */
export interface Corrections {
  readonly worth: readonly number[];
  readonly urgency: readonly number[];
  readonly ownThreat: readonly number[];
  readonly theirThreat: readonly number[];
  /** Renju treats the colours differently, so there each may have its own. */
  readonly renju?: { readonly black: Corrections; readonly white: Corrections };
}

export function correctionsFor(all: Corrections, rules: string, side: number): Corrections {
  if (rules !== 'renju' || !all.renju) return all;
  return side === BLACK ? all.renju.black : all.renju.white;
}

const pairOf = (better: number, worse: number): number => (better * (better + 1)) / 2 + worse;

/** How many pairs there are of the sixteen shapes. */
export const PAIRS = pairOf(16, 0);

/** The six pairs of a point's shapes, which are given best first. */
export function pairsOf(shapes: number[]): number[] {
  const pairs = [];
  for (let one = 0; one < shapes.length; one++) {
    for (let other = one + 1; other < shapes.length; other++)
      pairs.push(pairOf(shapes[one], shapes[other]));
  }
  return pairs;
}

const zeros = Array<number>(PAIRS).fill(0);

export const UNCORRECTED: Corrections = {
  worth: zeros,
  urgency: zeros,
  ownThreat: zeros,
  theirThreat: zeros,
};
