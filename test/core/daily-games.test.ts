// What makes a day in snake and gomoku, and the weeks of the calendar.
import { describe, expect, it } from 'vitest';
import { verify } from '../../src/core/index.js';
import { stepMonth, weeksOfMonth } from '../../src/core/saves/month.js';
import { openPage } from './support/gomoku-page.js';
import { HOUR, Reader } from './support/tabs.js';

it("does not take the win of an opened file for the day's", async () => {
  const page = await openPage({ size: '9', seed: 'daily' });
  await page.load('a1 a2 b1 b2 c1 c2 d1 d2');
  await page.play('e1');
  const { session, library } = page;
  expect([session.result, library.earnings.hasCompletedDay]).toEqual(['win', false]);
  expect(library.earnings.stats).toEqual({ played: 1, won: 1, streak: 0, bestStreak: 0 });
});

describe('a daily snake', () => {
  const snake = (attributes = {}) => ({
    game: 'snake',
    attributes: { size: '6', seed: 'daily', ...attributes },
  });
  function crash(element) {
    while (!element.session.result) element.session.play(0);
    return element;
  }

  it('without a target counts a day that is played to its end, once, and pays nothing', () => {
    const reader = new Reader();
    const first = reader.visit(snake());
    first.session.play(0);
    expect(first.library.earnings.stats).toMatchObject({ played: 1, won: 0, streak: 0 });
    crash(first).library.restart();
    crash(first);
    reader.now += 24 * HOUR;
    const { library, events } = crash(reader.visit(snake()));
    expect(library.earnings.stats).toEqual({ played: 2, won: 2, streak: 2, bestStreak: 2 });
    expect([library.earnings.prizes, events.includes('win')]).toEqual([[], false]);
    expect(reader.visit(snake()).library.earnings.hasCompletedDay).toBe(true);
  });

  it('makes no streak of a past day, or of a target that was missed', () => {
    const past = new Reader().visit(snake(), { link: { seed: '2026-12-24', picks: {} } });
    expect(crash(past).library.earnings.stats).toMatchObject({ won: 1, streak: 0 });
    const { library } = crash(new Reader().visit(snake({ target: '20' })));
    expect(library.earnings.stats).toMatchObject({ won: 0, streak: 0 });
  });

  it('is the only snake whose loss counts', () => {
    expect(crash(new Reader().visit(snake({ seed: 'abc' }))).library.earnings.stats.won).toBe(0);
  });
});

describe('a problem a day', () => {
  /** Black has four on one row, and wins at its column e. */
  const problem = (row: string) =>
    `(;GM[4]SZ[9]AB[a${row}][b${row}][c${row}][d${row}]AW[ii]PL[B];B[e${row}]TE[1])`;
  const set = (rows: string) => [...rows].map(problem).join('');
  const daily = (rows = 'abc', more = {}) => ({
    problem: '',
    series: 'daily',
    seed: 'daily',
    since: '2026-12-24',
    position: set(rows),
    'win-code': 'TEA',
    ...more,
  });

  it('runs in order from since, and then starts over', async () => {
    const page = await openPage(daily('abc', { since: '2026-12-21' }));
    const firstStones = ['21', '22', '23', '24', '25'].map((day) => {
      page.library.showDay(`2026-12-${day}`);
      return page.stones.slice(0, 2);
    });
    expect(firstStones).toEqual(['a9', 'a8', 'a7', 'a9', 'a8']);
  });

  it('is won by the day’s problem alone, which a past day’s does not pay for', async () => {
    const page = await openPage(daily());
    page.library.showDay('2026-12-24');
    await page.play('e9');
    expect([page.session.result, page.library.earnings.prizes]).toEqual(['win', []]);
    page.library.showOwnGame();
    expect(page.session.status).toBe('ready');
    await page.play('e8');
    const { library, session } = await page.reload();
    expect([session.result, session.game.seed]).toEqual(['win', '2026-12-25']);
    expect([library.earnings.prizesOfGame.length, library.earnings.stats.streak]).toEqual([1, 1]);
  });

  it('stays solved as problems are added, and not when the day’s is replaced', async () => {
    const page = await openPage(daily());
    await page.play('e8');
    expect((await page.reload(daily('abcd'))).session.result).toBe('win');
    const replaced = await page.reload(daily('adc'));
    expect([replaced.session.result, replaced.stones.slice(0, 2)]).toEqual([null, 'a6']);
    await replaced.play('e6');
    expect((await replaced.reload()).session.result).toBe('win');
    expect(replaced.library.earnings.stats).toMatchObject({ played: 1, won: 1 });
  });

  it('is the same from a file', async () => {
    const page = await openPage(daily('', { src: 'set.sgf' }), { file: set('abc') });
    await page.play('e8');
    expect((await page.reload()).session.result).toBe('win');
  });

  it('is verified against its own day’s problem', async () => {
    const page = await openPage(daily());
    await page.play('e8');
    const check = (more) =>
      verify(page.session.toRecord(), { game: 'gomoku-board', ...daily('abc', more) });
    expect(check({ seed: '2026-12-25' }).result).toBe('win');
    expect(() => check({ seed: '2026-12-24' })).toThrow(/seed/);
    expect(() => check({ seed: '2026-12-25', since: '2026-12-25' })).toThrow(/black/);
  });
});

describe('a calendar', () => {
  it.each([
    [1, '2026-11-30'],
    [6, '2026-11-28'],
    [7, '2026-11-29'],
  ])('whose weeks begin with weekday %i begins December on %s', (weekday, first) => {
    expect(weeksOfMonth('2026-12-25', weekday)[0][0]).toBe(first);
  });

  it.each([
    ['2026-12-31', 1, '2027-01-31'],
    ['2027-01-31', 1, '2027-02-28'],
    ['2028-03-30', -1, '2028-02-29'],
    ['2027-01-01', -1, '2026-12-01'],
  ])('steps from %s by %i month to %s', (day, step, other) => {
    expect(stepMonth(day, step)).toBe(other);
  });
});
