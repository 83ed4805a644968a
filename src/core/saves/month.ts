// The steps and the weeks of a calendar. Days are written as 2026-12-25.
import { range } from '../grid.js';
import { dayNumber, dayOfNumber } from './calendar.js';

export const addDays = (day: string, count: number): string => dayOfNumber(dayNumber(day) + count);

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

export const isSameMonth = (one: string, other: string): boolean =>
  firstOfMonth(one) === firstOfMonth(other);

const lastOfMonth = (day: string): string =>
  addDays(firstOfMonth(addDays(firstOfMonth(day), 31)), -1);

/** The same date in the month before or after, or the last day of a month that is too short. */
export function stepMonth(day: string, step: -1 | 1): string {
  const last = lastOfMonth(addDays(step < 0 ? firstOfMonth(day) : lastOfMonth(day), step));
  const same = last.slice(0, 8) + day.slice(8);
  return same < last ? same : last;
}

/** @param firstWeekday from 1 for Monday to 7 for Sunday */
export function startOfWeek(day: string, firstWeekday: number): string {
  // Day 0 was a Thursday.
  const weekday = dayNumber(day) + 4;
  return addDays(day, -((((weekday - firstWeekday) % 7) + 7) % 7));
}

/** The weeks of a day's month. There are always six, so that a calendar keeps its height. */
export function weeksOfMonth(day: string, firstWeekday: number): string[][] {
  const start = startOfWeek(firstOfMonth(day), firstWeekday);
  return range(6).map((week) => range(7).map((weekday) => addDays(start, week * 7 + weekday)));
}
