import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  FILE_FORMATS,
  mainLine,
  playLine,
  readGameFile,
  writeGameFile,
} from '../../src/core/gomoku/formats/index.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { nameOf } from '../../src/core/gomoku/points.js';
import { cellOf, type Size } from '../../src/core/grid.js';
import { type Options, sizeText, square } from '../../src/core/settings.js';

const RUNS = { seed: 4, numRuns: 150 };

function open(text: string, size: Size, defaults: Options = {}): Gomoku {
  const { options, root } = readGameFile(text, size);
  return playLine({ ...defaults, ...options }, mainLine(root));
}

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
    expect(stateOf(open(writeGameFile(game, format), square(15)))).toEqual(stateOf(game));
  });
  fc.assert(property, RUNS);
});

it('pos holds the moves, on the same board', () => {
  const property = fc.property(games({ isPlain: true }), (game) => {
    const { size, rules } = game.settings;
    expect(stateOf(open(writeGameFile(game, 'pos'), game, { size, rules }))).toEqual(stateOf(game));
  });
  fc.assert(property, RUNS);
});

it('wzq holds the board and the side to move', () => {
  const property = fc.property(games({ isSquare: true }), (game) => {
    const copy = open(writeGameFile(game, 'wzq'), square(15), { rules: game.settings.rules });
    expect([copy.field.join(), copy.turn]).toEqual([game.field.join(), game.turn]);
  });
  fc.assert(property, RUNS);
});

it('a damaged file opens, or gives one of our messages', () => {
  const game = open('a1 b2 c3 e5 d1', square(5), { size: 5 });
  const samples = [
    ...FILE_FORMATS.map((format) => writeGameFile(game, format)),
    '(;SZ[9]AB[aa:bb]AW[cc]C[a\\]]LB[dd:x];B[ee](;W[ff];B[gg](;)(;W[hh]))(;W[gg]C[b]))',
  ];
  const pieces = [
    ...'()[];:,\\-01 9\nxBW\0\ud800',
    '',
    'AB',
    'AE[aa]',
    'SZ[',
    'LB[]',
    'B[]',
    '[:]',
  ];
  const edit = fc.tuple(fc.nat(9999), fc.nat(4), fc.constantFrom(...pieces));
  const messages = /^(Line \d+|Move \d+|Size): |^\d+ numbers make|^This is not a file|is empty$/;
  let refused = 0;
  const property = fc.property(
    fc.constantFrom(...samples),
    fc.array(edit, { minLength: 1, maxLength: 4 }),
    (text, edits) => {
      for (const [place, length, piece] of edits) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + piece + text.slice(at + length);
      }
      try {
        open(text, square(15));
      } catch (error) {
        refused++;
        expect((error as Error).message).toMatch(messages);
      }
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 5000 });
  // The damage is neither too light nor too heavy to reach the readers' depths.
  expect(refused).toBeGreaterThan(1000);
  expect(refused).toBeLessThan(4500);
});
