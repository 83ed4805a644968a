import { dayNumber, endOfDay, localDay, type WallClock } from './calendar.js';

/** Days in a row that were won, as day numbers. */
export interface Streak {
  first: number;
  last: number;
  /** Days within it that the reader skipped by crossing the date line. */
  skipped: number[];
  /** When the day after `last` ends, in the time zone of that win. */
  deadline: number;
}

export const lengthOf = ({ first, last, skipped }: Streak): number =>
  last - first + 1 - skipped.length;

/** Puts streaks in order, and makes one of those that touch. */
export function joinStreaks(streaks: Streak[]): Streak[] {
  const joined: Streak[] = [];
  for (const next of [...streaks].sort((one, other) => one.first - other.first)) {
    const before = joined.at(-1);
    if (!before || next.first > before.last + 1) {
      joined.push({ ...next });
      continue;
    }
    before.last = Math.max(before.last, next.last);
    before.skipped = [...new Set([...before.skipped, ...next.skipped])];
    before.deadline = Math.max(before.deadline, next.deadline);
  }
  return joined;
}

/** The streak that a win today would extend. A streak made under a wrong clock is ignored. */
export function liveStreak(streaks: Streak[], clock: WallClock): Streak | undefined {
  const today = dayNumber(localDay(clock));
  const isLive = ({ first, last, deadline }: Streak): boolean =>
    first <= today + 1 && (last >= today - 1 || clock.now() < deadline);
  return streaks.filter(isLive).sort((one, other) => lengthOf(other) - lengthOf(one))[0];
}

/** What a win of this day's game adds to these streaks. */
export function streakForWin(streaks: Streak[], day: string, clock: WallClock): Streak {
  const last = dayNumber(day);
  const deadline = endOfDay(clock, last + 1);
  const live = liveStreak(streaks, clock);
  const hasSkippedDay = live?.last === last - 2 && last === dayNumber(localDay(clock));
  if (hasSkippedDay) return { first: last - 1, last, skipped: [last - 1], deadline };
  return { first: last, last, skipped: [], deadline };
}
