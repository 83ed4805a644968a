import { describe, expect, it } from 'vitest';
import { cellOf, neighbour, range } from '../../src/core/grid.js';
import { createRandom } from '../../src/core/random.js';
import { mostObstacles } from '../../src/core/snake/obstacles.js';
import { Snake } from '../../src/core/snake/snake.js';
import { tourDirection } from './support/play.js';
import { FAIR, unevenness } from './support/statistics.js';

const [UP, RIGHT, DOWN, LEFT] = range(4);

const steer = (snake: Snake, ...directions: number[]) => directions.map((way) => snake.play(way));
const headOf = (snake: Snake) => cellOf(snake, snake.body[0]);

describe('steps', () => {
  it('starts four long, heading right, with room ahead on any board', () => {
    const snake = new Snake();
    expect(snake.body.map((cell) => cellOf(snake, cell))).toEqual(
      [7, 6, 5, 4].map((x) => ({ x, y: 2 })),
    );
    expect(snake.direction).toBe(RIGHT);
    expect(new Snake({ size: 5 }).body).toEqual([13, 12, 11, 10]);
  });

  it('refuses to reverse, and anything that is no direction', () => {
    const snake = new Snake();
    expect(steer(snake, LEFT, 4, -1, 0.5, NaN)).not.toContain(true);
    expect(steer(snake, DOWN, UP)).toEqual([true, false]);
    expect(snake.moves).toBe(1);
  });

  it('may chase its tail', () => {
    const snake = new Snake({}, 'tail');
    for (let lap = 0; lap < 5; lap++) steer(snake, DOWN, LEFT, UP, RIGHT);
    expect([snake.moves, snake.score, snake.result]).toEqual([20, 0, null]);
  });

  it('counts the step into a wall, and stays where it was', () => {
    const snake = new Snake();
    expect(steer(snake, UP, UP, UP, LEFT)).toEqual([true, true, true, false]);
    expect([snake.moves, snake.result, headOf(snake)]).toEqual([3, 'loss', { x: 7, y: 0 }]);
  });

  it('passes through the edges when they wrap', () => {
    const snake = new Snake({ size: '12x9', edges: 'wrap' });
    steer(snake, UP, UP, UP, ...Array(5).fill(RIGHT));
    expect([snake.result, headOf(snake)]).toEqual([null, { x: 0, y: 8 }]);
    steer(snake, DOWN, LEFT);
    expect([snake.result, headOf(snake)]).toEqual([null, { x: 11, y: 0 }]);
  });

  it('matches a plain model', () => {
    const random = createRandom('model');
    const seen = new Set<string>();
    for (const round of range(300)) {
      const [columns, rows, foods, target] = [5, 5, 1, 4].map((least) => least + random(5));
      const edges = round % 2 ? 'wrap' : 'wall';
      const options = { size: `${columns}x${rows}`, foods, target, edges, obstacles: random(4) };
      const snake = new Snake(options, `${round}`);
      let body = snake.body;
      let last = RIGHT;
      while (!snake.result) {
        const direction = random(4);
        const food = [...snake.food];
        expect(snake.play(direction)).toBe(Math.abs(direction - last) !== 2);
        if (Math.abs(direction - last) === 2) continue;
        last = direction;
        let x = (body[0] % columns) + [0, 1, 0, -1][direction];
        let y = Math.floor(body[0] / columns) + [-1, 0, 1, 0][direction];
        if (edges === 'wrap') [x, y] = [(x + columns) % columns, (y + rows) % rows];
        const head = y * columns + x;
        const rest = food.includes(head) ? body : body.slice(0, -1);
        const crash =
          ((x < 0 || y < 0 || x >= columns || y >= rows) && 'wall') ||
          (rest.includes(head) && 'body') ||
          (snake.obstacles.includes(head) && 'obstacle');
        if (!crash && head === body.at(-1)) seen.add('tail');
        if (!crash) body = [head, ...rest];
        const withoutCrash = body.length - 4 === target ? 'win' : null;
        const result = crash ? 'loss' : withoutCrash;
        if (result) seen.add(crash || result);
        expect(`${snake.body} ${snake.score} ${snake.result}`).toBe(
          `${body} ${body.length - 4} ${result}`,
        );
        // Food stays until it is eaten, is made up again, and shares no cell with anything.
        const kept = food.filter((cell) => !body.includes(cell));
        expect(kept.every((cell) => snake.food.has(cell))).toBe(true);
        const taken = new Set([...body, ...snake.food, ...snake.obstacles]);
        expect(taken.size).toBe(body.length + foods + options.obstacles);
      }
    }
    expect(seen).toEqual(new Set(['wall', 'body', 'obstacle', 'tail', 'win']));
  });
});

