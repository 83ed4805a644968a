import { range } from '../../src/core/grid.js';

/** One of the things that could have happened. Its log odds are `base + amounts · weights`. */
export interface Option {
  base: number;
  /** The weights that it depends on, and by how much on each. */
  indices: ArrayLike<number>;
  amounts: ArrayLike<number>;
  /** How much of it did happen. The shares of one choice add up to 1. */
  share: number;
}

export type Choice = Option[];

const NEWTON_STEPS = 4;
const SWEEPS = 3000;
const ROUNDING_SWEEPS = 100;

function chancesOf(choice: Choice, weights: Float64Array): number[] {
  const odds = choice.map(({ base, indices, amounts }) => {
    let sum = base;
    for (let term = 0; term < indices.length; term++) sum += amounts[term] * weights[indices[term]];
    return Math.exp(sum);
  });
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** The mean cross-entropy of the choices. */
export function lossOf(choices: Choice[], weights: Float64Array): number {
  let loss = 0;
  for (const choice of choices) {
    chancesOf(choice, weights).forEach((chance, index) => {
      if (choice[index].share) loss -= choice[index].share * Math.log(chance);
    });
  }
  return loss / choices.length;
}

/** Adds `factor` times the product of each two amounts. */
function addProducts(
  matrix: Float64Array[],
  { indices, amounts }: Pick<Option, 'indices' | 'amounts'>,
  factor: number,
): void {
  for (let one = 0; one < indices.length; one++) {
    const row = matrix[indices[one]];
    const scaled = factor * amounts[one];
    for (let other = 0; other < indices.length; other++)
      row[indices[other]] += scaled * amounts[other];
  }
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += one[index] * other[index];
  return sum;
}

/** Solves `matrix · x = values` by Gauss and Seidel's method. */
function solve(matrix: Float64Array[], values: Float64Array): Float64Array {
  const x = new Float64Array(values.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    matrix.forEach((row, index) => {
      x[index] += (values[index] - dot(row, x)) / row[index];
    });
  }
  return x;
}

/**
 * Rounds the weights, the most telling first, and lets those that are left make up for each. Some
 * count hundreds of times in a position, so to round each by itself would undo the fit.
 */
function roundInTurn(weights: Float64Array, curvature: Float64Array[]): Float64Array {
  const errors = new Float64Array(weights.length);
  const left = range(weights.length).sort((a, b) => curvature[a][a] - curvature[b][b]);
  for (let next = left.pop(); next !== undefined; next = left.pop()) {
    errors[next] = Math.round(weights[next] + errors[next]) - weights[next];
    for (let sweep = 0; sweep < ROUNDING_SWEEPS; sweep++) {
      for (const index of left)
        errors[index] -= dot(curvature[index], errors) / curvature[index][index];
    }
  }
  return weights.map((weight, index) => Math.round(weight + errors[index]));
}

/**
 * The weights that explain the choices best, by Newton's method. `spreads` says how far from 0 each
 * is expected to be, which keeps those near 0 that few choices depend on.
 */
export function fitLogit(
  choices: Choice[],
  spreads: number[],
  { isWhole = false } = {},
): Float64Array {
  const size = spreads.length;
  let weights = new Float64Array(size);
  let curvature: Float64Array[] = [];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const slope = weights.map((weight, index) => weight / spreads[index] ** 2);
    curvature = range(size).map(() => new Float64Array(size));
    for (const [index, spread] of spreads.entries()) curvature[index][index] = 1 / spread ** 2;
    const mean = new Float64Array(size);
    for (const choice of choices) {
      mean.fill(0);
      chancesOf(choice, weights).forEach((chance, index) => {
        const { indices, amounts, share } = choice[index];
        for (let term = 0; term < indices.length; term++) {
          slope[indices[term]] += (chance - share) * amounts[term];
          mean[indices[term]] += chance * amounts[term];
        }
        addProducts(curvature, choice[index], chance);
      });
      const indices = range(size).filter((index) => mean[index]);
      addProducts(curvature, { indices, amounts: indices.map((index) => mean[index]) }, -1);
    }
    const change = solve(curvature, slope);
    weights = weights.map((weight, index) => weight - change[index]);
  }
  return isWhole ? roundInTurn(weights, curvature) : weights;
}
