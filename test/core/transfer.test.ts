// Moving progress by a link, and the calendar's marks, which must outlast the kept results.
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/grid.js';
import { createRandom } from '../../src/core/random.js';
import {
  addAchievements,
  dayPlayed,
  markerOf,
  NO_ACHIEVEMENTS,
  trimAchievements,
} from '../../src/core/saves/achievements.js';
import { dayNumber } from '../../src/core/saves/calendar.js';
import { addDays } from '../../src/core/saves/month.js';
import { addsAnything, transferOf } from '../../src/core/saves/transfer.js';
import { readTransfer, writeTransfer } from '../../src/core/saves/transfer-text.js';
import { checksum } from '../../src/core/session/record.js';
import { type Element, HOUR, Reader, step, win } from './support/tabs.js';

const TAG = 'slide-puzzle';
const DAILY = { attributes: { size: '2', seed: 'daily' } };

const linkOf = ({ library }: Element) => writeTransfer(library.exportProgress(), TAG);
const add = (element: Element, link: string) => {
  element.library.importProgress(readTransfer(link, TAG));
  return element;
};
const isNews = ({ library }: Element, link: string) =>
  addsAnything(library.earnings.achievements, readTransfer(link, TAG));

/** A letter for each day up to today: won, begun or left. */
function readerOf(name: string, days: string): Reader {
  const reader = new Reader(name);
  reader.now -= days.length * 24 * HOUR;
  for (const day of days) {
    reader.now += 24 * HOUR;
    if (day !== '-') (day === 'w' ? win : step)(reader.visit(DAILY));
  }
  return reader;
}

function marksOf({ library }: Element, count: number): string {
  const markOn = markerOf(library.earnings.achievements);
  return range(count)
    .map((at) => markOn(addDays('2026-12-25', at + 1 - count))?.[0] ?? '-')
    .join('');
}

describe('a link with progress', () => {
  it('joins the days and the streaks of two devices, and lasts', () => {
    const [phone, laptop] = [readerOf('phone', 'b-wwb-w'), readerOf('laptop', '--b-ww-')];
    const otherTab = laptop.visit(DAILY);
    const sent = phone.visit(DAILY);
    add(laptop.visit(DAILY), linkOf(sent));
    otherTab.library.catchUp();
    for (const element of [otherTab, laptop.visit(DAILY)]) {
      expect(element.library.earnings.stats).toEqual({
        played: 6,
        won: 5,
        streak: 5,
        bestStreak: 5,
      });
      expect(marksOf(element, 7)).toBe('b-wwwww');
      expect(element.library.earnings.best).toBe(sent.library.earnings.best);
    }
    laptop.now += 24 * HOUR;
    expect(win(laptop.visit(DAILY)).library.earnings.stats.streak).toBe(6);
  });

  it('counts each game once, however often links go to and fro', () => {
    const [phone, laptop] = [new Reader('phone'), new Reader('laptop')];
    const [there, here] = [win(phone.visit()), win(laptop.visit())];
    const first = linkOf(there);
    there.library.restart();
    step(there);
    expect(isNews(here, first)).toBe(true);
    for (const link of [first, first, linkOf(there), first]) add(laptop.visit(), link);
    add(there, linkOf(here));
    add(here, linkOf(there));
    add(here, linkOf(here));
    for (const element of [phone.visit(), laptop.visit()]) {
      expect(element.library.earnings.stats).toMatchObject({ played: 3, won: 2 });
      expect([first, linkOf(here), linkOf(there)].some((link) => isNews(element, link))).toBe(
        false,
      );
    }
  });

  it('brings everything back to a device that was cleared', () => {
    const reader = new Reader();
    const { stats, best } = win(reader.visit()).library.earnings;
    const link = linkOf(reader.visit());
    reader.entries.clear();
    expect(add(reader.visit(), link).library.earnings).toMatchObject({ stats, best });
  });

  it('neither pays a prize nor keeps one from being won', () => {
    const sent = readerOf('phone', 'ww').visit(DAILY);
    const element = add(new Reader().visit(DAILY), linkOf(sent));
    expect([sent.hasPrize(), element.library.earnings.prizes, element.events]).toEqual([
      true,
      [],
      [],
    ]);
    expect(win(element).hasPrize()).toBe(true);
    expect(element.library.earnings.stats).toMatchObject({ played: 2, won: 2, streak: 2 });
  });

  it('leaves alone the game that another tab has gone on with', () => {
    const reader = new Reader();
    const markup = { attributes: { size: '3x2' } };
    const stale = reader.visit(markup);
    step(stale);
    const newer = reader.visit(markup);
    step(newer);
    add(stale, linkOf(win(new Reader('phone').visit(markup))));
    expect(reader.visit(markup).session.toRecord()).toBe(newer.session.toRecord());
  });

  it('is refused if it is cut short, altered, too long or of another game', () => {
    const link = linkOf(readerOf('phone', 'wbw').visit(DAILY));
    for (const at of range(link.length)) {
      expect(readTransfer(link.slice(0, at), TAG)).toBe('damaged');
      expect(readTransfer(`${link.slice(0, at)}Z${link.slice(at + 1)}`, TAG)).toBe('damaged');
    }
    expect(readTransfer(link, 'snake-game')).toBe('damaged');
    expect(readTransfer(link.repeat(200), TAG)).toBe('too-long');
    expect(readTransfer(link.replace('.', '.\n '), TAG)).toEqual(readTransfer(link, TAG));
  });

  it.each(['1.0', '1.N1.....', '1.0.constructor-1-1....', '1.0..zzzzzz-1-1...', '2.0.....'])(
    'is refused with a right checksum round %s',
    (body) => expect(readTransfer(`${body}.${checksum(TAG + body)}`, TAG)).toBe('damaged'),
  );
});

