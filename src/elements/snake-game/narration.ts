import { cellOf, type Direction, DIRECTIONS } from '../../core/grid.js';
import type { Snake } from '../../core/snake/snake.js';
import type { Say } from '../../i18n/translate.js';
import type { SnakeKey } from './catalog.js';

function wayToFood(say: Say<SnakeKey>, game: Snake): string {
  const head = cellOf(game, game.trail.at(-1)!);
  const [nearest] = [...game.food]
    .map((food) => cellOf(game, food))
    .map(({ x, y }) => ({ x: x - head.x, y: y - head.y }))
    .sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y));
  const leg = (offset: number, back: Direction, forth: Direction): string[] =>
    offset ? [`${say(offset < 0 ? back : forth)} ${Math.abs(offset)}`] : [];
  return [...leg(nearest.x, 'left', 'right'), ...leg(nearest.y, 'up', 'down')].join(' ');
}

function thingAt(game: Snake, cell: number): SnakeKey {
  if (cell < 0) return 'wall';
  return game.obstacles.includes(cell) ? 'obstacle' : 'body';
}

/** For a player who cannot see the board: where the nearest food is, and what lies ahead. */
export function surroundings(say: Say<SnakeKey>, game: Snake): string {
  const { direction } = game;
  let cell = game.next(game.trail.at(-1)!, direction);
  let distance = 1;
  // On a board that wraps, this ends at the snake itself.
  while (!game.blocks(cell)) {
    cell = game.next(cell, direction);
    distance++;
  }
  return say('surroundings', {
    food: wayToFood(say, game),
    direction: say(DIRECTIONS[direction]),
    thing: say(thingAt(game, cell)),
    distance,
  });
}
