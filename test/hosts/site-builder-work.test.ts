// What an author's work goes through between the builder and their own page.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import { asFolder, asLink } from '../../demo/builder/addresses.js';
import { element } from '../../demo/shared/markup.js';
import {
  dropFile,
  findDeep,
  findGame,
  pressButton,
  visibleText,
  winPuzzle,
} from '../support/host.js';
import { field, fill, openBuilder, snippetOf } from '../support/site-builder.js';
import { textOf, unpack, useSite } from '../support/site.js';

const site = useSite();

async function pictureNamed(name: string): Promise<string> {
  const path = join(site.scratch, name);
  await writeFile(path, await readFile('demo/examples/coupon/coffee.svg'));
  return path;
}

/** Returns the folder that the download is unpacked into. */
async function download(page: Page, name: string): Promise<string> {
  const downloadPath = join(site.scratch, name);
  await mkdir(downloadPath);
  const session = await site.browser.target().createCDPSession();
  const browserContextId = page.browserContext().id;
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath,
    browserContextId,
  });
  await page.click('button.download');
  const read = () => readFile(join(downloadPath, 'parlor-game.zip'));
  await expect.poll(async () => (await read()).length, { timeout: 20_000 }).toBeGreaterThan(0);
  await unpack(await read(), downloadPath);
  return downloadPath;
}

it('reads addresses as people type them', () => {
  expect(['myshop.com/prize', 'www.shop.de', 'prize.html', '/a.b/c'].map(asLink)).toEqual([
    'https://myshop.com/prize',
    'https://www.shop.de',
    'prize.html',
    '/a.b/c',
  ]);
  expect(['', 'parlor.js', '/games', 'cdn.test/js/parlor.js?v=2'].map(asFolder)).toEqual([
    '',
    '',
    '/games/',
    'https://cdn.test/js/',
  ]);
});

it('writes nothing that a site generator would run', () => {
  expect(element('p', { title: '{{ a }} {% b %}' })).toBe(
    '<p title="&#123;&#123; a &#125;&#125; &#123;% b %&#125;"></p>',
  );
});

it('offers only the counters that a game has', async () => {
  const { page } = await openBuilder(site, 'snake-game');
  await page.click('[name=counters][value=some]');
  expect(await textOf(page, `${field('counters')} .ticks`)).not.toContain('Moves');
  expect(await snippetOf(page, 'hugo')).toContain('counters="time"');
});

it('downloads a chosen file whose name has no ending', async () => {
  const { page } = await openBuilder(site, 'gomoku-board');
  const path = join(site.scratch, 'opening');
  await writeFile(path, '(;SZ[9];B[ee])');
  await (await page.$(`${field('src')} [type=file]`))!.uploadFile(path);
  await page.waitForSelector('.snippet ::-p-text(opening)');
  const folder = await download(page, 'no-ending');
  expect(await readFile(join(folder, 'opening'), 'utf8')).toBe('(;SZ[9];B[ee])');
});

it('keeps work from the preview through a preset and a reload, and downloads a page that wins', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  await fill(page, { 'win-text': '£5 off', 'win-href': 'myshop.com/prize' });
  await dropFile(await findGame(page, 'slide-puzzle'), await pictureNamed('café.svg'));
  await page.click('.presets button:last-child');
  await page.click('.presets button');
  await fill(page, { 'shuffle-moves': '4' });
  await page.reload();
  await page.waitForSelector('.snippet');
  const snippet = await snippetOf(page, 'html');
  expect(snippet).toContain('win-text="&#163;5 off" win-href="https://myshop.com/prize"');
  expect(snippet).toContain('image="caf&#233;.svg"');

  const folder = await download(page, 'plain');
  expect(await readFile(join(folder, 'THIRD-PARTY-LICENSES.txt'), 'utf8')).toContain('BSD');
  const post = await site.open('/plain/');
  const game = await findGame(post.page, 'slide-puzzle');
  await winPuzzle(game);
  expect(await visibleText(game)).toContain('£5 off');
  expect(site.server.requests).toContain('/plain/caf%C3%A9.svg');
  expect([...post.errors, ...post.messages]).toEqual([]);
});

it('takes a size from the preview’s menu', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  await pressButton(await findGame(page, 'slide-puzzle'), 'Menu');
  await (await findDeep(page, 'slide-puzzle >>> select[name=size]')).select('4x4');
  expect(await snippetOf(page, 'hugo')).toBe('{{< slide-puzzle size="4x4" >}}');
});

