// Seeds and records are promised to mean the same in every release. If a test here fails, mend
// the code: a new value would change shared boards and void saved games.
import { describe, expect, it } from 'vitest';
import { Gomoku, Puzzle, Snake, verify } from '../../src/core/index.js';
import { createRandom } from '../../src/core/random.js';
import { readRecord, writeRecord } from '../../src/core/session/record.js';
import { tourDirection } from './support/play.js';

describe('a seed gives the same', () => {
  it.each([
    ['', [947923937, 2491578854, 3964400089]],
    ['parlor', [1770032348, 61709393, 3095841965]],
    ['2026-01-01', [2585550705, 2271277085, 487127616]],
    ['\u732b\ud83d\udc31', [691369690, 2701068613, 109048086]],
  ])('numbers: %j', (seed, numbers) => {
    const random = createRandom(seed);
    expect(numbers.map(() => random(2 ** 32))).toEqual(numbers);
  });

  it.each([
    [{}, '8 2 7 3 0 5 6 1 4'],
    [{ size: 4 }, '2 0 12 15 3 5 9 4 6 13 8 10 14 11 1 7'],
    [{ size: '4x2', gap: 'top-left' }, '6 1 2 7 5 4 0 3'],
    [{ size: 4, 'shuffle-moves': 12 }, '5 1 2 4 6 0 3 8 9 14 7 11 13 15 10 12'],
  ])('puzzle: %j', (options, tiles) => {
    expect(new Puzzle(options, 'parlor').tiles.join(' ')).toBe(tiles);
  });

  it.each([
    [{}, [494, 864, 917, 894, 469, 872, 21, 274, 539, 985, 705, 736]],
    [{ size: '8x6' }, [0, 34, 36, 21, 22, 34, 0, 10, 21, 39, 46, 10]],
    [{ size: '12x10', foods: 3 }, [49, 91, 89, 87, 86, 2, 27, 46, 53, 70, 61, 73]],
  ])('food: %j', (options, cells) => {
    const snake = new Snake(options, 'parlor');
    const eaten = [];
    while (snake.score < cells.length && snake.play(tourDirection(snake))) {
      if (snake.score > eaten.length) eaten.push(snake.body[0]);
    }
    expect(eaten).toEqual(cells);
  });

  it.each([
    [{ obstacles: 6 }, [362, 783, 1135, 48, 1077, 677], [24]],
    [{ size: 7, obstacles: 9 }, [22, 36, 24, 12, 40, 10, 38, 8, 26], [48]],
  ])('obstacles: %j', (options, obstacles, food) => {
    const snake = new Snake(options, 'parlor');
    expect([snake.obstacles, [...snake.food]]).toEqual([obstacles, food]);
  });
});

it.each([
  [
    '1.slide-puzzle.size_3x3.gap_9.seed_parlor.time_41250.38235735861478614786521478.lz8nh',
    {
      game: 'slide-puzzle',
      result: 'win',
      moves: 26,
      seed: 'parlor',
      settings: { size: '3x3', gap: 9 },
      elapsed: 41250,
      assisted: false,
    },
  ],
  [
    '1.slide-puzzle.size_7x6.gap_1.shuffle-moves_6.seed_Caf~00e9_no~002e_2.time_0.assisted_1.gave-up_1.ihgf87.qk6vt',
    {
      game: 'slide-puzzle',
      result: 'loss',
      moves: 6,
      seed: 'Caf\u00e9 no. 2',
      settings: { size: '7x6', gap: 1, 'shuffle-moves': 6 },
      elapsed: 0,
      assisted: true,
    },
  ],
  [
    '1.gomoku-board.size_19x19.rules_casual.first_white.level_3.seed_parlor.time_63000.Q5x5R5y5S5z5T5A5U5.514hh',
    {
      game: 'gomoku-board',
      result: 'win',
      moves: 9,
      seed: 'parlor',
      settings: { size: '19x19', rules: 'casual', first: 'white', level: 3 },
      elapsed: 63000,
      assisted: false,
      winner: 'white',
      line: [
        { x: 9, y: 9 },
        { x: 10, y: 9 },
        { x: 11, y: 9 },
        { x: 12, y: 9 },
        { x: 13, y: 9 },
      ],
    },
  ],
  [
    '1.gomoku-board.size_15x15.rules_renju.first_black.white_a1_b2_c3.opening_h8_d4.opponent_white.level_2.seed_parlor.time_0.assisted_1.x3W4.q5og',
    {
      game: 'gomoku-board',
      result: 'loss',
      moves: 4,
      seed: 'parlor',
      settings: {
        size: '15x15',
        rules: 'renju',
        first: 'black',
        white: 'a1 b2 c3',
        opening: 'h8 d4',
        opponent: 'white',
        level: 2,
      },
      elapsed: 0,
      assisted: true,
      winner: 'white',
      line: [
        { x: 4, y: 10 },
        { x: 3, y: 11 },
        { x: 2, y: 12 },
        { x: 1, y: 13 },
        { x: 0, y: 14 },
      ],
    },
  ],
  [
    '1.snake-game.size_8x6.speed_8.target_5.edges_wall.foods_1.obstacles_0.seed_parlor.time_12500.12n2l2rgp2n2l2n2l2rgp2n2h.53mwn',
    {
      game: 'snake-game',
      result: 'win',
      moves: 96,
      seed: 'parlor',
      settings: { size: '8x6', speed: 8, target: 5, edges: 'wall', foods: 1, obstacles: 0 },
      elapsed: 12500,
      assisted: false,
      score: 5,
    },
  ],
  [
    '1.snake-game.size_9x9.speed_7~002e5.edges_wrap.foods_12.obstacles_4.seed_parlor.time_0.01212105034301412125a5236121212101050b2743412503030d618501e701032.lf3p0',
    {
      game: 'snake-game',
      result: 'loss',
      moves: 91,
      seed: 'parlor',
      settings: { size: '9x9', speed: 7.5, edges: 'wrap', foods: 12, obstacles: 4 },
      elapsed: 0,
      assisted: false,
      score: 19,
    },
  ],
])('version 1 is read and written as ever: %s', (record, verdict) => {
  expect(verify(record)).toEqual(verdict);
  const Rules = [Puzzle, Gomoku, Snake].find(({ tag }) => tag === verdict.game)!;
  expect(writeRecord(Rules, readRecord(Rules, record))).toBe(record);
});
