import { expect, it, vi } from 'vitest';
import { track } from '../../src/elements/browser/analytics.js';

const facts = { game: 'snake-game', result: 'win', moves: 9, elapsed: 800, assisted: false };
const win = { type: 'win', detail: { ...facts, seed: 'abc', record: 'a whole record' } };

it('hands an event to each tracker in its own form, without the record', () => {
  const page = { gtag: vi.fn(), _paq: [], plausible: vi.fn(), umami: { track: vi.fn() } };
  track(win, page);
  expect(page.gtag.mock.calls).toEqual([['event', 'parlor_win', facts]]);
  expect(page._paq).toEqual([['trackEvent', 'parlor', 'parlor_win', 'snake-game']]);
  expect(page.plausible.mock.calls).toEqual([['parlor_win', { props: facts }]]);
  expect(page.umami.track.mock.calls).toEqual([['parlor_win', facts]]);
});

it('goes on after a tracker that throws', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const page = { gtag: () => JSON.parse('{'), _paq: [] };
  track(win, page);
  expect(page._paq).toHaveLength(1);
  expect(warn).toHaveBeenCalledOnce();
  warn.mockRestore();
});
