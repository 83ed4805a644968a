import { describe, expect, it } from 'vitest';
import { GameError } from '../../src/core/errors.js';
import { range } from '../../src/core/grid.js';
import { Gomoku, Puzzle, Snake, verify } from '../../src/core/index.js';
import { createRandom, type Random } from '../../src/core/random.js';
import { bodyOf, playAtRandom, recordOf, sealed } from './support/play.js';

const PUZZLE = '1.slide-puzzle.tiles_1_2_3_4_5_6_0_7_8';

const samples = [
  new Puzzle({ size: '4x3', gap: 2, 'shuffle-moves': 40 }, 'a seed.'),
  new Puzzle({ tiles: '8 6 7 2 5 4 3 0 1' }),
  new Gomoku({ size: 7, rules: 'renju', white: 'a1 b2', opening: 'c3 d4', opponent: 'white' }, 'g'),
  new Snake({ size: 9, edges: 'wrap', foods: 9, obstacles: 3, speed: 7.5, target: 5 }, 's'),
].map((game) =>
  recordOf(playAtRandom(game, 40, createRandom('samples')), { elapsed: 9000, assisted: true }),
);

describe('the verdict', () => {
  it('has the result, the settings and the claims', () => {
    expect(verify(sealed(`${PUZZLE}.seed_abc.time_1500.assisted_1.78`))).toStrictEqual({
      game: 'slide-puzzle',
      result: 'win',
      moves: 2,
      seed: 'abc',
      settings: { size: '3x3', gap: 9, tiles: '1 2 3 4 5 6 0 7 8' },
      elapsed: 1500,
      assisted: true,
    });
  });

  it('is no result for an unfinished game, and a loss for a shown solution', () => {
    expect(verify(sealed(`${PUZZLE}.7`)).result).toBeNull();
    expect(verify(sealed(`${PUZZLE}.gave-up_1.78`)).result).toBe('loss');
  });
});

describe('a record is refused', () => {
  it.each(samples)('when cut short at any length (%#)', (record) => {
    for (const length of range(record.length)) {
      expect(() => verify(record.slice(0, length))).toThrow('cut short');
    }
  });

  it.each(samples)('when any one character is changed (%#)', (record) => {
    [...record].forEach((character, at) => {
      const altered = record.slice(0, at) + (character === 'a' ? 'b' : 'a') + record.slice(at + 1);
      expect(() => verify(altered)).toThrow(/altered|not a game record|unknown game/);
    });
  });

  it.each([
    ['a tile that is not by the gap', `${PUZZLE}.71`, 'Move 2 of the record is illegal'],
    ['a run of tiles as one move', `${PUZZLE}.8`, 'Move 1 '],
    ['a move after the win', `${PUZZLE}.788`, 'Move 3 '],
    ['a point that is taken', '1.gomoku-board.121', 'Move 3 '],
    ['a point off the board', '1.gomoku-board.size_5.p', 'Move 1 '],
    ['a stone after a five', '1.gomoku-board.size_5.0516273849', 'Move 10 '],
    ['a forbidden point', '1.gomoku-board.rules_renju.black_a15_b15_c15_e15_f15.3', 'Move 1 '],
    ['a snake that reverses', '1.snake-game.13', 'Move 2 '],
    ['a snake that goes on after a crash', '1.snake-game.c', 'Move 4 '],
    ['an unsolvable layout', '1.slide-puzzle.tiles_2_1_3_0.', 'solvable'],
    ['a board that is too large', '1.snake-game.size_9999.', 'size="9999"'],
    ['two stones on a point', '1.gomoku-board.black_a1.white_a1.', 'taken'],
    ['a negative time', '1.slide-puzzle.time_-1.', 'time="-1"'],
    ['an unknown version', '2.slide-puzzle.', 'unknown version, 2'],
    ['an unknown version of another shape', '12.slide-puzzle', 'unknown version, 12'],
    ['an unknown game', '1.tic-tac.', 'unknown game'],
    ['an unknown setting', '1.snake-game.lives_3.', 'unknown setting, lives'],
    ["another game's setting", '1.snake-game.gap_1.', 'unknown setting, gap'],
    ['a setting named like a built-in', '1.snake-game.constructor_1.', 'unknown setting'],
    [
      'a setting longer than any can be',
      `1.snake-game.size_${'~0301~0316'.repeat(9e4)}.`,
      'too long',
    ],
    ['more settings than there can be', `1.snake-game.${'foods_1.'.repeat(999)}`, 'too many'],
    ['a move that is not in the alphabet', '1.slide-puzzle.!', 'damaged move'],
    ['half a move', '1.slide-puzzle.A', 'damaged move'],
    ['a move too large for a number', `1.slide-puzzle.${'_'.repeat(400)}1`, 'damaged move'],
    ['endless steps in one run', '1.snake-game.edges_wrap.Z____v', 'more than 1000000 steps'],
    ['endless steps in many', `1.snake-game.edges_wrap.${'Z_v'.repeat(3e5)}`, 'more than 1000000'],
    ['over 1 MB', `1.slide-puzzle.seed_${'a'.repeat(1e6)}.`, 'over 1 MB'],
  ])('for %s, though its checksum is right', (_, body, cause) => {
    expect(() => verify(sealed(body))).toThrow(cause);
  });

  it('for its version, however little of it is left', () => {
    expect(() => verify('2.slide-puzzle')).toThrow('unknown version, 2');
  });

  it.each([undefined, null, 1, {}, [samples[0]]])('when it is %j, not a string', (value) => {
    expect(() => verify(value as string)).toThrow('A record is a string');
  });
});

