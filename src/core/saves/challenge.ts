// The result that a shared link asks a friend to beat.
import type { Game } from '../game.js';
import { settingsFingerprint } from '../session/fingerprint.js';
import { checksum } from '../session/record.js';

/** What the friend must be playing for the results to be compared. */
export type ChallengeScope = 'same-deal' | 'same-settings';

export type ChallengeOutcome = 'beaten' | 'tied' | 'not-beaten';

const markOf = ({ settings, seed }: Game, scope: ChallengeScope): string =>
  checksum(settingsFingerprint(scope === 'same-deal' ? { ...settings, seed } : settings));

/** As in `23.k3x9a`: the moves or the score, and a mark of the game that they were made in. */
export const writeChallenge = (figure: number, game: Game, scope: ChallengeScope): string =>
  `${figure}.${markOf(game, scope)}`;

/** The moves or the score to beat, if the text is a challenge for this game. */
export function readChallenge(text: string, game: Game): number | undefined {
  const [, figure, mark] = /^([1-9]\d{0,6})\.(\w+)$/.exec(text) ?? [];
  if (!figure) return undefined;
  const isForGame = mark === markOf(game, 'same-deal') || mark === markOf(game, 'same-settings');
  return isForGame ? Number(figure) : undefined;
}

/** @param rank of the reader's finished game; nothing if that sets no result */
export function outcomeOf(rank: number | undefined, figure: number): ChallengeOutcome {
  if (rank === undefined) return 'not-beaten';
  // Moves rank below zero.
  const toBeat = Math.sign(rank) * figure;
  if (rank === toBeat) return 'tied';
  return rank > toBeat ? 'beaten' : 'not-beaten';
}
