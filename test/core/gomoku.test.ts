import { describe, expect, it } from 'vitest';
import { type Color, Gomoku, otherColor } from '../../src/core/gomoku/gomoku.js';
import { cellNamed, nameOf } from '../../src/core/gomoku/points.js';
import { type Cell, cellOf, range } from '../../src/core/grid.js';
import { createRandom } from '../../src/core/random.js';
import { hasData, readData } from '../support/data.js';
import { drawnGame } from './support/play.js';

const WAYS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

const namesOf = (game: Gomoku, cells: Cell[]) => cells.map((cell) => nameOf(game, cell)).sort();
const place = (game: Gomoku, name: string) => game.place(cellNamed(game, name));
const stateOf = (game: Gomoku) =>
  JSON.stringify([game.stones, game.history, game.turn, game.moves, game.result, game.outcome]);

describe('five in a row', () => {
  it.each([
    [5, 5],
    [26, 6],
    [6, 26],
  ])('wins everywhere on %ix%i, whichever stone comes last', (columns, rows) => {
    const size = { columns, rows };
    let lines = 0;
    for (const { x, y } of range(columns * rows).map((index) => cellOf(size, index))) {
      for (const [dx, dy] of WAYS) {
        const line = range(5).map((step) => ({ x: x + step * dx, y: y + step * dy }));
        if (line[4].x < 0 || line[4].x >= columns || line[4].y >= rows) continue;
        const last = lines++ % 5;
        const white = line.toSpliced(last, 1).map((cell) => nameOf(size, cell));
        const game = new Gomoku({ size: `${columns}x${rows}`, white: white.join(' ') });
        expect(game.result).toBeNull();
        game.place(line[last]);
        expect([game.result, game.outcome]).toEqual(['win', { winner: 'white', line }]);
      }
    }
    expect(lines).toBe(
      (columns - 4) * rows + columns * (rows - 4) + 2 * (columns - 4) * (rows - 4),
    );
  });

  it('does not run over an edge into the next row', () => {
    const game = new Gomoku({ size: 26, white: 'x9 y9 z9 a8' });
    expect([place(game, 'b8'), game.result]).toEqual([true, null]);
  });

  it.each([
    ['casual', 'black', 'black'],
    ['freestyle', 'black', 'black'],
    ['standard', 'black', null],
    ['standard', 'white', null],
    ['renju', 'white', 'white'],
  ])('under %s, six of %s make the winner %s', (rules, color, winner) => {
    const game = new Gomoku({ rules, first: color, [color]: 'a1 b1 c1 e1 f1' });
    expect([place(game, 'd1'), game.winner]).toEqual([true, winner]);
    expect(game.line).toHaveLength(winner ? 6 : 0);
  });

  it("is a loss when it is the computer's", () => {
    const options = { first: 'black', black: 'a1 b1 c1 d1', opening: 'e1' };
    expect(new Gomoku({ ...options, opponent: 'black' }).result).toBe('loss');
    expect(new Gomoku({ ...options, opponent: 'white' }).result).toBe('win');
  });
});

describe('play', () => {
  it('is a draw on a full board, until a move is taken back', () => {
    const game = new Gomoku({ size: 8 });
    expect(drawnGame(game).every((move) => game.play(move))).toBe(true);
    expect([game.moves, game.result, game.winner]).toEqual([64, 'draw', null]);
    game.undo();
    expect(game.result).toBeNull();
  });

  it('says why a stone cannot be placed, and changes nothing', () => {
    const game = new Gomoku({ opening: 'a19' });
    const before = stateOf(game);
    expect(game.refusal({ x: 0, y: 0 })).toBe('taken');
    for (const x of [-1, 19, 32, 0.5, NaN, Infinity]) {
      expect([game.refusal({ x, y: 1 }), game.place({ x, y: 1 })]).toEqual(['outside', false]);
    }
    expect([-1, -19, 361, 1.5, NaN].some((move) => game.play(move))).toBe(false);
    expect(stateOf(game)).toBe(before);
  });

  it('lists set-up stones first, and takes back neither them nor the opening', () => {
    const game = new Gomoku({ rules: 'freestyle', white: 'a1', opening: 'h8 i9' });
    place(game, 'o15');
    expect(game.stones).toEqual([
      { x: 0, y: 14, color: 'white' },
      { x: 7, y: 7, color: 'black' },
      { x: 8, y: 6, color: 'white' },
      { x: 14, y: 0, color: 'black' },
    ]);
    expect([game.moves, game.undo(), game.undo(), game.moves]).toEqual([3, true, false, 2]);
  });

  it.each([{ black: 'a1', white: 'a1' }, { black: 'z1' }, { opening: 'h8 h8' }, { white: '8h' }])(
    'refuses the position %j',
    (options) => expect(() => new Gomoku(options)).toThrow('cannot be placed'),
  );

  it.each(['casual', 'freestyle', 'standard'])('matches a plain model under %s', (rules) => {
    const random = createRandom(rules);
    const results = new Set();
    for (let round = 0; round < 40; round++) {
      const [columns, rows] = [5 + random(4), 5 + random(4)];
      const game = new Gomoku({ rules, size: `${columns}x${rows}` });
      const board = new Map<string, Color>();
      const states = [stateOf(game)];
      let turn: Color = rules === 'casual' ? 'white' : 'black';
      // Reads every line of the board as text.
      const hasFive = () =>
        [...board.keys()].some((key) =>
          WAYS.some(([dx, dy]) => {
            const [x, y] = key.split(',').map(Number);
            const text = range(7)
              .map((step) => +(board.get(`${x + (step - 1) * dx},${y + (step - 1) * dy}`) === turn))
              .join('');
            return (rules === 'standard' ? /^0111110/ : /^.11111/).test(text);
          }),
        );
      while (!game.result) {
        const [x, y] = [random(columns), random(rows)];
        const isFree = !board.has(`${x},${y}`);
        expect(game.place({ x, y })).toBe(isFree);
        if (!isFree) continue;
        board.set(`${x},${y}`, turn);
        const winner = hasFive() ? turn : null;
        const withoutWinner = board.size === columns * rows ? 'draw' : null;
        const result = winner ? 'win' : withoutWinner;
        turn = otherColor(turn);
        expect(`${game.winner} ${game.result} ${game.turn}`).toBe(`${winner} ${result} ${turn}`);
        states.push(stateOf(game));
      }
      results.add(game.result);
      expect(range(columns * rows).some((move) => game.play(move))).toBe(false);
      do expect(stateOf(game)).toBe(states.pop());
      while (game.undo());
      expect(states).toEqual([]);
    }
    expect(results).toEqual(new Set(['win', 'draw']));
  });
});

