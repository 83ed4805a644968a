// What a change to a game earns.
import type { Change } from '../session/events.js';
import { type Achievements, dayPlayed } from './achievements.js';
import { localDay, type WallClock } from './calendar.js';
import type { Prize } from './prizes.js';
import type { GameNotes } from './saved-page.js';
import { isOnTime } from './selection.js';
import { streakForWin } from './streaks.js';

export interface ScoringContext {
  notes: GameNotes;
  achievements: Achievements;
  clock: WallClock;
  /** The day of a daily game. */
  day?: string;
  /** The fingerprint of the game's settings. */
  settingsKey: string;
  /** How good the game is so far, if it can set a best result. */
  rank?: number;
}

export interface Score {
  earned: Partial<Achievements>[];
  notes: Pick<GameNotes, 'isCounted' | 'isLate' | 'bestResult'>;
}

/** The rank of the best result under these settings; for a daily game, that day's. */
export const bestOf = (
  { bests, days }: Achievements,
  day: string | undefined,
  settingsKey: string,
): number | undefined => (day ? days[day]?.bests : bests)?.[settingsKey];

/** Counts a game as played, and notes a best result. */
export function scorePlay(change: Change, context: ScoringContext): Score {
  const { achievements, clock, day, settingsKey, rank } = context;
  let { isCounted, isLate, bestResult } = context.notes;
  const earned = [];
  if (!isCounted && (change.type === 'start' || (change.type === 'move' && !change.isComputers))) {
    earned.push(day ? dayPlayed(day) : { played: 1 });
    isCounted = true;
    isLate = (day !== undefined && day < localDay(clock)) || undefined;
  }
  const best = bestOf(achievements, day, settingsKey);
  if (change.type === 'move' && rank !== undefined && rank > (best ?? -Infinity)) {
    const bests = { [settingsKey]: rank };
    earned.push(day ? dayPlayed(day, { bests }) : { bests });
    bestResult ??= best === undefined ? 'first' : 'beaten';
  }
  if (change.type === 'undo') bestResult = undefined;
  return { earned, notes: { isCounted, isLate, bestResult } };
}

/** @param prize what the win pays, with the key of the set-up that offers it */
export function scoreWin(
  { notes, achievements, clock, day }: ScoringContext,
  prize: (Prize & { setup: string }) | undefined,
): Partial<Achievements> {
  const prizes = prize ? [{ ...prize, day: day ?? localDay(clock) }] : [];
  if (!day) return { won: 1, prizes };
  // A link from a later time zone may open the reader's tomorrow.
  const extendsStreak = day > localDay(clock) || isOnTime(day, notes, clock);
  const streaks = extendsStreak ? [streakForWin(achievements.streaks, day, clock)] : [];
  return { ...dayPlayed(day, { isWon: true }), streaks, prizes };
}