describe('years of daily play', () => {
  /** Nine days in ten are played, and nine in ten of those won. */
  function playedFor(years: number) {
    const random = createRandom('years');
    const marks = new Map<string, string | undefined>();
    let achievements = NO_ACHIEVEMENTS;
    for (const ago of range(years * 365).reverse()) {
      const day = addDays('2026-12-25', -ago - 1);
      const markIfPlayed = random(10) ? 'won' : 'begun';
      const mark = random(10) ? markIfPlayed : undefined;
      marks.set(day, mark);
      if (!mark) continue;
      const [isWon, last] = [mark === 'won', dayNumber(day)];
      achievements = addAchievements(achievements, {
        ...dayPlayed(day, { isWon, bests: isWon ? { fabcdefghij: -40 - random(200) } : {} }),
        streaks: isWon
          ? [{ first: last, last, skipped: [], deadline: (last + 2) * 24 * HOUR }]
          : [],
      });
      achievements = trimAchievements(achievements);
    }
    return { marks, achievements, link: writeTransfer(transferOf(achievements, 'fphone'), TAG) };
  }
  const { marks, achievements, link } = playedFor(5);
  const count = (mark: string) => [...marks.values()].filter((other) => other === mark).length;

  it('keep the mark of every day', () => {
    expect([...marks.keys()].map(markerOf(achievements))).toEqual([...marks.values()]);
  });

  it('come to a link of under 2,500 characters, which needs no escaping', () => {
    expect(link.length).toBeLessThan(2500);
    expect(`${new URLSearchParams({ link })}`).toBe(`link=${link}`);
  });

  it('arrive whole and once, and push out no result of today', () => {
    const reader = new Reader();
    const { best } = win(reader.visit(DAILY)).library.earnings;
    const { library } = add(reader.visit(DAILY), link);
    const stats = { played: count('won') + count('begun') + 1, won: count('won') + 1 };
    expect([...marks.keys()].map(markerOf(library.earnings.achievements))).toEqual([
      ...marks.values(),
    ]);
    expect(isNews(reader.visit(DAILY), link)).toBe(false);
    expect(add(reader.visit(DAILY), link).library.earnings).toMatchObject({ best, stats });
  });

  it('count an old day once when it is played again', () => {
    const element = add(new Reader().visit(DAILY), link);
    const { stats } = element.library.earnings;
    element.library.showDay([...marks].find(([, mark]) => mark === 'won')![0]);
    expect(win(element).library.earnings.stats).toEqual(stats);
  });
});
