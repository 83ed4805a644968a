import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Game, GameClass } from '../../src/core/game.js';
import { range } from '../../src/core/grid.js';
import { Gomoku, Puzzle, Snake, verify } from '../../src/core/index.js';
import { createRandom } from '../../src/core/random.js';
import { readRecord, tagOfRecord } from '../../src/core/session/record.js';
import { dither, playAtRandom, recordOf, tourDirection } from './support/play.js';

const between = (min: number, max: number) => fc.integer({ min, max });
const size = (min: number, max: number) =>
  fc.tuple(between(min, max), between(min, max)).map((sides) => sides.join('x'));
const someOf = (settings: object) => fc.record(settings, { requiredKeys: [] });
const color = fc.constantFrom('black', 'white');

/** Any UTF-16 at all, half a surrogate pair too, and plenty of what the format itself uses. */
const seeds = fc.string({
  unit: fc.oneof(
    between(0, 0xffff).map((unit) => String.fromCharCode(unit)),
    fc.constantFrom(...'._~ -%\n0aA', '~0041', '\u017f', '\u212a'),
  ),
});

const SETTINGS = [
  [Puzzle, someOf({ size: size(2, 20), gap: between(1, 4), 'shuffle-moves': between(1, 50) })],
  [
    Puzzle,
    fc.nat().map((seed) => ({ size: 20, tiles: new Puzzle({ size: 20 }, `${seed}`).tiles })),
  ],
  [
    Gomoku,
    someOf({
      size: size(5, 26),
      rules: fc.constantFrom('casual', 'freestyle', 'standard', 'renju'),
      first: color,
      opponent: color,
      level: between(1, 5),
      black: fc.constant('a1  B2'),
      white: fc.constant('e5'),
      opening: fc.constant('c3 d3 c4'),
    }),
  ],
  [
    Snake,
    someOf({
      size: size(5, 100),
      speed: fc.constantFrom(0, 0.001, 7.5, 100),
      target: between(1, 3),
      edges: fc.constantFrom('wall', 'wrap'),
      foods: between(1, 17),
      obstacles: between(0, 4),
    }),
  ],
] as [GameClass, fc.Arbitrary<Record<string, unknown>>][];

describe.each(SETTINGS.map(([Rules, settings]) => ({ tag: Rules.tag, Rules, settings })))(
  'a record of $tag',
  ({ tag, Rules, settings }) => {
    it('comes back whole, and passes through a URL as it is', () => {
      const extras = fc.record({ elapsed: fc.nat(), assisted: fc.boolean(), gaveUp: fc.boolean() });
      const property = fc.property(
        settings,
        seeds,
        fc.nat(60),
        extras,
        (options, seed, moves, extra) => {
          const game = playAtRandom(new Rules(options, seed), moves, createRandom(seed));
          const record = recordOf(game, extra);
          const { game: copy, ...rest } = readRecord(Rules, record);
          expect(rest).toEqual(extra);
          expect(fieldsOf(copy)).toBe(fieldsOf(game));
          expect(encodeURIComponent(record)).toBe(record);
          // A link that ends in punctuation loses it when pasted into a message.
          expect(record).toMatch(/[a-z\d]$/);
          expect(tagOfRecord(record)).toBe(tag);
        },
      );
      fc.assert(property, { seed: 2, numRuns: 60 });
    });
  },
);

/** Every public field. */
const fieldsOf = (game: Game) =>
  JSON.stringify(game, (_, value) => (value instanceof Set ? [...value] : value));

describe('a record', () => {
  it('holds a full board of set-up stones', () => {
    const names = range(26 * 26).map(
      (cell) => ((cell % 26) + 10).toString(36) + (1 + ((cell / 26) | 0)),
    );
    const game = new Gomoku({ size: 26, black: names.join(' ') });
    expect(readRecord(Gomoku, recordOf(game)).game.stones).toEqual(game.stones);
  });

  it('leaves out moves that were taken back', () => {
    const puzzle = dither(new Puzzle({}, 'undo'), 1);
    puzzle.undo();
    expect(recordOf(puzzle)).toBe(recordOf(new Puzzle({}, 'undo')));
  });

  it('rounds the time', () => {
    expect(verify(recordOf(new Puzzle(), { elapsed: 1234.56 })).elapsed).toBe(1235);
  });

  it('survives being broken into lines anywhere', () => {
    const record = recordOf(dither(new Puzzle({}, 'two words'), 30));
    const expected = verify(record);
    for (const at of range(record.length + 1)) {
      expect(verify(`${record.slice(0, at)}\r\n ${record.slice(at)}`)).toEqual(expected);
    }
  });

  it('is not read as another game', () => {
    expect(() => readRecord(Snake, recordOf(new Puzzle()))).toThrow('not of snake-game');
  });

  it.each(['h8 i9', '(;FF[4])', '15,15,0', '', '1.5'])('is told apart from %j', (text) => {
    expect(tagOfRecord(text)).toBeUndefined();
  });
});

describe('length', () => {
  const movesOf = (game: Game) => recordOf(game).split('.').at(-2)!;

  it('is under 100 characters before the first move', () => {
    for (const Rules of [Puzzle, Gomoku, Snake]) {
      expect(recordOf(new Rules({}, 'k3j9x0qa')).length).toBeLessThan(100);
    }
  });

  it('is one character a move up to 5x5, and at most two a stone', () => {
    const random = createRandom('length');
    expect(movesOf(playAtRandom(new Puzzle({ size: 5 }), 200, random))).toHaveLength(200);
    expect(movesOf(playAtRandom(new Gomoku({ size: 26 }), 50, random)).length).toBeLessThan(101);
  });

  it("grows with a snake's turns, not its steps", () => {
    const straight = new Snake({ edges: 'wrap' });
    while (straight.moves < 5000) straight.play(1);
    expect(movesOf(straight)).toHaveLength(3);

    const snake = new Snake();
    while (snake.moves < 5000) snake.play(tourDirection(snake));
    const runs = snake.history.filter((way, step) => way !== snake.history[step - 1]).length;
    expect(movesOf(snake).length).toBeLessThanOrEqual(2 * runs);
  });
});

it('reads a tag of more than two words', () => {
  expect(tagOfRecord('1.one-two-three.size_3x3.AB.xyz')).toBe('one-two-three');
});
