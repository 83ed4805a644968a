import { expect, test } from 'vitest';
import { trainingDataOf, OWN_THREATS, THEIR_THREATS } from '../../bench/fit/training-data.js';
import { fitLogit, lossOf } from '../../bench/fit/logit.js';
import { estimate } from '../../src/core/gomoku/engine/evaluation.js';
import { FITTED } from '../../src/core/gomoku/engine/fitted.js';
import { Position } from '../../src/core/gomoku/engine/position.js';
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

test('a training example weighs the corrections as the search does', () => {
  const game = new Gomoku({ rules: 'freestyle', opening: 'h8 i9 j7 g9 h9 h10 i11 f8 e7 i7' });
  const move = { point: pointOf({ x: 6, y: 4 }), score: 0 };
  const { outcomes } = trainingDataOf([{ opening: game.stones.map(pointOf), moves: [move] }]);
  const [[{ base, indices, amounts }]] = outcomes;
  const weights = [...FITTED.worth];
  weights.splice(OWN_THREATS, 0, ...FITTED.ownThreat);
  weights.splice(THEIR_THREATS, 0, ...FITTED.theirThreat);
  const logOdds = Array.from(indices).reduce(
    (sum, index, term) => sum + weights[index] * amounts[term],
    base,
  );

  const [plain, corrected] = [undefined, FITTED].map((corrections) => {
    const position = finish(Position.create(game.field.slice(), 'freestyle', corrections));
    return estimate(
      position,
      BLACK,
      position.strongestThreat(BLACK),
      position.strongestThreat(WHITE),
    );
  });
  expect(corrected).not.toBe(plain);
  expect(Math.abs((logOdds * plain) / base - corrected)).toBeLessThan(1);
});
