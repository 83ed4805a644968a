// Which of a daily series' pictures or problems runs on which day. A place is an index into them.
import { dayNumber, dayOfNumber } from './calendar.js';

/** The items, rotated to start at this index. */
export function startingAt<T>(items: readonly T[], place: number): T[] {
  const first = ((place % items.length) + items.length) % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

/**
 * The places to try on a day, best first: that day's own, the undated in their turn, past dates
 * from the latest, and then those to come. All days are counted from 1970.
 *
 * @param days each item's own day, if it has one
 * @param since the day of the first undated item's turn
 */
export function dailyOrder(
  days: readonly (number | undefined)[],
  today: number,
  since = 0,
): number[] {
  const places = [...days.keys()];
  const dated = places.filter((place) => days[place] !== undefined);
  const undated = places.filter((place) => days[place] === undefined);
  const past = dated.filter((place) => days[place]! < today).sort((a, b) => days[b]! - days[a]!);
  const coming = dated.filter((place) => days[place]! > today).sort((a, b) => days[a]! - days[b]!);
  const takenDays = new Set(past.map((place) => days[place]!).filter((day) => day >= since)).size;
  const own = dated.filter((place) => days[place] === today);
  return [...own, ...startingAt(undated, today - since - takenDays), ...past, ...coming];
}

/** Days are written as `2027-01-31`. */
export interface Schedule {
  /** The place that runs on a day. Nothing before the first day, or in an empty series. */
  placeOn(day: string): number | undefined;
  /** The place of each day from the first, for as long as every day has a new one. */
  firstRun: { day: string; place: number }[];
  /** The first day that has nothing new, and so repeats an item or borrows a dated one. */
  runsOutOn: string;
}

/** @param dates each item's own date, if it has one */
export function scheduleOf(dates: readonly (string | undefined)[], since: string): Schedule {
  const days = dates.map((date) => (date ? dayNumber(date) : undefined));
  const first = dayNumber(since);
  const placeOn = (day: string): number | undefined =>
    day < since ? undefined : dailyOrder(days, dayNumber(day), first)[0];
  const firstRun: Schedule['firstRun'] = [];
  for (;;) {
    const day = dayOfNumber(first + firstRun.length);
    const place = placeOn(day);
    const isItsDay = place !== undefined && (dates[place] || day) === day;
    if (!isItsDay || firstRun.some((earlier) => earlier.place === place)) {
      return { placeOn, firstRun, runsOutOn: day };
    }
    firstRun.push({ day, place });
  }
}
