/* eslint-disable no-restricted-globals -- Date only converts here; the clock is passed in. */
import { wording } from '../errors.js';
import type { Parser } from '../settings.js';

export const DAY_MILLISECONDS = 86_400_000;
/** The first place to begin a day is this far ahead of UTC. */
const EARLIEST_ZONE_MILLISECONDS = 14 * 3_600_000;

export interface WallClock {
  /** Milliseconds since 1970. */
  now(): number;
  /** How many milliseconds the reader's time is ahead of UTC at that moment. */
  utcOffset(at: number): number;
}

/** A day is written as 2026-12-25, which is also the seed of its game. */
const dayAt = (milliseconds: number): string => new Date(milliseconds).toISOString().slice(0, 10);

export const dayNumber = (day: string): number => new Date(day).getTime() / DAY_MILLISECONDS;

export const dayOfNumber = (number: number): string => dayAt(number * DAY_MILLISECONDS);

export function isDay(text: string): boolean {
  const time = new Date(text).getTime();
  return !Number.isNaN(time) && dayAt(time) === text;
}

/** A date as people type it, such as `2027-01-31` or `2027/1/31`. */
export const calendarDay: Parser<string> = {
  accepts: wording('calendarDate'),
  parse(text) {
    const day = text.replace(/[/.]/g, '-').replace(/\b\d\b/g, '0$&');
    return isDay(day) ? day : undefined;
  },
};

export const localDay = (clock: WallClock, at = clock.now()): string =>
  dayAt(at + clock.utcOffset(at));

export const hasBegunAnywhere = (clock: WallClock, day: string): boolean =>
  day <= dayAt(clock.now() + EARLIEST_ZONE_MILLISECONDS);

/** When this day ends for the reader, whose clocks may go forward or back before then. */
export function endOfDay(clock: WallClock, day: number): number {
  const midnight = (day + 1) * DAY_MILLISECONDS;
  const byPresentOffset = midnight - clock.utcOffset(clock.now());
  const corrected = midnight - clock.utcOffset(byPresentOffset);
  // Some places skip midnight itself.
  return dayNumber(localDay(clock, corrected)) > day ? corrected : byPresentOffset;
}

export const untilMidnight = (clock: WallClock): number =>
  endOfDay(clock, dayNumber(localDay(clock))) - clock.now();
