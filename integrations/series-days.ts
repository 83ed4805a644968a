// The days of a daily series, as its author sees and edits it. The builder and WordPress share this.
import { range } from '../src/core/grid.js';
import { calendarDay, dayNumber, localDay } from '../src/core/saves/calendar.js';
import { addDays } from '../src/core/saves/month.js';
import { dailyOrder } from '../src/core/saves/schedule.js';
import { tidy } from '../src/core/settings.js';
import { wallClock } from '../src/elements/browser/clocks.js';
import type { Game } from './catalog.js';

type Values = Readonly<Record<string, string | undefined>>;

/** A picture of a series. Days are written as `2027-01-31`. */
export interface Entry {
  id: string | number;
  /** Its own day, if it has one. */
  date?: string;
}

export interface Timeline {
  /** Without it, the series has always run. */
  since?: string;
  today: string;
}

export interface Plan {
  /** For each picture, the day of its first turn; without `since`, of its next. */
  days: string[];
  /** The first day to come that has no new picture. */
  runsOutOn: string;
  isRunningOut: boolean;
}

export interface ProblemPlan {
  /** From today, or from the first day until that has come. Problems are numbered from 1. */
  week: { day: string; number: number; isRepeat: boolean }[];
  /** The day on which the set first starts over. Unknown without `since`. */
  runsOutOn?: string;
  isRunningOut: boolean;
}

const WARNING_DAYS = 7;
/** A series with no first day is compared over this many past days. */
const COMPARED_DAYS = 400;

export const currentDay = (): string => localDay(wallClock);

export const isDaily = ({ series = '', seed = '' }: Values): boolean =>
  tidy(series) === 'daily' || tidy(seed) === 'daily';

/** A gomoku board's series is one of problems. */
export const takesPictureSeries = ({ attributes }: Pick<Game, 'attributes'>): boolean =>
  attributes.some(({ name, keywords }) => name === 'series' && keywords?.includes('next'));

export const timelineOf = ({ since = '' }: Values): Timeline => ({
  since: calendarDay.parse(tidy(since)),
  today: currentDay(),
});

/** The `since` for a game that this change makes daily. One that was daily before keeps its days. */
export const firstDayAfter = (before: Values, after: Values): string | undefined =>
  after.since ?? (isDaily(after) && !isDaily(before) ? currentDay() : undefined);

function entryOn<T extends Entry>(entries: T[], day: string, since?: string): T | undefined {
  const days = entries.map(({ date }) => (date ? dayNumber(date) : undefined));
  return entries[dailyOrder(days, dayNumber(day), since ? dayNumber(since) : 0)[0]];
}

/** Today is over for editing once the series has begun, as readers may have played it. */
export const firstOpenDay = ({ since, today }: Timeline): string =>
  since && since >= today ? since : addDays(today, 1);

function pastDays(timeline: Timeline): string[] {
  const first = timeline.since ?? addDays(timeline.today, -COMPARED_DAYS);
  const length = dayNumber(firstOpenDay(timeline)) - dayNumber(first);
  return range(length).map((count) => addDays(first, count));
}

export function planOf(entries: Entry[], timeline: Timeline): Plan {
  const { since, today } = timeline;
  // Within as many days as there are pictures, each undated one has had its turn.
  const round = entries.map((_, count) => addDays(since ?? today, count));
  const turns = round.map((day) => entryOn(entries, day, since));
  const days = entries.map((entry) => entry.date ?? round[turns.indexOf(entry)]);
  const newDays = days.filter((_, place) => since || entries[place].date);
  let runsOutOn = firstOpenDay(timeline);
  while (newDays.includes(runsOutOn)) runsOutOn = addDays(runsOutOn, 1);
  const isNear = runsOutOn <= addDays(today, WARNING_DAYS);
  return { days, runsOutOn, isRunningOut: entries.length > 0 && isNear };
}

/** For a set of this many problems, which have no dates of their own. */
export function problemPlanOf(count: number, { since, today }: Timeline): ProblemPlan {
  const problems = range(count).map((place) => ({ id: place + 1 }));
  const runsOutOn = since && addDays(since, count);
  const hasRunOutBy = (day: string): boolean => runsOutOn !== undefined && runsOutOn <= day;
  const first = since && since > today ? since : today;
  const week = range(7).map((later) => {
    const day = addDays(first, later);
    return { day, number: entryOn(problems, day, since)!.id, isRepeat: hasRunOutBy(day) };
  });
  return { week, runsOutOn, isRunningOut: hasRunOutBy(addDays(today, WARNING_DAYS)) };
}

/** Gives the chosen undated entries the next days that are free, in order. */
function withNextDays<T extends Entry>(
  entries: T[],
  first: string,
  isChosen: (entry: T) => boolean,
) {
  const taken = new Set(entries.map(({ date }) => date));
  let date = first;
  return entries.map((entry) => {
    if (entry.date || !isChosen(entry)) return entry;
    while (taken.has(date)) date = addDays(date, 1);
    taken.add(date);
    return { ...entry, date };
  });
}

/**
 * The edited series, changed as little as it takes for every past day to keep its picture. Only the
 * days of a removed picture get another.
 */
export function keepPastDays<T extends Entry>(before: T[], after: T[], timeline: Timeline): T[] {
  const { since } = timeline;
  const remaining = new Set(after.map(({ id }) => id));
  const past = pastDays(timeline).flatMap((day) => {
    const id = entryOn(before, day, since)?.id;
    return id !== undefined && remaining.has(id) ? [{ day, id }] : [];
  });
  const keepsPast = (entries: T[]): boolean =>
    past.every(({ day, id }) => entryOn(entries, day, since)?.id === id);
  const hasRun = (entry: Entry): boolean => past.some(({ id }) => id === entry.id);

  const inOrder = [
    ...before.filter(hasRun).map(({ id }) => after.find((entry) => entry.id === id)!),
    ...after.filter((entry) => !hasRun(entry)),
  ];
  // One more picture in the round would move the days on which it has already started over.
  const newOnesDated = withNextDays(inOrder, firstOpenDay(timeline), (entry) => !hasRun(entry));
  const allDated = newOnesDated.map((entry) => ({
    ...entry,
    date: entry.date ?? past.findLast(({ id }) => id === entry.id)!.day,
  }));
  return [after, inOrder, newOnesDated].find(keepsPast) ?? allDated;
}
