import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  currentDay,
  type Entry,
  firstDayAfter,
  keepPastDays,
  planOf,
  problemPlanOf,
} from '../../integrations/series-days.js';
import { dayNumber, dayOfNumber } from '../../src/core/saves/calendar.js';
import { dailyOrder } from '../../src/core/saves/schedule.js';

const day = (count: number) => dayOfNumber(dayNumber('2027-01-01') + count - 1);
const series = (ids: string): Entry[] => [...ids].map((id) => ({ id }));

/** The ids that the game shows from the first of January to that day. */
function shown(entries: Entry[], last: number, since?: string) {
  const days = entries.map(({ date }) => (date ? dayNumber(date) : undefined));
  const first = since ? dayNumber(since) : 0;
  const idOn = (count: number) => entries[dailyOrder(days, dayNumber(day(count)), first)[0]].id;
  return Array.from({ length: last }, (_, index) => idOn(index + 1)).join('');
}

describe('the plan of a series', () => {
  it('gives undated pictures the days that dated ones leave', () => {
    const entries = [{ id: 'a' }, { id: 'b' }, { id: 'c', date: day(2) }];
    expect(planOf(entries, { since: day(1), today: day(1) })).toEqual({
      days: [day(1), day(3), day(2)],
      runsOutOn: day(4),
      isRunningOut: true,
    });
  });

  it('warns a week before the pictures run out', () => {
    const warnsOn = (today: number) =>
      planOf(series('abcdefghij'), { since: day(1), today: day(today) }).isRunningOut;
    expect([1, 3, 4, 30].map(warnsOn)).toEqual([false, false, true, true]);
  });
});

it('starts a game on the day that it becomes daily, and no older one', () => {
  expect(firstDayAfter({}, { series: 'daily' })).toBe(currentDay());
  expect(firstDayAfter({}, { seed: 'daily', since: day(1) })).toBe(day(1));
  expect(firstDayAfter({ seed: 'daily' }, { seed: 'daily', size: '4' })).toBeUndefined();
  expect(firstDayAfter({}, { series: 'next' })).toBeUndefined();
});

describe('an edit of a series', () => {
  const since = day(1);

  it('adds no dates while the first round lasts', () => {
    const after = series('abcd');
    expect(keepPastDays(series('abc'), after, { since, today: day(2) })).toEqual(after);
  });

  it('runs new pictures from tomorrow, once the series has started over', () => {
    const kept = keepPastDays(series('ab'), series('abcd'), { since, today: day(5) });
    expect(shown(kept, 7, since)).toBe('ababacd');
  });

  it('leaves the other days alone when a picture is removed', () => {
    const kept = keepPastDays(series('abcd'), series('bcd'), { since, today: day(3) });
    expect(shown(kept, 4, since).slice(1)).toBe('bcd');
  });

  it('keeps every past day through any additions, with a first day or without', () => {
    const edit = fc.record({ wait: fc.nat(9), place: fc.nat(20) });
    const edits = fc.array(edit, { maxLength: 6 });
    const property = fc.property(edits, fc.constantFrom(since, undefined), (edits, since) => {
      let [entries, today] = [series('ab'), 2];
      edits.forEach(({ wait, place }, index) => {
        today += wait;
        const after = entries.toSpliced(place, 0, { id: index });
        const kept = keepPastDays(entries, after, { since, today: day(today) });
        expect(shown(kept, today, since)).toBe(shown(entries, today, since));
        expect(shown(kept, today + 20, since)).toContain(`${index}`);
        entries = kept;
      });
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('the plan of a problem a day', () => {
  const numbersOf = ({ week }) => week.map(({ number }) => number).join('');

  it('lists the week from today, as the game will pose it', () => {
    const plan = problemPlanOf(5, { since: day(1), today: day(3) });
    expect(numbersOf(plan)).toBe('3451234');
    expect(plan.week.findIndex(({ isRepeat }) => isRepeat)).toBe(3);
    expect(plan).toMatchObject({ runsOutOn: day(6), isRunningOut: true });
  });

  it('starts on a first day that is still to come', () => {
    const plan = problemPlanOf(30, { since: day(9), today: day(3) });
    expect(plan.week[0]).toEqual({ day: day(9), number: 1, isRepeat: false });
    expect(plan).toMatchObject({ runsOutOn: day(39), isRunningOut: false });
  });

  it('has no end without a first day', () => {
    expect(problemPlanOf(3, { today: day(3) })).toMatchObject({
      runsOutOn: undefined,
      isRunningOut: false,
    });
  });
});
