import { afterEach, describe, expect, it, vi } from 'vitest';
import { buildManifest, gamesOf } from '../../scripts/build/manifest.js';
import { cellNamed } from '../../src/core/gomoku/points.js';
import { Gomoku, Puzzle, Snake, verify } from '../../src/core/index.js';
import { againstComputer } from './support/computer.js';
import { openPage, settled } from './support/gomoku-page.js';
import { recordOf } from './support/play.js';

const PUZZLE = { game: 'slide-puzzle' };
const SNAKE = { game: 'snake-game' };
const GOMOKU = { game: 'gomoku-board' };

const puzzle = (options = {}, seed = 'k3') => recordOf(new Puzzle(options, seed));
const snake = (options = {}) => recordOf(new Snake(options, 'k3'));

function placed(game: Gomoku, names: string): Gomoku {
  for (const name of names.match(/\S+/g) ?? [])
    expect(game.place(cellNamed(game, name))).toBe(true);
  return game;
}

const gomoku = (options = {}, names = '', seed = 'k3') =>
  recordOf(placed(new Gomoku(options, seed), names));

afterEach(() => void vi.useRealTimers());

describe('settings', () => {
  it('gives the same verdict as without expected', () => {
    const game = new Puzzle({ tiles: '1 2 3 4 5 6 7 0 8' }, 'k3');
    game.play(8);
    const verdict = verify(recordOf(game), { ...PUZZLE, tiles: '1,2,3, 4,5,6, 7,0,8', seed: 'k3' });
    expect(verdict).toEqual(verify(recordOf(game)));
    expect(verdict.result).toBe('win');
  });

  it.each([
    [puzzle({ size: 4 }), { ...PUZZLE, size: '４ × ４', seed: ' ”k3” ' }],
    [puzzle({ size: 4 }, '7'), { ...PUZZLE, Size: 4, seed: 7, gap: 'Bottom Right', mode: 'slide' }],
    [puzzle({ mode: 'swap' }), { ...PUZZLE, mode: 'SWAP', gap: 'top-left', series: 'next' }],
    [puzzle(), { ...PUZZLE, size: '', tiles: null, 'win-code': 'X', width: 300, persist: true }],
    [puzzle(), { ...PUZZLE, id: 'cup', class: 'wide', 'aria-label': 'A cup' }],
    [snake({ speed: 8.5, edges: 'wrap' }), { ...SNAKE, speed: '8.50', edges: '“wrap”' }],
    [gomoku({ rules: 'renju' }), { ...GOMOKU, rules: 'Renju', problem: 'off', opponent: false }],
  ])('takes attributes as a page may write them: %#', (record, expected) => {
    expect(verify(record, expected).game).toBe(expected.game);
  });

  it.each([
    [snake(), PUZZLE, 'game is "snake-game", but should be "slide-puzzle"'],
    [puzzle({ size: 2 }), PUZZLE, 'size is "2x2", but should be "3x3"'],
    [puzzle(), { ...PUZZLE, size: 4, seed: 'other' }, 'size is "3x3", but should be "4x4"'],
    [puzzle(), { ...PUZZLE, seed: 'K3' }, 'seed is "k3", but should be "K3"'],
    [puzzle({ mode: 'swap' }), PUZZLE, /(mode|gap) is/],
    [puzzle({ gap: 1 }), PUZZLE, 'gap is "1"'],
    [
      puzzle({ tiles: '1 2 3 4 5 6 7 0 8' }),
      PUZZLE,
      'tiles is "1 2 3 4 5 6 7 0 8", but should be unset',
    ],
    [puzzle({ 'shuffle-moves': 1 }), PUZZLE, 'shuffle-moves is "1"'],
    [puzzle(), { ...PUZZLE, 'shuffle-moves': 9 }, 'shuffle-moves is unset'],
    [snake({ target: 1 }), { ...SNAKE, target: 10 }, 'target is "1"'],
    [snake({ speed: 0 }), SNAKE, 'speed is "0"'],
    [snake({ edges: 'wrap' }), SNAKE, 'edges is "wrap"'],
    [snake({ foods: 99 }), SNAKE, 'foods is "99"'],
    [snake(), { ...SNAKE, obstacles: 5 }, 'obstacles is "0"'],
    [gomoku({ first: 'black' }), GOMOKU, 'first is "black"'],
    [gomoku({ white: 'a1 b1 c1 d1' }), GOMOKU, 'white is "a1 b1 c1 d1"'],
    [gomoku({ opening: 'a1' }), GOMOKU, 'opening is "a1"'],
    [gomoku({ rules: 'renju', foul: 'h8' }), { ...GOMOKU, rules: 'renju' }, 'foul is "h8"'],
    [gomoku(), { ...GOMOKU, opponent: '' }, 'opponent is unset, but should be "black"'],
    [gomoku({ opponent: 'black', level: 1 }), { ...GOMOKU, opponent: 'black' }, 'level is "1"'],
  ])('names the first difference: %#', (record, expected, message) => {
    expect(() => verify(record, expected)).toThrow(message);
  });

  it('gives a difference as a code and values too', () => {
    const values = { name: 'size', found: '"2x2"', expected: '"3x3"' };
    expect(() => verify(puzzle({ size: 2 }), PUZZLE)).toThrow(
      expect.objectContaining({ code: 'mismatch', values }),
    );
  });
});

