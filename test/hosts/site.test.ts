import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../demo/gallery/catalog.js';
import { clickCell, distPath, findGame, winPuzzle } from '../support/host.js';
import { axeFindings, delayGames, shiftsOf, textOf, useSite } from '../support/site.js';

const site = useSite();

describe('the front page', () => {
  it('plays all three games, and logs their events', async () => {
    const { page } = await site.open('');
    await clickCell(await findGame(page, 'gomoku-board'), { x: 7, y: 7 });
    expect(await textOf(page, '.log')).toContain('gamestart gomoku-board');
    await clickCell(await findGame(page, 'snake-game'), { x: 1, y: 1 });
    expect(await textOf(page, '.log')).toContain('gamestart snake-game');
    const moves = await winPuzzle(await findGame(page, 'slide-puzzle'));
    expect(await textOf(page, '.log .win')).toContain(
      `slide-puzzle result: "win", moves: ${moves}`,
    );
  });

  it('holds the place of its games', async () => {
    const { page } = await site.open('', delayGames);
    expect(await shiftsOf(page)).toEqual([]);
  });

  it('states the real size of the script, and offers the built files', async () => {
    const { page } = await site.open('');
    const bytes = gzipSync(await readFile(distPath('parlor.js')), { level: 9 }).length;
    expect(await textOf(page, '.hero')).toContain(`${Math.ceil(bytes / 1000)}\u00a0kB`);
    const names = ['parlor.js', 'parlor-wordpress.zip', 'parlor-hugo.zip', 'embed.html'];
    const links = await page.$$eval('a[download]', (all) => all.map(({ href }) => href));
    expect(links).toEqual(names.map((name) => site.url + name));
    for (const name of names) {
      const served = Buffer.from(await (await fetch(site.url + name)).arrayBuffer());
      expect(served.equals(await readFile(distPath(name))), name).toBe(true);
    }
  });
});

const SCREENS = [
  'index.html',
  'docs.html?page=pictures',
  ...['slide-puzzle', 'gomoku-board', 'snake-game'].map((tag) => `builder.html#${tag}`),
  ...EXAMPLES.map(({ id }) => `examples.html#${id}`),
];

describe.each([
  [360, 'dark'],
  [1280, 'light'],
])('at %i px, %s', (width, scheme) => {
  it.each(SCREENS)('%s fits, stays in its folder and passes axe', async (path) => {
    const requests: string[] = [];
    const { page, errors, messages } = await site.open(path, async (page) => {
      page.on('request', (request) => requests.push(request.url()));
      await page.setViewport({ width, height: 900 });
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    });
    await page.waitForSelector('.app:not(:empty), .log');
    await page.$$eval('details', (all) =>
      all.forEach((details) => {
        details.open = true;
      }),
    );
    for (const frame of page.frames()) {
      expect(await axeFindings(frame)).toEqual([]);
      expect(await frame.$eval('html', (root) => root.scrollWidth - root.clientWidth)).toBe(0);
    }
    expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
    expect([...errors, ...messages.filter((text) => !text.startsWith('info'))]).toEqual([]);
  });
});

it('shows the docs with live games, and links that lead to their sections', async () => {
  const { page } = await site.open('docs.html?page=embedding');
  expect(await page.$$('.contents a')).toHaveLength(
    (await readdir('docs')).filter((name) => name.endsWith('.md')).length + 1,
  );
  await winPuzzle(await findGame(page, '.live slide-puzzle:not([size])'));
  await Promise.all([page.waitForNavigation(), page.click('article a[href$="#child-pictures"]')]);
  expect(await textOf(page, '#child-pictures')).toBe('Child pictures');
});

it('is served for development on loopback, with its examples untouched', async () => {
  const server = await createServer({ logLevel: 'error', server: { port: 0, watch: null } });
  try {
    const [url] = (await server.listen()).resolvedUrls!.local;
    expect(server.httpServer!.address()).toMatchObject({ address: '127.0.0.1' });
    const { page, errors } = await site.open(url);
    await page.waitForSelector('.log');
    await clickCell(await findGame(page, 'gomoku-board'), { x: 7, y: 7 });
    expect(await textOf(page, '.log')).toContain('gamemove gomoku-board');

    await page.goto(`${url}examples.html#daily`);
    await page.waitForSelector('pre');
    const served = await (await fetch(`${url}examples/daily/`)).text();
    expect(await textOf(page, 'pre')).toBe(served);
    expect(errors).toEqual([]);
  } finally {
    await server.close();
  }
});
