// Wins each game as a player would: by real clicks and keys.
import { listedGame } from '../../../games.js';
import { bringIntoView, clickCell, readBoard } from './board.js';
import type { Board, Cell, GameHandle } from './board.js';

const tagOf = (game: GameHandle) => game.evaluate((element) => element.localName);
const isOver = (game: GameHandle) => game.evaluate((element) => element.status === 'over');

async function checkOver(game: GameHandle) {
  if (await isOver(game)) return;
  throw new Error(`The game did not end. Its board: ${JSON.stringify(await readBoard(game))}`);
}

/** Clicks the tiles of the element's own solution. Returns the number of moves. */
export async function winPuzzle(game: GameHandle): Promise<number> {
  const solution = await game.evaluate((element) => element.solution());
  for (const tile of solution) {
    const { tiles, columns } = await readBoard(game);
    const index = tiles.indexOf(tile);
    await clickCell(game, { x: index % columns, y: Math.floor(index / columns) });
  }
  await checkOver(game);
  return solution.length;
}

/** Clicks the cells of the game's sample in games.js. Returns the number of moves. */
async function winByCells(game: GameHandle): Promise<number> {
  const tag = await tagOf(game);
  const { cells } = listedGame(tag).sample;
  if (!cells) throw new Error(`Give the sample of <${tag}> in games.js its winning cells.`);
  for (const cell of cells) await clickCell(game, cell);
  await checkOver(game);
  return cells.length;
}

const steering = [
  { key: 'ArrowUp', dx: 0, dy: -1 },
  { key: 'ArrowDown', dx: 0, dy: 1 },
  { key: 'ArrowLeft', dx: -1, dy: 0 },
  { key: 'ArrowRight', dx: 1, dy: 0 },
] as const;

/** The first key of a shortest way to a food, by breadth-first search. */
function keyTowardsFood({ columns, rows, body, food, obstacles = [] }: Board) {
  const indexOf = ({ x, y }: Cell) => y * columns + x;
  const goals = new Set(food.map(indexOf));
  // The tail's cell is free by the time that the head gets there.
  const closed = new Set([...body.slice(0, -1), ...obstacles].map(indexOf));
  const queue: (Cell & { firstKey?: (typeof steering)[number]['key'] })[] = [body[0]];

  for (const from of queue) {
    for (const { key, dx, dy } of steering) {
      const to = { x: from.x + dx, y: from.y + dy, firstKey: from.firstKey ?? key };
      const inside = to.x >= 0 && to.x < columns && to.y >= 0 && to.y < rows;
      if (!inside || closed.has(indexOf(to))) continue;
      if (goals.has(indexOf(to))) return to.firstKey;
      closed.add(indexOf(to));
      queue.push(to);
    }
  }
  // The body cuts the food off for now: any safe step moves it along.
  if (!queue[1]?.firstKey) throw new Error('The snake is trapped. Give it a smaller target.');
  return queue[1].firstKey;
}

/**
 * Steers to the food until the game ends. Returns the number of steps.
 * The element needs a small `target`, and `speed="0"`: then no load on the machine makes a key late.
 */
export async function winSnake(game: GameHandle): Promise<number> {
  await bringIntoView(game);
  await game.evaluate((element) => element.focus());
  const stepLimit = 2000;
  let steps = 0;
  for (; steps < stepLimit && !(await isOver(game)); steps++) {
    await game.frame.page().keyboard.press(keyTowardsFood(await readBoard(game)));
  }
  await checkOver(game);
  return steps;
}

const winners: Record<string, (game: GameHandle) => Promise<number>> = {
  'slide-puzzle': winPuzzle,
  'snake-game': winSnake,
};

/** Wins whichever game this is. Returns the number of moves. */
export async function winGame(game: GameHandle): Promise<number> {
  const win = winners[await tagOf(game)] ?? winByCells;
  return win(game);
}