describe('a mistake in expected', () => {
  it.each([
    [{}, 'needs a game'],
    [null, 'needs a game'],
    ['slide-puzzle', 'needs a game'],
    [{ game: 'puzzle' }, 'slide-puzzle, gomoku-board, snake-game'],
    [{ ...PUZZLE, sede: 'k3' }, '"sede", which is no attribute of <slide-puzzle>'],
    [{ ...PUZZLE, 'data-seed': 'k3' }, '"data-seed"'],
    [{ ...PUZZLE, shuffleMoves: 9 }, '"shuffleMoves"'],
    [{ ...PUZZLE, level: 5 }, '"level"'],
    [{ ...GOMOKU, oponent: 'white' }, '"oponent"'],
    [{ ...PUZZLE, seed: undefined }, 'empty seed'],
    [{ ...PUZZLE, seed: false }, 'empty seed'],
    [{ ...PUZZLE, seed: ' ' }, 'empty seed'],
    [{ ...PUZZLE, 'win-until': 'Friday' }, 'win-until="Friday" is not valid'],
    [{ ...PUZZLE, size: 'big' }, 'size="big" is not valid'],
    [{ ...PUZZLE, series: 'dayly' }, 'series="dayly" is not valid'],
    [{ ...GOMOKU, opponent: 'robot' }, 'use computer, black, white'],
    [{ ...GOMOKU, src: 'a.sgf' }, "give the file's text as position"],
    [{ ...GOMOKU, position: 'hello' }, 'not a file we read'],
    [{ ...GOMOKU, position: 'a1 a2 b1 b2 c1 c2 d1 d2 e1' }, 'already over'],
    [{ ...GOMOKU, position: 'h8', readonly: '' }, 'takes no moves'],
    [{ ...GOMOKU, problem: true }, 'needs a position'],
  ])('is refused whatever the record: %j', (expected, message) => {
    expect(() => verify(puzzle(), expected)).toThrow(message);
  });

  it("is never an element's own attribute", () => {
    const games = gamesOf(buildManifest());
    expect(games.length).toBeGreaterThan(2);
    for (const { tag, attributes } of games) {
      for (const { name } of attributes.filter(({ name }) => name !== 'game')) {
        const expected = { game: tag, [name]: name === 'seed' ? 'k3' : undefined };
        expect(() => verify('', expected), `${tag} ${name}`).toThrow('not a game record');
      }
    }
  });
});

