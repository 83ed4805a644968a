import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FILE_FORMATS, readGames, writeGames } from '../../src/core/gomoku/formats/index.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { nameOf } from '../../src/core/gomoku/points.js';
import {
  addNode,
  createTree,
  nodesFrom,
  positionAt,
  SHAPES,
  areaBetween,
  type TreeNode,
} from '../../src/core/gomoku/tree/index.js';
import { cellOf } from '../../src/core/grid.js';
import { sizeText, square } from '../../src/core/settings.js';
import { BOARD, contentOf, open, renLib, write } from '../support/game-trees.js';

const RUNS = { seed: 4, numRuns: 150 };

/** Random games. A plain one starts with black on an empty board. */
const games = ({ isPlain = false, isSquare = false }) =>
  fc
    .record({
      columns: fc.integer({ min: 5, max: 26 }),
      rows: fc.integer({ min: 5, max: 26 }),
      rules: fc.constantFrom('casual', 'freestyle', 'standard', 'renju'),
      first: fc.constantFrom('black', isPlain ? 'black' : 'white'),
      setUp: fc.uniqueArray(fc.nat(24), { maxLength: isPlain ? 0 : 8 }),
      moves: fc.array(fc.nat(10_000), { minLength: 1, maxLength: 80, size: 'max' }),
    })
    .map(({ columns, rows, rules, first, setUp, moves }) => {
      const size = { columns, rows: isSquare ? columns : rows };
      const names = setUp.map((index) => nameOf(size, cellOf(size, index)));
      const [black, white] = [names.splice(0, moves[0] % 8).join(' '), names.join(' ')];
      const game = new Gomoku({ size: sizeText(size), rules, first, black, white });
      for (const move of moves) game.play(move % (size.columns * size.rows));
      return game;
    });

const stateOf = ({ settings, stones, moves, turn, winner }: Gomoku) => ({
  settings,
  stones,
  moves,
  turn,
  winner,
});

it.each([
  ['sgf', games({})],
  ['psq', games({ isPlain: true })],
])('%s holds the whole game', (format, arbitrary) => {
  const property = fc.property(arbitrary, (game) => {
    expect(stateOf(open(write(game, format)))).toEqual(stateOf(game));
  });
  fc.assert(property, RUNS);
});

it('pos holds the moves, on the same board', () => {
  const property = fc.property(games({ isPlain: true }), (game) => {
    const { size, rules } = game.settings;
    expect(stateOf(open(write(game, 'pos'), { size, rules }, game))).toEqual(stateOf(game));
  });
  fc.assert(property, RUNS);
});

it('wzq holds the board and the side to move', () => {
  const property = fc.property(games({ isSquare: true }), (game) => {
    const copy = open(write(game, 'wzq'), { rules: game.settings.rules });
    expect([copy.field.join(), copy.turn]).toEqual([game.field.join(), game.turn]);
  });
  fc.assert(property, RUNS);
});

const cell = fc.record({ x: fc.nat(14), y: fc.nat(14) });
const color = fc.constantFrom('black', 'white');
const words = fc
  .string({ unit: fc.constantFrom(...'a \n[]\\:;()<&"\u5929\u{1f600}'), minLength: 1 })
  .filter((text) => text === text.trim());
const some = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 1, maxLength: 3 });
const optional = { requiredKeys: [] };

const notes = fc.record(
  {
    turn: color,
    marks: some(
      fc.oneof(
        fc.record({ x: fc.nat(14), y: fc.nat(14), kind: fc.constantFrom(...SHAPES) }),
        fc.record({ x: fc.nat(14), y: fc.nat(14), kind: fc.constant('label'), text: words }),
      ),
    ),
    setUp: fc.tuple(cell, fc.option(color)).map(([point, color]) => [{ ...point, color }]),
    strokes: some(fc.record({ kind: fc.constantFrom('arrow', 'line'), from: cell, to: cell })),
    view: fc.array(
      fc.tuple(cell, cell).map(([a, b]) => areaBetween(a, b)),
      { maxLength: 2 },
    ),
    properties: fc
      .tuple(fc.constantFrom('TE', 'N', '5A', 'XY'), some(fc.constantFrom('', ' 1', 'a\\:b:c\\]')))
      .map((entry) => new Map([entry])),
  },
  optional,
);

