// A short way to win each game, for the tests that all games share.
import { GAMES, listedGame } from '../../../games.js';
import { type Cell, type Direction } from '../../../src/core/index.js';
import type { GomokuBoard, SlidePuzzle, SnakeGame } from '../../../src/entries/index.js';
import { type Game, mount, rendered, type Tag } from './page.js';

export const TAGS = GAMES.map(({ tag }) => tag as Tag);

/** Sliding 7 and then 8 finishes it. */
export const NEARLY_SOLVED = 'tiles="1 2 3 4 5 6 0 7 8"';

/** Whoever opens wins along the bottom edge. */
export const OPENER_WINS = 'a1 a2 b1 b2 c1 c2 d1 d2 e1';

/** The attributes under which `advance` wins, in more than one move. */
export const WINNABLE: Record<Tag, string> = {
  ...Object.fromEntries(GAMES.map(({ tag, sample }) => [tag, sample.attributes])),
  'slide-puzzle': NEARLY_SOLVED,
  'gomoku-board': 'size="9" width="360"',
  'snake-game': 'size="10x8" width="360" speed="0" target="2" seed="apple"',
};

const STEPS: [Direction, number, number][] = [
  ['up', 0, -1],
  ['right', 1, 0],
  ['down', 0, 1],
  ['left', -1, 0],
];

export const isAt = (cell: Cell) => (other: Cell) => other.x === cell.x && other.y === cell.y;

/** The first step of a shortest way to any of these cells, round the body and the obstacles. */
export function wayTo(snake: SnakeGame, goals: readonly Cell[] = snake.board.food): Direction {
  const { columns, rows, body, obstacles } = snake.board;
  const seen = [...body, ...obstacles].filter((cell) => !goals.some(isAt(cell)));
  const queue: [Cell, Direction?][] = [[body[0]]];
  for (const [from, first] of queue) {
    for (const [direction, across, down] of STEPS) {
      const cell = { x: from.x + across, y: from.y + down };
      if (cell.x < 0 || cell.y < 0 || cell.x >= columns || cell.y >= rows) continue;
      if (seen.some(isAt(cell))) continue;
      if (goals.some(isAt(cell))) return first ?? direction;
      seen.push(cell);
      queue.push([cell, first ?? direction]);
    }
  }
  throw Error('The snake has no way there');
}

/** For a game with no driver below: the next cell of its sample in games.js. */
const placeNextCell = (game: GomokuBoard): boolean =>
  game.place(listedGame(game.localName).sample.cells![game.board.moves]);

const DRIVERS = {
  'slide-puzzle': (puzzle: SlidePuzzle) =>
    puzzle.slide(puzzle.board.tiles[puzzle.board.tiles.indexOf(0) + 1]),
  'gomoku-board': (gomoku: GomokuBoard) =>
    gomoku.place(OPENER_WINS.split(' ')[gomoku.board.stones.length]),
  'snake-game': (snake: SnakeGame) => snake.turn(wayTo(snake)),
};

/** Makes the next move towards a win, by script. */
export function advance(game: Game): void {
  const move = DRIVERS[game.localName] ?? placeNextCell;
  if (!move(game)) throw Error(`<${game.localName}> refused a legal move`);
}

export async function win(game: Game): Promise<void> {
  while (game.status !== 'over') advance(game);
  await rendered();
}

export const mountWinnable = <T extends Tag>(tag: T, attributes = '', children = '') =>
  mount(tag, `${attributes} ${WINNABLE[tag]}`, children);

export async function mountWon<T extends Tag>(tag: T, attributes = '', children = '') {
  const game = await mountWinnable(tag, attributes, children);
  await win(game);
  return game;
}

export function placeAll(gomoku: GomokuBoard, names: string): void {
  for (const name of names.split(' ')) {
    if (!gomoku.place(name)) throw Error(`${name} was refused`);
  }
}

/** The stones by name, as in "h8 i9". */
export const stonesOf = ({ board }: GomokuBoard): string =>
  board.stones.map(({ x, y }) => `${String.fromCharCode(97 + x)}${board.rows - y}`).join(' ');

export const pointOf = ({ board }: GomokuBoard, name: string): Cell => ({
  x: name.charCodeAt(0) - 97,
  y: board.rows - +name.slice(1),
});

export function turnAll(snake: SnakeGame, directions: string): void {
  for (const direction of directions.split(' ')) {
    if (!snake.turn(direction as Direction)) throw Error(`${direction} was refused`);
  }
}

export const sizeOf = ({ board }: Game): string => `${board.columns}x${board.rows}`;