describe.each([{ seed: 'Daily' }, { series: 'daily' }, { series: 'daily', seed: 'k3' }])(
  'a daily game, %j',
  (attributes) => {
    const check = (seed: string, now: string) => () => {
      vi.setSystemTime(now);
      verify(puzzle({}, seed), { ...PUZZLE, ...attributes });
    };

    it('is open from the first midnight on Earth until an hour after the last', () => {
      expect(check('2027-01-31', '2027-01-30T09:59Z')).toThrow("should be today's date");
      expect(check('2027-01-31', '2027-01-30T10:00Z')).not.toThrow();
      expect(check('2027-01-31', '2027-02-01T12:59Z')).not.toThrow();
      expect(check('2027-01-31', '2027-02-01T13:00Z')).toThrow("should be today's date");
    });

    it.each(['daily', 'k3', '2027-1-31', ''])('is not the seed %j', (seed) => {
      expect(check(seed, '2027-01-31T12:00Z')).toThrow("should be today's date");
    });
  },
);

describe('an offer', () => {
  const check = (seed: string, now: string, attributes: object) => () => {
    vi.setSystemTime(now);
    verify(puzzle({}, seed), { ...PUZZLE, 'win-until': '2027/1/31', ...attributes });
  };

  it('is over once its last day has ended everywhere', () => {
    expect(check('k3', '2027-02-01T12:59Z', {})).not.toThrow();
    expect(check('k3', '2027-02-01T13:00Z', {})).toThrow('The offer ended on 2027-01-31');
  });

  it('takes no daily game of a day outside it', () => {
    const daily = { seed: 'daily', since: '2027-01-31' };
    expect(check('2027-01-30', '2027-01-31T11:00Z', daily)).toThrow('2027-01-31 or later');
    expect(check('2027-01-31', '2027-01-31T11:00Z', daily)).not.toThrow();
    expect(check('2027-02-01', '2027-01-31T11:00Z', daily)).toThrow('The offer ended');
  });
});

describe('what a page pays for', () => {
  it.each([
    ['k3', 'k3'],
    ['daily', '2026-12-25'],
  ])('verifies: a problem with the seed %s, at a second try', async (seed, named) => {
    const position = '(;SZ[9]AB[de][ee][fe]AW[aa][ca][ii]PL[B];B[ge])';
    const attributes = { problem: '', position, seed, 'win-code': 'X' };
    const page = await openPage(attributes);
    page.board.mode.goTo(0);
    await page.play('g5');
    const record = page.session.toRecord();
    expect(page.library.earnings.prizes).toHaveLength(1);
    expect(verify(record, { ...GOMOKU, ...attributes, seed: named }).result).toBe('win');
    expect(() => verify(record, { ...GOMOKU, ...attributes, seed: 'other' })).toThrow('seed');
  });

  it('verifies: the round after one that the computer won', async () => {
    const attributes = { size: '9', opponent: 'white', level: '2', 'win-code': 'X' };
    const page = await openPage(attributes);
    for (const point of 'a1 a9 i1 i9 a3 a7 i3 i7 c1 c9 g1 g9'.split(' ')) await page.play(point);
    expect(page.session.result).toBe('loss');
    page.library.newGame();
    await settled();
    expect(verify(page.session.toRecord(), { ...GOMOKU, ...attributes }).moves).toBe(1);
  });
});

it('lets a server name the day of a daily series', () => {
  const expected = { ...PUZZLE, series: 'daily', seed: '2020-01-31' };
  expect(verify(puzzle({}, '2020-01-31'), expected).seed).toBe('2020-01-31');
  expect(() => verify(puzzle({}, '2020-02-01'), expected)).toThrow('should be "2020-01-31"');
});

