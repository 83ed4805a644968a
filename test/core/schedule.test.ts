import { describe, expect, it } from 'vitest';
import { dailyOrder } from '../../src/core/saves/schedule.js';
import { HOUR, Reader, step, win } from './support/tabs.js';

const placesOf = (ownDays, ...days: number[]) => days.map((day) => dailyOrder(ownDays, day, 10)[0]);
const none = undefined;

describe('a schedule', () => {
  it('runs undated items in order from its first day, and then starts over', () => {
    expect(placesOf([none, none, none], 10, 11, 12, 13, 14)).toEqual([0, 1, 2, 0, 1]);
  });

  it('skips no undated item for a dated one, and ignores a date before the first day', () => {
    expect(placesOf([none, 11, none, 2], 10, 11, 12, 13)).toEqual([0, 1, 2, 0]);
  });
});

describe('since', () => {
  const daily = (since?: string) => ({ attributes: { size: '3x2', seed: 'daily', since } });
  const linkTo = (seed: string) => ({ link: { seed, picks: {} } });

  it('opens its own day and no earlier one, by link or on request', () => {
    const first = new Reader().visit(daily('2026/12/20'), linkTo('2026-12-20'));
    expect(first.session.game.seed).toBe('2026-12-20');
    const { library, session } = new Reader().visit(daily('2026-12-20'), linkTo('2026-12-19'));
    library.showDay('2026-12-19');
    expect([session.game.seed, library.state.isLinkRefused]).toEqual(['2026-12-25', true]);
  });

  it('closes an earlier day that was begun, and keeps the game of today', () => {
    const reader = new Reader();
    const before = reader.visit(daily());
    step(before);
    before.library.showDay('2026-12-01');
    step(before);
    const { library, session } = reader.visit(daily('2026-12-20'));
    expect([session.game.seed, session.status]).toEqual(['2026-12-25', 'playing']);
    expect(library.unfinishedDay).toBeUndefined();
  });

  it('shows the first game until its day has come, and pays only from then', () => {
    const reader = new Reader();
    const early = reader.visit(daily('2026-12-28'));
    step(early);
    early.library.restart();
    expect([early.session.game.seed, early.session.status]).toEqual(['2026-12-28', 'ready']);
    expect(win(early).hasPrize()).toBe(false);
    reader.now += 72 * HOUR;
    const onTheDay = reader.visit(daily('2026-12-28'));
    onTheDay.library.restart();
    expect(win(onTheDay).hasPrize()).toBe(true);
  });
});
