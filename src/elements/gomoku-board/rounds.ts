import { type Color, type Gomoku, otherColor } from '../../core/gomoku/gomoku.js';
import type { Kit } from '../shared/kit.js';

/** The rounds that a colour has won. This one is added apart, as an undo may take it back. */
export const roundsWon = ({ memory, table }: Kit<Gomoku>, color: Color): number =>
  +(memory.carried[color] ?? 0) + +(table.game.winner === color);

export function closeRound(kit: Kit<Gomoku>): void {
  const { winner } = kit.table.game;
  if (!winner) return;
  kit.memory.carried[winner] = roundsWon(kit, winner);
  kit.memory.carried.opener = otherColor(winner);
}
