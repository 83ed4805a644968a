// What a problem asks for: any win, or one in which every move is a four.
import { keyword, tidy } from '../../settings.js';
import { type Gomoku, sideOf } from '../gomoku.js';
import { EMPTY, LINES, needsExactlyFive, pointOf, rowLength, runFrom } from '../points.js';
import type { Goal } from '../prover/index.js';
import type { GameTree } from '../tree/index.js';

export const GOALS = ['win', 'fours'] as const;
export const goalParser = keyword<Goal>(...GOALS);

/** Our own SGF property, in a game's first node. */
export const GOAL_PROPERTY = 'GOAL';

export const goalOf = ({ root }: GameTree): Goal | undefined =>
  goalParser.parse(tidy(root.properties?.get(GOAL_PROPERTY)?.[0] ?? ''));

/** Whether the last stone is part of a four: one more stone on its line would make five. */
export function endsWithFour({ field, stones, settings }: Gomoku): boolean {
  const stone = stones.at(-1)!;
  const point = pointOf(stone);
  const side = sideOf(stone.color);
  const isExact = needsExactlyFive(settings.rules, side);
  return LINES.some((step) =>
    [step, -step].some((way) => {
      const gap = point + way * (runFrom(field, point, way, side) + 1);
      const length = field[gap] === EMPTY ? rowLength(field, gap, step, side) : 0;
      return isExact ? length === 5 : length >= 5;
    }),
  );
}