describe('fuzzing', () => {
  const PIECES = [
    ...'._~- 019aAzZ%\u0000\ud800\uff14',
    ...['..', '~0000', '~d800', '~00', '999999999', '1e9', 'x100', 'NaN', '__proto__', 'toString'],
    ...['.size_5', '.size_20', '.gap_1', '.tiles_0', '.foods_20', '.rules_renju', '.black_a1'],
    ...['.opening_', '.seed_', '.time_', '.gave-up', 'gomoku-board', 'snake-game'],
  ];

  function mutate(text: string, random: Random): string {
    for (let edits = 1 + random(3); edits--;) {
      const at = random(text.length + 1);
      const from = random(text.length);
      const piece = ['', PIECES[random(PIECES.length)], text.slice(from, from + random(12))];
      text = text.slice(0, at) + piece[random(3)] + text.slice(at + random(4));
    }
    return text;
  }

  /** The verdict, or else nothing, once it is clear that the error is one of ours. */
  function attempt(record: string) {
    try {
      return verify(record);
    } catch (error) {
      const isOurs = error instanceof GameError && /^[^]{10,250}$/.test(error.message);
      if (!isOurs) expect.fail(`${JSON.stringify(record)} gave ${error}`);
    }
  }

  it('never lets an accident change the verdict', () => {
    const random = createRandom('accidents');
    for (const round of range(4000)) {
      const record = samples[round % samples.length];
      const verdict = attempt(mutate(record, random));
      if (verdict) expect(verdict).toEqual(verify(record));
    }
  });

  it('gives a sound verdict or one of our errors when the checksum is made to fit', () => {
    const random = createRandom('forgeries');
    let accepted = 0;
    for (const round of range(8000)) {
      const body = mutate(bodyOf(samples[round % samples.length]), random);
      const verdict = attempt(sealed(body.replace(/\s/g, '')));
      if (!verdict) continue;
      accepted++;
      const Rules = [Puzzle, Gomoku, Snake].find(({ tag }) => tag === verdict.game)!;
      expect(new Rules(verdict.settings).settings).toEqual(verdict.settings);
    }
    // Enough get through to show that the fuzzing reaches the rules.
    expect(accepted).toBeGreaterThan(100);
  });
});
