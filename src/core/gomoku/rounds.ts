import { type Color, type Gomoku, otherColor } from './gomoku.js';

/** What gomoku carries from one round to the next. It is stored as it is. */
export type Rounds = {
  /** The rounds that each colour has won, less the one in play. */
  black?: number;
  white?: number;
  /** Who opens under casual rules: the loser of the last round. */
  opener?: Color;
  /** No stone has been played in this round, which may have been opened with its five made. */
  unplayed?: boolean;
};

const winnerByPlay = (rounds: Rounds, game: Gomoku): Color | null =>
  rounds.unplayed ? null : game.winner;

/** The round in play is added apart, as an undo may take it back. */
export function roundsWon(rounds: Rounds, game: Gomoku, color: Color): number {
  const earlier = rounds[color] ?? 0;
  return winnerByPlay(rounds, game) === color ? earlier + 1 : earlier;
}

export function closeRound(rounds: Rounds, game: Gomoku): Rounds {
  const winner = winnerByPlay(rounds, game);
  if (!winner) return { ...rounds, unplayed: true };
  const wins = roundsWon(rounds, game, winner);
  return { ...rounds, [winner]: wins, opener: otherColor(winner), unplayed: true };
}
