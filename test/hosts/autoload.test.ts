import { readFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import { distPath, easyGame, findGame, makePicture, partText, TAGS } from '../support/host.js';
import {
  eventually,
  expectQuiet,
  expectWins,
  STRICT_POLICY,
  useHosts,
} from '../support/host/suite.js';

const hosts = useHosts();

const head = '<script src="/autoload.js"></script>';
const screens = (count: number) => `<div style="height:${count * 100}vh"></div>`;

const scriptsOf = (server = hosts.server) => server.requests.filter((url) => url.includes('.js'));

/** An intersection is reported after a frame, and a request takes a moment more. */
const settle = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });

const add = (page: Page, markup: string) =>
  page.evaluate((html) => document.body.insertAdjacentHTML('afterbegin', html), markup);

const languageOf = async (page: Page, tag: string) =>
  (await findGame(page, tag)).evaluate(
    (game) => game.shadowRoot!.querySelector<HTMLElement>('[part~=frame]')!.lang,
  );

describe('autoload.js', () => {
  it('fetches nothing until a game is within a screen, and then only that game', async () => {
    const host = await hosts.open(`${screens(4)}<snake-game></snake-game>`, { head });
    await settle(host.page);
    expect(scriptsOf()).toEqual(['/autoload.js']);
    await host.page.evaluate(() => scrollTo(0, 2.2 * innerHeight));
    await findGame(host.page, 'snake-game');
    expect(scriptsOf()).toEqual(['/autoload.js', '/snake-game.js']);
  });

  it('gives several kinds one script, under a strict policy and when it is there twice', async () => {
    const body = TAGS.map((tag) => easyGame(tag)).join('');
    const host = await hosts.open(body, { head: head + head, policy: STRICT_POLICY });
    await expectWins(host, TAGS);
    expect(scriptsOf().filter((url) => url !== '/autoload.js')).toEqual(['/parlor.js']);
    await expectQuiet(host);
  });

  it('follows games that are added later, in both forms, and their languages', async () => {
    const host = await hosts.open('<p>No game yet.</p>', { head });
    const { page } = host;
    await add(page, '<p><div data-parlor="Slide-Puzzle" data-lang="de_AT"></div></p>');
    expect(await languageOf(page, 'slide-puzzle')).toBe('de');
    await add(page, '<section><gomoku-board></gomoku-board></section>');
    expect(await languageOf(page, 'gomoku-board')).toBe('en');
    await page.evaluate(() => document.documentElement.setAttribute('lang', 'FR-ca'));
    await eventually(() => languageOf(page, 'gomoku-board')).toBe('fr');
    expect(scriptsOf()).toEqual([
      '/autoload.js',
      '/lang/de.js',
      '/slide-puzzle.js',
      '/parlor.js',
      '/lang/fr.js',
    ]);
    await expectQuiet(host);
  });

  it('loads from data-base, with its own query and nonce, and asks for no pack that does not exist', async () => {
    hosts.other.route('/games/snake-game.js', { body: readFileSync(distPath('snake-game.js')) });
    const host = await hosts.open('<snake-game lang="zh-TW"></snake-game>', {
      head: `<script src="/autoload.js?v=2" nonce="n0" data-base="${hosts.other.origin}/games" async></script>`,
      policy: "script-src 'nonce-n0'",
    });
    await findGame(host.page, 'snake-game');
    expect(scriptsOf(hosts.other)).toEqual(['/games/snake-game.js?v=2']);
    await expectQuiet(host);
  });

  it.each([
    ['wants the focus', '<snake-game autofocus></snake-game>'],
    ['is a field', '<form><div data-parlor="snake-game" data-name="proof"></div></form>'],
  ])('loads a far game at once if it %s', async (_, game) => {
    const host = await hosts.open(screens(4) + game, { head });
    await findGame(host.page, 'snake-game');
    expect(scriptsOf()).toContain('/snake-game.js');
  });

  it('loads a far game at once if a link brings it progress', async () => {
    const url = hosts.publish(`${screens(4)}<snake-game persist></snake-game>`, { head });
    const { page } = await hosts.visit(`${url}?snake-game-0-progress=cut`);
    const game = await findGame(page, 'snake-game');
    await eventually(() => partText(game, 'dialog')).toContain('damaged or cut short');
  });

  it('leaves the picture and a warning when a script fails, and tries again', async () => {
    hosts.server.route('/cat.png', {
      body: await makePicture(hosts.browser, { width: 90, height: 90, type: 'png' }),
    });
    const reserved =
      'display:block;contain:var(--parlor-ready,strict);padding-bottom:var(--parlor-ready,400px)';
    const host = await hosts.open(
      `<slide-puzzle style="${reserved}"><img src="/cat.png" alt="A cat"></slide-puzzle>`,
      { head: '<script src="/autoload.js" data-base="/late/"></script>' },
    );
    await eventually(() => host.messages.join()).toContain(
      `warn: Parlor could not load ${hosts.server.origin}/late/slide-puzzle.js`,
    );
    const picture = await (await host.page.$('img'))!.boundingBox();
    expect(picture!.height).toBeGreaterThan(0);
    expect(await host.page.$eval('slide-puzzle', (game) => game.clientHeight)).toBeLessThan(100);

    const body = readFileSync(distPath('slide-puzzle.js'));
    hosts.server.route('/late/slide-puzzle.js', { body });
    await findGame(host.page, 'slide-puzzle');
  });

  it('takes a file that loads but holds no game for a failure', async () => {
    hosts.server.route('/empty/snake-game.js', '');
    const host = await hosts.open('<div data-parlor="snake-game"></div>', {
      head: '<script src="/autoload.js" data-base="/empty"></script>',
      policy: STRICT_POLICY,
    });
    await eventually(() => host.messages.join()).toContain('warn: Parlor could not load');
    hosts.server.route('/empty/snake-game.js', { body: readFileSync(distPath('snake-game.js')) });
    await findGame(host.page, 'snake-game');
  });
});