describe('renju', () => {
  it.each([
    ['two open threes', 'f8 g8 h9 h10', '', 'double-three'],
    ['two split threes', 'e8 g8 h10 h11', '', 'double-three'],
    ['a three and a blocked three', 'f8 g8 h9 h10', 'e8', undefined],
    ['a three with no room for a straight four', 'f8 g8 h9 h10', 'd8 j8', undefined],
    ['a three that could only become an overline', 'f8 g8 h9 h10 c8 k8', '', undefined],
    ['a three whose one straight four is forbidden', 'e8 g8 h9 h10 f5 f6 f7 f9 f10', '', undefined],
    ['a four and a three', 'e8 f8 g8 h9 h10', '', undefined],
    ['a straight four', 'e8 f8 g8', '', undefined],
    ['two fours', 'e8 f8 g8 h9 h10 h11', 'd8 h12', 'double-four'],
    ['two fours on one line', 'e8 g8 i8 k8', '', 'double-four'],
    ['two fours on one line, in pairs', 'd8 e8 g8 j8 k8', '', 'double-four'],
    ['six in a row', 'e8 f8 g8 i8 j8', '', 'overline'],
    ['a five across an overline', 'e8 f8 g8 i8 j8 h9 h10 h11 h12', '', undefined],
  ])('judges %s', (_, black, white, foul) => {
    const game = new Gomoku({ rules: 'renju', black, white });
    expect(game.refusal(cellNamed(game, 'h8'))).toBe(foul);
    expect(namesOf(game, game.forbidden).includes('h8')).toBe(!!foul);
    expect(place(game, 'h8')).toBe(!foul);
  });

  it('forbids nothing to white, nor under other rules', () => {
    const stones = 'f8 g8 h9 h10';
    for (const options of [
      { rules: 'renju', first: 'white', white: stones },
      { rules: 'renju', first: 'white', black: stones },
      { rules: 'standard', black: stones },
    ]) {
      const game = new Gomoku(options);
      expect([game.forbidden, place(game, 'h8')]).toEqual([[], true]);
    }
  });

  it('is a draw when the only points left are forbidden to black', () => {
    const rows = ['xxx.xx', 'ooxxoo', 'xxooxx', 'ooxxoo', 'xxooxo'];
    const names = (mark: string) =>
      [...rows.join('')]
        .flatMap((each, index) =>
          each === mark ? 'abcdef'[index % 6] + (5 - ((index / 6) | 0)) : [],
        )
        .join(' ');
    const options = { rules: 'renju', size: '6x5', black: names('x'), white: names('o') };
    expect(new Gomoku(options).result).toBe('draw');
    expect(new Gomoku({ ...options, first: 'white' }).result).toBeNull();
  });

  it.skipIf(!hasData)('finds the forbidden points that three other programs agree on', () => {
    const positions = readData('renju-forbidden.jsonl').trim().split('\n');
    expect(positions).toHaveLength(400);
    for (const { moves, forbidden } of positions.map((line) => JSON.parse(line))) {
      const names: string[] = moves.match(/[a-z]\d+/g);
      const [black, white] = [0, 1].map((side) =>
        names.filter((_, index) => index % 2 === side).join(' '),
      );
      const game = new Gomoku({ rules: 'renju', black, white });
      expect(namesOf(game, game.forbidden), moves).toEqual(forbidden.sort());
    }
  });
});
