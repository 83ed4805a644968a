import type { Cell } from '../../grid.js';
import { createRandom } from '../../random.js';
import type { Search } from '../../search.js';
import { type Gomoku, sideOf } from '../gomoku.js';
import { cellOfPoint, pointOf, WALL } from '../points.js';
import { lookAhead } from './lookahead.js';

/**
 * A level's `budget` is in nodes and its `horizon` in plies. It misjudges positions by up to `blur`,
 * where an open three is worth some 300, and overlooks `oversights` percent of the other side's
 * stones, chosen anew each move.
 */
type Level = readonly [budget: number, horizon: number, blur: number, oversights: number];

const LEVELS: readonly Level[] = [
  [2000, 1, 255, 25],
  [2000, 1, 127, 5],
  [2000, 2, 63, 0],
  [5000, 99, 15, 0],
  [150_000, 99, 7, 0],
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
  const [budget, horizon, blur, oversights] = LEVELS[level - 1];
  const random = createRandom(`${game.seed} ${stones.length}`);
  const field = game.field.slice();
  for (const stone of stones.slice(PLAIN_STONES)) {
    // As a wall, an overlooked stone is still in the way, but it threatens nothing.
    if (stone.color !== turn && random(100) < oversights) field[pointOf(stone)] = WALL;
  }
  const { rules } = game.settings;
  return cellOfPoint(
    yield* lookAhead(field, rules, sideOf(turn), random, nodes ?? budget, horizon, blur),
  );
}
