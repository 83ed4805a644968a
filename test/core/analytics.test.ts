import { expect, it, vi } from 'vitest';
import { track } from '../../src/elements/browser/analytics.js';

const facts = { game: 'snake-game', result: 'win', moves: 9, elapsed: 800, assisted: false };
const win = { type: 'win', detail: { ...facts, seed: 'abc', record: 'a whole record' } };

it('hands an event to each tracker in its own form, without the record', () => {
  const page = { gtag: vi.fn(), _paq: [], plausible: vi.fn(), umami: { track: vi.fn() } };
  track(win, page);
  expect(page.gtag.mock.calls).toEqual([['event', 'parlor_win', facts]]);
  expect(page._paq).toEqual([['trackEvent', 'parlor', 'parlor_win', 'snake-game / win']]);
  expect(page.plausible.mock.calls).toEqual([['parlor_win', { props: facts }]]);
  expect(page.umami.track.mock.calls).toEqual([['parlor_win', facts]]);
});

it('reaches Tag Manager once, with or without gtag', () => {
  const alone = { dataLayer: [] };
  track(win, alone);
  expect(alone.dataLayer).toEqual([{ event: 'parlor_win', ...facts }]);

  const both = { dataLayer: [], gtag: (...call) => both.dataLayer.push(call) };
  track(win, both);
  expect(both.dataLayer).toEqual([['event', 'parlor_win', facts]]);
});

it('says which game it was, and how it ended', () => {
  const page = { dataLayer: [], _paq: [] };
  track({ type: 'gamestart', detail: { game: 'snake-game' } }, page, 'Feed Miso');
  track({ type: 'gameover', detail: { ...facts, result: 'loss' } }, page, 'Feed Miso');
  expect(page._paq.map((call) => call[3])).toEqual([
    'snake-game / Feed Miso',
    'snake-game / Feed Miso / loss',
  ]);
  expect(page.dataLayer[1]).toMatchObject({ label: 'Feed Miso', result: 'loss' });
});

it('goes on after a tracker that throws', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const page = { gtag: () => JSON.parse('{'), _paq: [] };
  track(win, page);
  expect(page._paq).toHaveLength(1);
  expect(warn).toHaveBeenCalledOnce();
  warn.mockRestore();
});
