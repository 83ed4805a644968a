import { type Color, type Gomoku, otherColor } from '../../core/gomoku/gomoku.js';
import type { Kit } from '../shared/kit.js';

/** The winner of the game on the table, unless it was opened with its five already made. */
const winnerByPlay = ({ memory, table }: Kit<Gomoku>): Color | null =>
  memory.carried.unplayed ? null : table.game.winner;

/** The rounds that a colour has won. This one is added apart, as an undo may take it back. */
export const roundsWon = (kit: Kit<Gomoku>, color: Color): number =>
  +(kit.memory.carried[color] ?? 0) + +(winnerByPlay(kit) === color);

export function closeRound(kit: Kit<Gomoku>): void {
  const { carried } = kit.memory;
  const winner = winnerByPlay(kit);
  if (winner) {
    carried[winner] = roundsWon(kit, winner);
    carried.opener = otherColor(winner);
  }
  carried.unplayed = true;
}
