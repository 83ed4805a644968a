import type { Game, GameClass } from '../../../src/core/game.js';
import type { Gomoku } from '../../../src/core/gomoku/gomoku.js';
import { cellOf, range } from '../../../src/core/grid.js';
import type { Puzzle } from '../../../src/core/puzzle/puzzle.js';
import { type Random, shuffle } from '../../../src/core/random.js';
import { checksum, type Progress, writeRecord } from '../../../src/core/session/record.js';
import { Snake } from '../../../src/core/snake/snake.js';

export const recordOf = (game: Game, extras: Partial<Progress> = {}): string =>
  writeRecord(game.constructor as GameClass, {
    game,
    elapsed: 0,
    assisted: false,
    gaveUp: false,
    ...extras,
  });

/** Gives any text the checksum of a record, as a cheat would. */
export const sealed = (body: string): string => `${body}.${checksum(body)}`;

export const bodyOf = (record: string): string => record.slice(0, record.lastIndexOf('.'));

/** Makes up to `moves` random legal moves. A snake crashes only when it must. */
export function playAtRandom<G extends Game>(game: G, moves: number, random: Random): G {
  while (moves-- && !game.result) {
    const choices = shuffle(range(game instanceof Snake ? 4 : game.columns * game.rows), random);
    if (game instanceof Snake) {
      const crashes = (direction: number) => game.blocks(game.next(game.trail.at(-1)!, direction));
      choices.sort((a, b) => +crashes(a) - +crashes(b));
    }
    choices.some((move) => game.play(move));
  }
  return game;
}

/**
 * The next step of a tour of every cell, for a board with an even number of rows: along each row
 * in turn, and back up the first column.
 */
export function tourDirection(snake: Snake): number {
  const [up, right, down, left] = range(4);
  const { x, y } = cellOf(snake, snake.trail.at(-1)!);
  if (x === 0 && snake.direction !== right) return y ? up : right;
  if (y % 2 === 0) return x < snake.columns - 1 ? right : down;
  return x > 1 || y === snake.rows - 1 ? left : down;
}

/** Every point of a board with an even number of columns, in an order that makes no five. */
export function drawnGame({ columns, rows }: Gomoku): number[] {
  const cells = range(columns * rows);
  const isFirsts = (cell: number) =>
    (((cell % columns) >> 1) + Math.floor(cell / columns)) % 2 === 0;
  const seconds = cells.filter((cell) => !isFirsts(cell));
  return cells.filter(isFirsts).flatMap((cell, index) => [cell, seconds[index]]);
}

/** Moves one tile to and fro. */
export function dither(puzzle: Puzzle, moves: number): Puzzle {
  const tile = puzzle.tiles.find((each) => puzzle.run(each).length === 1)!;
  while (moves--) puzzle.play(tile);
  return puzzle;
}
