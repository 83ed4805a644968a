import { expect, test } from 'vitest';
import { estimate, pliesToPlainWin, WIN } from '../../src/core/gomoku/engine/evaluation.js';
import { MoveList, pointIn } from '../../src/core/gomoku/engine/moves.js';
import { Position } from '../../src/core/gomoku/engine/position.js';
import { MAKES_FIVE, THREATS } from '../../src/core/gomoku/engine/ratings.js';
import { Transpositions } from '../../src/core/gomoku/engine/transpositions.js';
import { TreeSearch } from '../../src/core/gomoku/engine/tree-search.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import {
  BLACK,
  cellNamed,
  createField,
  FIELD_LENGTH,
  pointOf,
  WHITE,
} from '../../src/core/gomoku/points.js';
import { range } from '../../src/core/grid.js';
import { createRandom, shuffle } from '../../src/core/random.js';
import { finish } from '../../src/core/search.js';

const positionOf = (black: string, white: string) =>
  finish(Position.create(new Gomoku({ size: 15, black, white }).field, 'freestyle'));
const point = (name: string) => pointOf(cellNamed({ columns: 15, rows: 15 }, name));

test.each(['freestyle', 'standard', 'renju'])(
  'a position stays as if read afresh (%s)',
  (rules) => {
    const position = finish(Position.create(createField({ columns: 7, rows: 7 }), rules));
    const summary = (of: Position) => [
      of.ratings.join(),
      [BLACK, WHITE].map((side) => [
        of.worth(side),
        range(MAKES_FIVE).map((index) => of.count(index + 1, side)),
      ]),
    ];
    const check = () =>
      expect(summary(position)).toEqual(
        summary(finish(Position.create(position.field.slice(), rules))),
      );
    const points = shuffle([...position.points], createRandom(rules));
    points.forEach((next, index) => {
      position.put(next, index % 3 ? BLACK : WHITE);
      check();
    });
    for (let left = points.length; left; left--) {
      position.takeBack();
      check();
    }
  },
);

test('an open three wins for the side to move, and counts against the other', () => {
  const position = positionOf('h8 i8 j8', 'a1');
  const [black, white] = [BLACK, WHITE].map((side) => position.strongestThreat(side));
  expect(pliesToPlainWin(position, BLACK, black, white)).toBe(2);
  expect(pliesToPlainWin(position, WHITE, white, black)).toBe(-1);
  expect(estimate(position, WHITE, white, black)).toBeLessThan(0);
});

test('a block is the most urgent move, and the only forcing one', () => {
  const position = positionOf('h8 i8 j8 k8', 'g8');
  const moves = new MoveList(position, WHITE);
  moves.listUrgent(1);
  expect(moves.length).toBe(220);
  expect(pointIn(moves.takeBest())).toBe(point('l8'));
  moves.listForcing(position.points, THREATS, MAKES_FIVE);
  expect(moves.length).toBe(1);
});

test('a stored bound settles only a search that is no deeper, and on its side', () => {
  const table = new Transpositions(16);
  const window = { hash: 21, depth: 3, alpha: 0, beta: 10 };
  table.store(window, 50, 400);
  const entry = table.find(window);
  expect(table.pointAt(entry)).toBe(400);
  expect(table.settles(entry, window)).toBe(true);
  expect(table.settles(entry, { ...window, depth: 4 })).toBe(false);
  expect(table.settles(entry, { ...window, alpha: 60, beta: 70 })).toBe(false);
  expect(table.find({ ...window, hash: 5 })).toBe(-1);
});

test('a pass finds a fork, however it is sliced', () => {
  const random = createRandom('keys');
  const keys = new Float64Array(FIELD_LENGTH).map(() => random(2 ** 30));
  const [whole, sliced] = [Infinity, 1].map((slice) => {
    const sight = { horizon: 99, blur: 0, tableSize: 1024 };
    const search = new TreeSearch(positionOf('f8 g8 h9 h10', 'a1'), BLACK, keys, sight);
    search.begin(3);
    while (!search.advance(search.nodes + slice));
    return { ...search, score: search.score };
  });
  expect(sliced).toEqual(whole);
  expect(whole.score).toBeGreaterThan(WIN - 10);
});