it.each(['html', 'iframe'])('brings the language in the %s download', async (form) => {
  const { page } = await openBuilder(site, 'snake-game');
  await page.select('[name=lang]', 'de');
  await findDeep(page, 'snake-game >>> [aria-label="Menü"]');
  await snippetOf(page, form);
  await download(page, `german-${form}`);
  const post = await site.open(`/german-${form}/`);
  expect(await findDeep(post.page.frames().at(-1)!, '>>> [aria-label="Menü"]')).toBeTruthy();
});

it('lets an iframe fetch the language of the page round it, and no other', async () => {
  const { page } = await openBuilder(site, 'snake-game');
  const snippet = await snippetOf(page, 'iframe');
  const folder = await download(page, 'following');
  await writeFile(join(folder, 'post.html'), `<!doctype html><html lang="de">${snippet}`);
  const post = await site.open('/following/post.html');
  await findDeep(post.page.frames()[1], '>>> [aria-label="Menü"]');
  expect(site.server.requests.filter((path) => path.startsWith('/following/lang/'))).toEqual([
    '/following/lang/de.js',
  ]);
});

it('leads with the logo and the code of a prize snake, and keeps them through Back', async () => {
  const { page } = await site.open('builder.html#snake-game');
  await (await page.waitForSelector('::-p-text(Prize snake)'))!.click();
  const [chooser] = await Promise.all([
    page.waitForFileChooser(),
    page.click(`${field('food-image')} label`),
  ]);
  await chooser.accept([await pictureNamed('logo.svg')]);
  await fill(page, { 'win-code': 'BEANS' });
  await page.goto(`${site.url}examples/children/`);
  await page.goBack();
  await page.waitForSelector('.snippet');
  expect(await snippetOf(page, 'html')).toMatch(/win-code="BEANS".* food-image="logo.svg"/);
  expect(await textOf(page, 'button.download')).toContain('logo.svg');
});

it('takes a game that is drawn on a board, with its rules', async () => {
  const { page } = await openBuilder(site, 'gomoku-board');
  await page.click(`${field('position')} button`);
  await (await findDeep(page, 'gomoku-editor >>> [aria-label^=h8]')).click();
  await (await page.$('gomoku-editor >>> select'))!.select('renju');
  await page.click('dialog form button');
  const snippet = await snippetOf(page, 'html');
  expect(snippet).toContain('RU[renju];B[hh])"');
  expect(snippet).not.toContain('rules=');
});

it('warns of a problem that has no answer', async () => {
  const { page } = await openBuilder(site, 'gomoku-board');
  await page.click('::-p-text(Gomoku problem)');
  await fill(page, { position: 'h8 a1' });
  await expect.poll(() => textOf(page, '.warnings'), { timeout: 20_000 }).toContain('forced win');
});

it('downloads a series with its captions', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  await page.click('[name=series][value=next]');
  const input = await page.$(`input[multiple]`);
  await input!.uploadFile(await pictureNamed('one.svg'), await pictureNamed('two.svg'));
  await page.type(`${field('series')} [type=text]`, 'A <cup>');
  await fill(page, { 'shuffle-moves': '4' });
  await download(page, 'series');
  const game = await findGame((await site.open('/series/')).page, 'slide-puzzle');
  await winPuzzle(game);
  await expect.poll(() => visibleText(game)).toContain('A <cup>');
});

it.each([
  ['snake-game', 'fill the whole board', (page: Page) => fill(page, { target: '10' })],
  [
    'gomoku-board',
    'playing both sides',
    (page: Page) => page.click('[name=opponent][value=white]'),
  ],
])('warns of an unfair prize on %s until it is mended', async (tag, warning, mend) => {
  const { page } = await openBuilder(site, tag);
  if (tag === 'gomoku-board') await page.click('[name=opponent][value=""]');
  await fill(page, { 'win-code': 'X' });
  expect(await textOf(page, '.warnings')).toContain(warning);
  await mend(page);
  expect((await textOf(page, '.warnings')).trim()).toBe('');
});

it('gives an iframe the page’s width, and room for a long prize', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  const prize = { 'win-text': 'A long prize. '.repeat(12), 'win-href': 'https://shop.test/' };
  await fill(page, { width: '100%', 'shuffle-moves': '4', ...prize });
  await snippetOf(page, 'iframe');
  await download(page, 'framed');
  const post = await site.open('/framed/', (page) => page.setViewport({ width: 532, height: 900 }));
  const frame = post.page.frames()[1];
  await winPuzzle(await findGame(frame, 'slide-puzzle'));
  expect(await frame.evaluate(() => innerWidth)).toBe(500);
  const spare = await frame.$eval(
    '>>> a[href]',
    (link) => innerHeight - link.getBoundingClientRect().bottom,
  );
  expect(spare).toBeGreaterThanOrEqual(0);
});
