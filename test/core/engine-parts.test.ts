import { expect, test } from 'vitest';
import { PAIRS, pairsOf, UNCORRECTED } from '../../src/core/gomoku/engine/corrections.js';
import { estimate, pliesToPlainWin, WIN } from '../../src/core/gomoku/engine/evaluation.js';
import { lookAhead, NODES_PER_SLICE, runDepth } from '../../src/core/gomoku/engine/lookahead.js';
import { MoveList, pointIn } from '../../src/core/gomoku/engine/moves.js';
import { Position } from '../../src/core/gomoku/engine/position.js';
import {
  MAKES_FIVE,
  rate,
  THREATS,
  threatOf,
  urgencyOf,
  worthOf,
} from '../../src/core/gomoku/engine/ratings.js';
import { placeOf, Rows } from '../../src/core/gomoku/engine/rows.js';
import { PLAIN, TUNED } from '../../src/core/gomoku/engine/styles.js';
import { Transpositions } from '../../src/core/gomoku/engine/transpositions.js';
import { TreeSearch } from '../../src/core/gomoku/engine/tree-search.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import {
  BLACK,
  cellNamed,
  createField,
  FIELD_LENGTH,
  LINES,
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
    const position = finish(
      Position.create(createField({ columns: 7, rows: 7 }), rules, TUNED.corrections),
    );
    const summary = (of: Position) => [
      of.ratings.join(),
      [BLACK, WHITE].map((side) => [
        of.worth(side),
        range(MAKES_FIVE).map((index) => of.count(index + 1, side)),
      ]),
    ];
    const check = () =>
      expect(summary(position)).toEqual(
        summary(finish(Position.create(position.field.slice(), rules, TUNED.corrections))),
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

test('a preview gives the totals of a stone, and leaves the points alone', () => {
  const position = positionOf('h8 i8', 'a1');
  const totals = (of: Position) =>
    [BLACK, WHITE].map((side) => [of.worth(side), of.strongestThreat(side)]);
  const [before, ratings] = [totals(position), position.ratings.join()];
  position.preview(point('j8'), BLACK);
  expect(totals(position)).toEqual(totals(positionOf('h8 i8 j8', 'a1')));
  expect(position.ratings.join()).toBe(ratings);
  position.takeBack();
  expect(totals(position)).toEqual(before);
  expect(position.ratings.join()).toBe(ratings);
});

test('rows show every neighbour of a point, and the edges of the largest board', () => {
  const field = createField({ columns: 26, rows: 26 });
  const points = range(FIELD_LENGTH).filter((each) => !field[each]);
  const random = createRandom('rows');
  for (const each of points) field[each] = random(3);
  const rows = new Rows(field);
  const contentAt = (from: number, line: number, way: number) =>
    [BLACK, WHITE].reduce(
      (sum, side) =>
        sum + side * ((rows.through(from, line, side) >> (placeOf(from, line) + way)) & 1),
      0,
    );
  LINES.forEach((step, line) => {
    for (const way of [-1, 1]) {
      expect(points.map((each) => contentAt(each, line, way))).toEqual(
        points.map((each) => field[each + way * step]),
      );
    }
  });
});

test('a correction counts once for each pair of shapes, and leaves the threat alone', () => {
  const [pair] = pairsOf([10, 4]);
  const only = (amount: number) => range(PAIRS).map((index) => (index === pair ? amount : 0));
  const plain = rate(0x4a44, false, UNCORRECTED);
  const corrected = rate(0x4a44, false, { ...UNCORRECTED, worth: only(-100), urgency: only(5) });
  expect([worthOf, urgencyOf, threatOf].map((of) => of(corrected) - of(plain))).toEqual([
    -300, 15, 0,
  ]);
});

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

const sightOf = (style: typeof PLAIN) => ({ horizon: 99, blur: 0, tableSize: 1024, style });

function searchOf(black: string, white: string, style = PLAIN) {
  const random = createRandom('keys');
  const keys = new Float64Array(FIELD_LENGTH).map(() => random(2 ** 30));
  return new TreeSearch(positionOf(black, white), BLACK, keys, sightOf(style));
}

test.each([PLAIN, TUNED])('a pass finds a fork, however it is sliced (style %#)', (style) => {
  const [whole, sliced] = [Infinity, 1].map((slice) => {
    const search = searchOf('f8 g8 h9 h10', 'a1', style);
    search.begin(3);
    while (!search.advance(search.nodes + slice));
    return { ...search, score: search.score };
  });
  expect(sliced).toEqual(whole);
  expect(whole.score).toBeGreaterThan(WIN - 10);
});

test.each([
  ['above', 'h8 i9', 'a1 o1'],
  ['below', 'a1 o1', 'h8 i9'],
  ['far above', 'f8 g8 h9 h10', 'a1'],
])('a narrow window widens to a score %s it', (_, black, white) => {
  const [narrow, full] = [1, Infinity].map((reach) => {
    const search = searchOf(black, white);
    expect(finish(runDepth(search, 1, reach, Infinity))).toBe(true);
    return search;
  });
  expect(narrow.score).toBe(full.score);
  expect(narrow.nodes).toBeGreaterThan(full.nodes);
});

test('a search keeps to its budget, and a thrifty one stops well within it', () => {
  const budget = 20_000;
  // The first slices are shorter, so counting starts after them.
  const START = 1024;
  const slicesOf = (isThrifty: boolean, nodes: number) => {
    const sight = sightOf({ ...TUNED, isThrifty });
    return [...lookAhead(positionOf('h8 j7', 'i9 g9'), BLACK, createRandom(''), sight, nodes)]
      .length;
  };
  const [spent, spared] = [false, true].map(
    (isThrifty) => START + (slicesOf(isThrifty, budget) - slicesOf(false, START)) * NODES_PER_SLICE,
  );
  expect(Math.abs(spent - budget)).toBeLessThanOrEqual(NODES_PER_SLICE);
  expect(spared).toBeLessThan(0.75 * budget);
  expect(spared).toBeGreaterThan(0.15 * budget);
});
