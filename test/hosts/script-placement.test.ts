import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  distPath,
  easyGame,
  findGame,
  hueAt,
  makePicture,
  TAGS,
  winGame,
} from '../support/host.js';
import { eventually, expectQuiet, expectWins, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const games = TAGS.map((tag) => easyGame(tag)).join('');
const blocking = '<script src="/parlor.js"></script>';
const source = (name: string) => readFileSync(distPath(`${name}.js`), 'utf8');

describe('the games play with the script', () => {
  it.each([
    ['first', () => [blocking, games]],
    ['last', () => ['', games + blocking]],
    ['twice', () => [blocking, games + blocking]],
    ['async', () => ['<script src="/parlor.js" async></script>', games]],
    ['as a module', () => ['<script src="/parlor.js" type="module"></script>', games]],
    ['inlined', () => [`<script>${source('parlor')}</script>`, games]],
  ])('%s', async (_, place) => {
    const [head, body] = place();
    const host = await hosts.open(body, { head });
    await expectWins(host, TAGS);
    await expectQuiet(host);
  });

  it('joined to scripts that spare their semicolons', async () => {
    const parts = ['var before = 1', ...TAGS.map(source), '(() => { document.title = "after" })()'];
    hosts.server.route('/joined.js', parts.join('\n'));
    const host = await hosts.open(games, { head: '<script src="/joined.js" defer></script>' });
    await expectWins(host, TAGS);
    expect(await host.page.title()).toBe('after');
  });
});

describe('with the script in the head, children that are parsed later count', () => {
  // The parser stops for this script, so the element renders before its children exist.
  const slow = () => `<script slot="pause" src="${hosts.server.route('/slow.js', '')}"></script>`;

  it('an <img>', async () => {
    const body = await makePicture(hosts.browser, { width: 90, height: 90 });
    const image = `<img src="${hosts.server.route('/bands.png', { body })}" alt="Bands">`;
    const host = await hosts.open(easyGame('slide-puzzle', '', slow() + image), { head: blocking });
    const game = await findGame(host.page, 'slide-puzzle');
    await eventually(() => hueAt(game, { x: 1, y: 0 })).toBe('green');
    await expectQuiet(host);
  });

  it('a prize', async () => {
    const prize = '<span slot="win">Code MISO</span>';
    const host = await hosts.open(easyGame('slide-puzzle', '', slow() + prize), { head: blocking });
    const game = await findGame(host.page, 'slide-puzzle');
    const isShown = () => host.page.$eval('span', (span) => span.checkVisibility());
    expect(await isShown()).toBe(false);
    await winGame(game);
    expect(await isShown()).toBe(true);
  });
});