describe("the computer's replies", () => {
  it.each([1, 2, 3, 4])('verify at level %i, and not with one changed', (level) => {
    const attributes = { rules: 'renju', opponent: 'black', level };
    const game = againstComputer(new Gomoku(attributes, 'k3'), 2, 7);
    expect(verify(recordOf(game), { ...GOMOKU, ...attributes }).moves).toBe(7);
    game.undo();
    expect(() => verify(recordOf(placed(game, 'a1')), { ...GOMOKU, ...attributes })).toThrow(
      /move 7 is "a1", but should be "[a-o]\d+"/,
    );
  });

  it('verify in a game that was won', () => {
    const game = againstComputer(new Gomoku({ opponent: 'black', level: 1 }, 'k3'), 4);
    expect(verify(recordOf(game), { ...GOMOKU, opponent: true, level: 1 }).result).toBe('win');
  });

  it("are not the reader's to choose", () => {
    const record = gomoku({ opponent: 'black', level: 4 }, 'h8 a1 i8 a3 j8 a5 k8 a7 l8');
    expect(verify(record).result).toBe('win');
    expect(() => verify(record, { ...GOMOKU, opponent: 'black', level: 4 })).toThrow('move 2 is');
  });

  it("are not a weaker level's", () => {
    const { history } = againstComputer(new Gomoku({ opponent: 'black', level: 1 }, 'k3'), 4);
    const game = new Gomoku({ opponent: 'black', level: 4 }, 'k3');
    for (const move of history) game.play(move);
    expect(() => verify(recordOf(game), { ...GOMOKU, opponent: 'black', level: 4 })).toThrow(
      /move \d+ is/,
    );
  });
});

describe('opponent="computer"', () => {
  it.each([
    [{}, 'black'],
    [{ first: 'black' }, 'white'],
    [{ rules: 'renju' }, 'white'],
    [{ rules: 'renju', first: 'white' }, 'black'],
    [{ rules: 'renju', opening: 'h8' }, 'black'],
  ])('moves second under %j, and is recorded as %s', (options, color) => {
    for (const opponent of ['computer', ' Computer', 'opponent', true]) {
      expect(gomoku({ ...options, opponent })).toBe(gomoku({ ...options, opponent: color }));
    }
  });

  it.each([
    ['h8 i9', { opening: 'h8 i9', opponent: 'white' }],
    ['h8 i9 h9', { opening: 'h8 i9 h9', opponent: 'black' }],
    ['(;SZ[15]AB[hh]PL[W])', { black: 'h8', first: 'white', opponent: 'black' }],
  ])('moves second after the position %s', (position, settings) => {
    const game = againstComputer(new Gomoku({ rules: 'freestyle', ...settings }, 'k3'), 2, 4);
    const expected = { ...GOMOKU, opponent: 'computer', position };
    expect(verify(recordOf(game), expected).settings).toMatchObject(settings);
    expect(() => verify(recordOf(game), { ...expected, position: 'a1 b2' })).toThrow('should be');
  });
});

describe('a problem', () => {
  const SET_UP = ';SZ[15]AB[ff][gf][hf]AW[aa][ao][oo]PL[B]';
  const settings = {
    rules: 'freestyle',
    black: 'f10 g10 h10',
    white: 'a15 a1 o1',
    opponent: 'white',
  };
  const resultOf = (lines: string, moves: string) =>
    verify(gomoku(settings, moves, ''), { ...GOMOKU, problem: '', position: `(${SET_UP}${lines})` })
      .result;

  it("is won by the author's line, and not before its end", () => {
    expect(resultOf(';B[if];W[jf];B[ef]', 'i10 j10')).toBe(null);
    expect(resultOf(';B[if];W[jf];B[ef]', 'i10 j10 e10')).toBe('win');
  });

  it('is won by a right line that ends before its five', () => {
    expect(resultOf(';B[if]', 'i10')).toBe('win');
  });

  it("takes no reply but the page's", () => {
    expect(() => resultOf(';B[if];W[jf];B[ef]', 'i10 b2 e10')).toThrow(
      'move 2 is "b2", but should be "j10"',
    );
  });

  it('is lost by a wrong move, and cannot be played on', () => {
    expect(resultOf(';B[if]', 'k1')).toBe('loss');
    expect(() => resultOf(';B[if]', 'k1 b2 i10 b4 j10')).toThrow('move 2 is "b2"');
  });

  it('cannot stand for a set', () => {
    expect(() => resultOf(`;B[if])(${SET_UP};B[ef]`, 'i10')).toThrow('that a set was solved');
  });
});
