import type { Cell } from '../../grid.js';
import { createRandom } from '../../random.js';
import type { Search } from '../../search.js';
import { type Gomoku, sideOf } from '../gomoku.js';
import { cellOfPoint, pointOf, WALL } from '../points.js';
import { lookAhead } from './lookahead.js';
import { Position } from './position.js';
import { PLAIN, TUNED } from './styles.js';
import type { Sight } from './tree-search.js';

interface Level extends Sight {
  /** The most nodes that are visited, besides those of the hunt for a win by fours. */
  readonly budget: number;
  /** The percentage of the other side's stones that are overlooked, chosen anew each move. */
  readonly oversights: number;
}

const LEVELS: readonly Level[] = [
  { budget: 2000, horizon: 1, blur: 255, tableSize: 2 ** 16, style: PLAIN, oversights: 25 },
  { budget: 2000, horizon: 1, blur: 127, tableSize: 2 ** 16, style: PLAIN, oversights: 5 },
  { budget: 2000, horizon: 2, blur: 63, tableSize: 2 ** 16, style: PLAIN, oversights: 0 },
  { budget: 5000, horizon: 99, blur: 15, tableSize: 2 ** 16, style: PLAIN, oversights: 0 },
  { budget: 1_000_000, horizon: 99, blur: 7, tableSize: 2 ** 18, style: TUNED, oversights: 0 },
];

/** The first stones are always seen, so that play stays near them. */
const PLAIN_STONES = 3;

/**
 * The computer's move for the side whose turn it is, or nothing if the game is over. It depends
 * only on the seed, the settings and the stones. `nodes` replaces the level's own budget.
 */
export function* chooseMove(game: Gomoku, level: number, nodes?: number): Search<Cell | undefined> {
  const { stones, turn } = game;
  if (game.result) return;
  if (!stones.length) return { x: game.columns >> 1, y: game.rows >> 1 };
  const { budget, oversights, ...sight } = LEVELS[level - 1];
  const random = createRandom(`${game.seed} ${stones.length}`);
  const field = game.field.slice();
  for (const stone of stones.slice(PLAIN_STONES)) {
    // As a wall, an overlooked stone is still in the way, but it threatens nothing.
    if (stone.color !== turn && random(100) < oversights) field[pointOf(stone)] = WALL;
  }
  const position = yield* Position.create(field, game.settings.rules, sight.style.corrections);
  const { point } = yield* lookAhead(position, sideOf(turn), random, sight, nodes ?? budget);
  return cellOfPoint(point);
}
