import { calendarDay, dayNumber } from '../saves/calendar.js';
import { keyword, type Parser } from '../settings.js';

export const seriesKind = keyword('daily', 'next');

/** What a puzzle of a series carries from game to game. */
export interface SeriesPlace {
  /** The address of its picture. */
  readonly picture?: string;
  /** The address that the series is stored under, which outlasts the author's edits. */
  readonly series?: string;
}

/** A date such as `2027-01-31` or `2027/1/31`, as days since 1970. */
export const calendarDate: Parser<number> = {
  accepts: calendarDay.accepts,
  parse(text) {
    const day = calendarDay.parse(text);
    return day === undefined ? undefined : dayNumber(day);
  },
};

/** A seed that also names a picture's place in a series, so that a link brings that picture. */
export const seedWithPlace = (seed: string, place: number): string =>
  place > 0 ? `${seed}-${place + 1}` : seed;

export const placeInSeed = (seed: string): number => Number(/-(\d{1,6})$/.exec(seed)?.[1] ?? 1) - 1;