const trees = fc
  .record({
    info: fc.record({ black: words, result: words, summary: words }, optional),
    steps: fc.array(
      fc.record({ parent: fc.nat(), color, point: fc.option(cell), notes, comment: words }),
    ),
  })
  .map(({ info, steps }) => {
    const tree = { ...createTree(BOARD), info: { ...info } };
    const nodes = [tree.root];
    for (const { parent, color, point, notes, comment } of steps) {
      const node = Object.assign(addNode(nodes[parent % nodes.length]), notes, { comment });
      const isTaken = positionAt(tree, node).stones.some(
        ({ x, y }) => x === point?.x && y === point.y,
      );
      if (!isTaken && parent % 5)
        node.move = { color, point: point ? { ...point } : undefined } as TreeNode['move'];
      nodes.push(node);
    }
    return tree;
  });

it('sgf holds whole trees, several to a file', () => {
  const property = fc.property(some(trees), (games) => {
    const copy = readGames(writeGames({ games }, 'sgf').text, square(9));
    expect(copy.games.map(contentOf)).toEqual(games.map(contentOf));
  });
  fc.assert(property, RUNS);
});

it('a damaged file opens and can be saved, or gives one of our messages', () => {
  const game = open('a1 b2 c3 e5 d1', {}, square(5));
  const samples = [
    ...FILE_FORMATS.map((format) => write(game, format)),
    '(;SZ[9]AB[aa:bb]AW[cc]C[a\\]]LB[dd:x];B[ee](;W[ff];B[gg](;)(;W[hh]))(;W[gg]C[b]))',
    '(;QPR[hh,hg,jf]VW[aa:hh];QSLW[ig]TR[aa:bb](;B[]AR[aa:bb])(;AE[hh]PL[W]))(;PB[x])',
    '[Black "a"]\n[GameType "61,15"]\n\n1. d11 e13 2. e14 white 3. -- d10 1-0',
    '{[C5][a][b][c][2017 d][e];B(J,10)MARK[1];W(L,10)}{C5;B(A,1)}',
    renLib('\0\0\x78\x09\0\x01T\bx\0A\0\x69\x80\0\x10\x01\x40\x02\xc3\0\x01b\0\x68\x40'),
  ];
  const pieces = [
    ...'()[];:,\\-01 9\nxBW{}"\x40\x80\xff\0\ud800',
    '',
    'AB',
    'AE[aa]',
    'SZ[',
    'LB[]',
    'B[]',
    '[:]',
  ];
  const edit = fc.tuple(fc.nat(9999), fc.nat(4), fc.constantFrom(...pieces));
  const messages =
    /^(Line \d+|Move \d+|Byte \d+|Size): |^\d+ numbers make|^This is not a file|is empty$/;
  let refused = 0;
  const property = fc.property(
    fc.constantFrom(...samples),
    fc.array(edit, { minLength: 1, maxLength: 4 }),
    (text, edits) => {
      for (const [place, length, piece] of edits) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + piece + text.slice(at + length);
      }
      let file;
      try {
        file = readGames(text, BOARD);
      } catch (error) {
        refused++;
        expect((error as Error).message).toMatch(messages);
        return;
      }
      const stonesOf = ({ games }: typeof file) =>
        games.map((tree) => [
          ...new Set(
            Array.from(nodesFrom(tree.root), (node) =>
              JSON.stringify(
                positionAt(tree, node)
                  .stones.map(({ x, y, color }) => color + x + ' ' + y)
                  .sort(),
              ),
            ),
          ),
        ]);
      const copy = readGames(writeGames(file, 'sgf').text, BOARD);
      expect(stonesOf(copy)).toEqual(stonesOf(file));
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 5000 });
  // The damage is neither too light nor too heavy to reach the readers' depths.
  expect(refused).toBeGreaterThan(1000);
  expect(refused).toBeLessThan(4500);
});
