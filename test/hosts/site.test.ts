import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../demo/gallery/catalog.js';
import { clickCell, distPath, findDeep, findGame, TAGS, winPuzzle } from '../support/host.js';
import { axeFindings, delayGames, nextPaint, shiftsOf, textOf, useSite } from '../support/site.js';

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

const LOOKS = [
  { width: 360, scheme: 'dark' },
  { width: 1280, scheme: 'light' },
];

it.each([
  'index.html',
  'docs.html?page=pictures',
  'examples.html',
  ...TAGS.map((tag) => `builder.html#${tag}`),
  ...EXAMPLES.map(({ id }) => `examples/${id}/`),
])('%s stays in its folder, and fits and passes axe in each look', async (path) => {
  const requests: string[] = [];
  const { page, errors, messages } = await site.open(path, async (page) => {
    page.on('request', (request) => requests.push(request.url()));
  });
  await findDeep(page, '>>> [part=board], iframe');
  await page.$$eval('details', (all) =>
    all.forEach((details) => {
      details.open = true;
    }),
  );
  for (const { width, scheme } of LOOKS) {
    // A game reads the page's scheme only once it is near the screen.
    await page.setViewport({ width, height: 2000 });
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    await nextPaint(page);
    await expect.poll(() => axeFindings(page), { timeout: 30_000 }).toEqual([]);
    expect(await page.$eval('html', (root) => root.scrollWidth - root.clientWidth)).toBe(0);
  }
  // Chromium's own icon in a date field is a data: URL.
  const strays = requests.filter((url) => !url.startsWith(site.url) && !url.startsWith('data:'));
  // An example has no icon, so the browser asks for the usual one.
  expect(strays.filter((url) => !url.endsWith('/favicon.ico'))).toEqual([]);
  expect([...errors, ...messages.filter((text) => !text.startsWith('info'))]).toEqual([]);
});

it('shows the docs with live games, and links that lead to their sections', async () => {
  const { page } = await site.open('docs.html?page=embedding');
  expect(await page.$$('.contents a')).toHaveLength(
    (await readdir('docs')).filter((name) => name.endsWith('.md')).length + 2,
  );
  const groups = await page.$$eval('.contents [role=group]', (all) =>
    all.map((one) => one.ariaLabel),
  );
  expect(groups).toEqual(['Guides', 'Reference', 'Internals']);
  expect(await textOf(page, '.contents [aria-label=Reference] a:last-child')).toBe('Changelog');
  await winPuzzle(await findGame(page, '.live slide-puzzle:not([size])'));
  await Promise.all([page.waitForNavigation(), page.click('article a[href$="#child-pictures"]')]);
  expect(await textOf(page, '#child-pictures')).toBe('Child pictures');
});

it('shows a visitor on a phone all the code, with Copy, and no npm to begin with', async () => {
  const { page } = await site.open('docs.html', (page) =>
    page.setViewport({ width: 360, height: 740 }),
  );
  await page.waitForSelector('article pre');
  const listings = await page.$$eval('article pre', (all) =>
    all.map((pre) => [
      pre.scrollWidth - pre.clientWidth,
      pre.parentElement!.querySelector('button')?.innerText,
    ]),
  );
  expect(listings).toEqual(listings.map(() => [0, 'Copy']));
  expect(await textOf(page, 'article')).not.toContain('npm');
  expect(await page.$('article a[href="builder.html"]')).not.toBeNull();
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