describe('the end', () => {
  it.each([{}, { foods: 7 }, { foods: 44 }, { target: 500 }])(
    'is a win on a full board, %j',
    (options) => {
      const snake = new Snake({ size: '8x6', ...options }, 'full');
      while (!snake.result) snake.play(tourDirection(snake));
      expect([snake.result, snake.score, snake.food.size]).toEqual(['win', 44, 0]);
      expect(new Set(snake.body).size).toBe(48);
    },
  );

  it('is a draw after a million steps', () => {
    const snake = new Snake({}, 'tail');
    while (snake.play((snake.direction + 1) % 4));
    expect([snake.result, snake.moves]).toEqual(['draw', 1e6]);
  });
});

describe('speed', () => {
  const speeds = (speed: number) => {
    const snake = new Snake({ size: '16x10', foods: 156, speed });
    const seen = [snake.speed];
    while (snake.play(tourDirection(snake))) seen.push(snake.speed);
    return seen;
  };

  it('rises with length, up to a cap', () => {
    const seen = speeds(8);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect([seen[0], seen.at(-1), speeds(12).at(-1)]).toEqual([8, 16, 18]);
  });

  it.each([0, 30])('stays at %i', (speed) => {
    expect(new Set(speeds(speed))).toEqual(new Set([speed]));
  });
});

describe('food', () => {
  it('first falls on every free cell alike', () => {
    const cells = range(4200).flatMap((seed) => [...new Snake({ size: 5 }, `${seed}`).food]);
    expect(new Set(cells)).toEqual(new Set(range(25).toSpliced(10, 4)));
    expect(unevenness(cells, 21)).toBeLessThan(FAIR);
  });

  it('falls on every free cell alike on a crowded board', () => {
    const places = range(800).map((seed) => {
      const snake = new Snake({ size: '5x6' }, `${seed}`);
      while (snake.length < 22) snake.play(tourDirection(snake));
      const { body } = snake;
      return range(30)
        .filter((cell) => !body.includes(cell))
        .findIndex((cell) => snake.food.has(cell));
    });
    expect(new Set(places)).toEqual(new Set(range(8)));
    expect(unevenness(places, 8)).toBeLessThan(FAIR);
  });
});

describe('obstacles', () => {
  const sides = [5, 6, 7, 8, 11, 20];
  const sizes = [...sides.flatMap((columns) => sides.map((rows) => [columns, rows])), [100, 100]];

  it('never cut the board, make a dead end or lie in the opening path', () => {
    for (const [columns, rows] of sizes) {
      const most = mostObstacles({ columns, rows });
      for (const obstacles of [1, most >> 1, Math.floor(most * 0.75), most]) {
        const name = `${obstacles} on ${columns}x${rows}`;
        const snake = new Snake({ size: `${columns}x${rows}`, obstacles }, name);
        const blocked = new Set(snake.obstacles);
        const exits = (cell: number) =>
          range(4)
            .map((direction) => neighbour(snake, cell, direction))
            .filter((next) => next >= 0 && !blocked.has(next));
        const reached = new Set([snake.body[0]]);
        for (const cell of reached) for (const next of exits(cell)) reached.add(next);

        expect(blocked.size, name).toBe(obstacles);
        expect(reached.size, name).toBe(columns * rows - obstacles);
        expect(
          [...reached].filter((cell) => exits(cell).length < 2),
          name,
        ).toEqual([]);
        expect(
          [...snake.food].filter((cell) => blocked.has(cell)),
          name,
        ).toEqual([]);
        while (headOf(snake).x < columns - 1 && snake.play(RIGHT));
        expect(snake.result, name).toBeNull();
      }
    }
  });
});
