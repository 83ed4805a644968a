import { type Color, type Gomoku, otherColor } from './gomoku.js';

/** The tally, which goes on from one round to the next. It is stored as it is. */
export interface Rounds {
  /** The rounds that each player has won, less the one in play, by the colour that they begin with. */
  black?: number;
  white?: number;
  /** Who opens under casual rules: the loser of the last round. */
  opener?: Color;
  /** The colour that the computer had when the fields above were written. */
  computer?: Color;
  /** No stone has been played in this round, so a five that it was opened with is not counted. */
  unplayed?: boolean;
}

/** The tally follows the players when they change colours. */
export function seated(rounds: Rounds, computer = rounds.computer): Rounds {
  const { black, white, opener, unplayed } = rounds;
  const hasSwapped = rounds.computer !== undefined && rounds.computer !== computer;
  if (!hasSwapped) return { black, white, opener, computer, unplayed };
  return { black: white, white: black, opener: opener && otherColor(opener), computer, unplayed };
}

/** Adds the round in play, which is not stored in the tally as an undo may take it back. */
export function roundsWon(rounds: Rounds, game: Gomoku, color: Color): number {
  const earlier = seated(rounds, game.settings.opponent)[color] ?? 0;
  return game.winner === game.seatOf(color) && !rounds.unplayed ? earlier + 1 : earlier;
}

export function closeRound(rounds: Rounds, game: Gomoku): Rounds {
  const { settings } = game;
  const winner = game.winner && game.seatOf(game.winner);
  const closed = { ...seated(rounds, settings.opponent), unplayed: true };
  if (!winner || rounds.unplayed) return closed;
  return { ...closed, [winner]: roundsWon(rounds, game, winner), opener: otherColor(winner) };
}
