import { cellOf, DIRECTIONS } from '../../core/grid.js';
import type { Snake } from '../../core/snake/snake.js';
import type { Kit } from '../shared/kit.js';

/** For a player who cannot see the board: where the nearest food is, and what lies ahead. */
export function surroundings({ table, voice }: Kit<Snake>): string {
  const { say } = voice;
  const { game } = table;
  const { direction } = game;
  let cell = game.trail.at(-1)!;
  const head = cellOf(game, cell);
  const [[across, down]] = [...game.food]
    .map((food) => cellOf(game, food))
    .map(({ x, y }) => [x - head.x, y - head.y, Math.hypot(x - head.x, y - head.y)])
    .sort((one, other) => one[2] - other[2]);
  const way = (offset: number, back: string, forth: string): string =>
    offset ? `${say(offset < 0 ? back : forth)} ${Math.abs(offset)} ` : '';
  let distance = 1;
  // On a board that wraps, this ends at the snake itself.
  while (!game.blocks((cell = game.next(cell, direction)))) distance++;
  return say(
    'surroundings',
    (way(across, 'left', 'right') + way(down, 'up', 'down')).trim(),
    say(DIRECTIONS[direction]),
    say(cell < 0 ? 'wall' : game.obstacles.includes(cell) ? 'obstacle' : 'body'),
    distance,
  );
}
