import { expect, test } from 'vitest';
import { trainingDataOf } from '../../bench/fit/training-data.js';
import { fitLogit, lossOf } from '../../bench/fit/logit.js';
import { correctionsFor, UNCORRECTED } from '../../src/core/gomoku/engine/corrections.js';
import { estimate } from '../../src/core/gomoku/engine/evaluation.js';
import { Position } from '../../src/core/gomoku/engine/position.js';
import { TUNED } from '../../src/core/gomoku/engine/styles.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { BLACK, pointOf, WHITE } from '../../src/core/gomoku/points.js';
import { finish } from '../../src/core/search.js';

test('a fit finds the weights behind the shares', () => {
  const choices = [
    [1, 0],
    [1, 1],
    [-1, 2],
  ].map((amounts) => {
    const share = 1 / (1 + Math.exp(-(0.2 + 0.5 * amounts[0] - 0.3 * amounts[1])));
    return [
      { base: 0.2, indices: [0, 1], amounts, share },
      { base: 0, indices: [], amounts: [], share: 1 - share },
    ];
  });
  const weights = fitLogit(choices, [1000, 1000, 1]);
  expect([...weights]).toEqual([expect.closeTo(0.5), expect.closeTo(-0.3), 0]);
  expect(lossOf(choices, weights)).toBeLessThan(lossOf(choices, new Float64Array(3)));
});

test('whole weights make up for each other', () => {
  const choices = [
    [100, 1],
    [100, 2],
    [100, 3],
  ].map((amounts) => {
    const share = 1 / (1 + Math.exp(-(0.4 * amounts[0]) / 50));
    return [
      { base: 0, indices: [0, 1], amounts: amounts.map((each) => each / 50), share },
      { base: 0, indices: [], amounts: [], share: 1 - share },
    ];
  });
  const whole = fitLogit(choices, [1000, 1000], { isWhole: true });
  expect(whole.every(Number.isInteger)).toBe(true);
  const apart = fitLogit(choices, [1000, 1000]).map(Math.round);
  expect(lossOf(choices, whole)).toBeLessThan(lossOf(choices, apart));
});

test.each(['freestyle', 'renju'])(
  'a training example weighs the corrections as the search does (%s)',
  (rules) => {
    const game = new Gomoku({ rules, opening: 'h8 i9 j7 g9 h9 h10 i11 f8 e7 i7' });
    const move = { point: pointOf({ x: 6, y: 4 }), score: 0 };
    const { outcomes } = trainingDataOf(
      [{ opening: game.stones.map(pointOf), moves: [move] }],
      rules,
      UNCORRECTED,
    );
    const [[{ base, indices, amounts }]] = outcomes;
    const weights = [BLACK, WHITE]
      .map((side) => correctionsFor(TUNED.corrections, rules, side))
      .flatMap(({ worth, ownThreat, theirThreat }) => [...worth, ...ownThreat, ...theirThreat]);
    const logOdds = Array.from(indices).reduce(
      (sum, index, term) => sum + weights[index] * amounts[term],
      base,
    );

    const [plain, corrected] = [undefined, TUNED.corrections].map((corrections) => {
      const position = finish(Position.create(game.field.slice(), rules, corrections));
      return estimate(
        position,
        BLACK,
        position.strongestThreat(BLACK),
        position.strongestThreat(WHITE),
      );
    });
    expect(corrected).not.toBe(plain);
    expect(Math.abs((logOdds * plain) / base - corrected)).toBeLessThan(1);
  },
);
