/* eslint-disable no-restricted-globals -- Date only converts here; the clock is passed in. */

export const DAY_MILLISECONDS = 86_400_000;
/** The first place to begin a day is this far ahead of UTC. */
const EARLIEST_ZONE_MILLISECONDS = 14 * 3_600_000;

export interface WallClock {
  /** Milliseconds since 1970. */
  now(): number;
  /** How many milliseconds the reader's time is ahead of UTC. */
  utcOffset(): number;
}

/** A day is written as 2026-12-25, which is also the seed of its game. */
const dayAt = (milliseconds: number): string => new Date(milliseconds).toISOString().slice(0, 10);

export const dayNumber = (day: string): number => Date.parse(day) / DAY_MILLISECONDS;

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && dayAt(time) === text;
}

/** The reader's day, now or some milliseconds ago. */
export const localDay = (clock: WallClock, ago = 0): string =>
  dayAt(clock.now() + clock.utcOffset() - ago);

export const hasBegunAnywhere = (clock: WallClock, day: string): boolean =>
  day <= dayAt(clock.now() + EARLIEST_ZONE_MILLISECONDS);

export const untilMidnight = (clock: WallClock): number =>
  DAY_MILLISECONDS - ((clock.now() + clock.utcOffset()) % DAY_MILLISECONDS);
