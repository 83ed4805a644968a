import { expect, it } from 'vitest';
import { readLink, writeLink } from '../../src/elements/browser/links.js';
import { pageIdentity } from '../../src/elements/browser/page-identity.js';

const PAGE = 'https://example.com/post';

it.each(['slide-puzzle-0', 'slide-puzzle.0', 'slide-puzzle_0'])('reads ?%s', (name) => {
  expect(readLink(`${PAGE}?${name}=abc`, 'slide-puzzle.0', [])).toEqual({ seed: 'abc', picks: {} });
  expect(readLink(`${PAGE}?${name}=abc`, 'slide-puzzle.1', [])).toBeUndefined();
});

it('writes names that PHP leaves alone, in place of any earlier link', () => {
  const link = { seed: 'a&b=c', picks: { size: '4x4' } };
  const place = 'my-app.0.slide-puzzle.a b[1';
  const href = writeLink(`${PAGE}?p=2&snake-game.0=old#end`, place, link);
  expect([...new URL(href).searchParams.keys()].join()).toMatch(/^p(,my-app[^ .[,]+){2}$/);
  expect(readLink(href, place, ['size', 'speed'])).toEqual(link);
});

it.each([
  ['?utm_source=x&fbclid=y&slide-puzzle-0=abc#top', { name: '/post', query: '', route: '' }],
  ['?utm_source=x&p=2', { name: '/post?p=2', query: '', route: '' }],
  ['?b=1&a=2', { name: '/post', query: 'a=2&b=1', route: '' }],
])('knows the page at %s', (rest, identity) => {
  expect(pageIdentity(PAGE + rest)).toEqual(identity);
});
