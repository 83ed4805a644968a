import type { Cell } from '../../grid.js';
import { createRandom } from '../../random.js';
import type { Search } from '../../search.js';
import { type Gomoku, sideOf } from '../gomoku.js';
import { cellOfPoint } from '../points.js';
import { lookAhead } from './lookahead.js';

/** The computer's move for the side whose turn it is, or nothing if the game is over. */
export function* chooseMove(game: Gomoku, level: number): Search<Cell | undefined> {
  if (game.result) return;
  if (!game.stones.length) return { x: game.columns >> 1, y: game.rows >> 1 };
  const random = createRandom(game.seed + game.stones.length);
  const { field, settings, turn } = game;
  return cellOfPoint(
    yield* lookAhead(
      field.slice(),
      settings.rules,
      sideOf(turn),
      random,
      8 ** (level + 1),
      level * level,
    ),
  );
}
