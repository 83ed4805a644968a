// What an author's work goes through between the builder and their own page.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import { asFolder } from '../../demo/builder/addresses.js';
import { asLink } from '../../integrations/links.js';
import { element } from '../../demo/shared/markup.js';
import { currentDay } from '../../integrations/series-days.js';
import { dayNumber, dayOfNumber } from '../../src/core/saves/calendar.js';
import {
  dropFile,
  findDeep,
  findGame,
  htmlPage,
  pressButton,
  readBoard,
  visibleText,
  winPuzzle,
  winSnake,
} from '../support/host.js';
import { field, fill, openBuilder, saveFrom, snippetOf, upload } from '../support/site-builder.js';
import { textOf, unpack, useSite } from '../support/site.js';

const site = useSite();

async function pictureNamed(name: string): Promise<string> {
  const path = join(site.scratch, name);
  await writeFile(path, await readFile('demo/examples/coupon/coffee.svg'));
  return path;
}

/** Returns the folder that the download is unpacked into. */
async function download(page: Page, name: string): Promise<string> {
  const folder = join(site.scratch, name);
  await unpack(await readFile(await saveFrom(site, page, 'button.download')), folder);
  return folder;
}

const press = (page: Page, text: string) => page.click(`::-p-text(${text})`);

it('reads addresses as people type them', () => {
  expect(['myshop.com/prize', 'www.shop.de', 'prize.html', '/a.b/c'].map(asLink)).toEqual([
    'https://myshop.com/prize',
    'https://www.shop.de',
    'prize.html',
    '/a.b/c',
  ]);
  expect(['me@myshop.com', 'myshop.pizza'].map(asLink)).toEqual([
    'mailto:me@myshop.com',
    'https://myshop.pizza',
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
  await dropFile(await findGame(page, 'slide-puzzle'), await pictureNamed('Café #1.svg'));
  await page.click('.presets button:last-child');
  await page.click('.presets button');
  await fill(page, { 'shuffle-moves': '4' });
  await page.reload();
  await page.waitForSelector('.snippet');
  const snippet = await snippetOf(page, 'html');
  expect(snippet).toContain('win-text="&#163;5 off" win-href="https://myshop.com/prize"');
  expect(snippet).toContain('image="Cafe-1.svg"');

  const folder = await download(page, 'plain');
  expect(await readFile(join(folder, 'THIRD-PARTY-LICENSES.txt'), 'utf8')).toContain('BSD');
  const post = await site.open('/plain/');
  const game = await findGame(post.page, 'slide-puzzle');
  await winPuzzle(game);
  expect(await visibleText(game)).toContain('£5 off');
  expect(site.server.requests).toContain('/plain/Cafe-1.svg');
  expect((await readdir(folder)).join()).toMatch(/^[\w.,-]+$/);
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

it.each(['Gomoku diagram', 'Gomoku problem'])(
  'publishes a chosen file, and not the sample of %s',
  async (preset) => {
    const { page } = await openBuilder(site, 'gomoku-board');
    await press(page, preset);
    await upload(site, page, field('src'), { 'mine.sgf': '(;SZ[9]AB[aa][ba][ca][da]AW[ii]PL[B])' });
    expect(await snippetOf(page, 'hugo')).toMatch(/^(?!.*(position|size)=).* src="mine.sgf"/);
    const game = await findGame(page, 'gomoku-board');
    await expect.poll(() => readBoard(game), { timeout: 9000 }).toMatchObject({ columns: 9 });
  },
);

it('keeps changes through the chosen preset, and undoes another', async () => {
  const { page } = await openBuilder(site, 'snake-game');
  await press(page, 'Prize snake');
  await fill(page, { target: '15' });
  await press(page, 'Prize snake');
  expect(await snippetOf(page, 'hugo')).toContain('target="15"');
  await press(page, 'Rock garden');
  expect(await snippetOf(page, 'hugo')).not.toContain('target');
  await page.click('.undo');
  expect(await snippetOf(page, 'hugo')).toContain('target="15"');
});

it('drops the sample prize for the author’s own', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  await press(page, 'Quick prize');
  await fill(page, { 'win-code': 'REAL' });
  expect(await snippetOf(page, 'hugo')).toBe(
    '{{< slide-puzzle shuffle-moves="16" win-code="REAL" >}}',
  );
});

it('takes a typed colour, a dropped logo and a half-typed address as they were meant', async () => {
  const { page } = await openBuilder(site, 'snake-game');
  await press(page, 'Prize snake');
  await page.type('[name=accent]', 'teal');
  await expect
    .poll(() => page.$eval('#builder', ({ innerText }) => innerText))
    .not.toContain('a CSS colour, as in');
  await page.$eval('.holder', (holder) => holder.scrollIntoView());
  await dropFile(await findGame(page, 'snake-game'), await pictureNamed('logo.svg'));
  await page.waitForSelector('.snippet ::-p-text(logo.svg)');
  await page.type('[name=image]', 'art/mark.svg');
  await page.reload();
  await page.waitForSelector('.snippet');
  expect(await snippetOf(page, 'hugo')).toContain(
    'accent="teal" food-image="logo.svg" image="art/mark.svg"',
  );
});

it('picks one colour of the board, and keeps those that were typed', async () => {
  const { page } = await openBuilder(site, 'snake-game');
  await fill(page, { colors: 'board: tan' });
  expect(await page.$eval('.colors [aria-label=Board]', ({ value }) => value)).toBe('#d2b48c');
  await page.$eval('.colors [aria-label=Snake]', (well) => {
    Object.assign(well, { value: '#6b3e26' }).dispatchEvent(new Event('input'));
  });
  expect(await snippetOf(page, 'hugo')).toContain('colors="board:tan snake:#6b3e26"');
});

it('plans a picture a day, and keeps past days when more are added', async () => {
  const today = dayNumber(currentDay());
  const [since, tomorrow] = [today - 4, today + 1].map(dayOfNumber);
  const picture = await readFile('demo/examples/coupon/coffee.svg');
  const { page } = await openBuilder(site, 'slide-puzzle');
  const days = () => page.$$eval('.series [type=date]', (all) => all.map(({ value }) => value));
  await press(page, 'Picture of the day');
  await upload(site, page, field('series'), { 'a.svg': picture, 'b.svg': picture });
  expect(await snippetOf(page, 'html')).toContain(`since="${currentDay()}"`);
  expect(await days()).toEqual([currentDay(), tomorrow]);
  expect(await textOf(page, '.warnings')).toContain('run out');
  await expect.poll(() => textOf(page, '.snippet pre')).toMatch(/"b.svg" width="\d+" height="\d+"/);

  await fill(page, { since });
  await upload(site, page, field('series'), { 'c.svg': picture });
  expect((await days()).at(-1)).toBe(tomorrow);
  expect(await snippetOf(page, 'html')).toContain(`data-date="${tomorrow}"><img src="c.svg"`);
  await snippetOf(page, 'iframe');
  await download(page, 'planned');
  await site.open('/planned/');
  const fetched = () => site.server.requests.filter((path) => /planned.*svg$/.test(path));
  await expect.poll(fetched, { timeout: 9000 }).toEqual(['/planned/a.svg']);
});

it('downloads a page that fetches its game and language by the autoloader', async () => {
  const { page } = await openBuilder(site, 'snake-game');
  await page.select('[name=lang]', 'de');
  await press(page, 'only as a reader comes near');
  expect((await snippetOf(page, 'html')).match(/src=".*?"/g)).toEqual(['src="autoload.js"']);
  await download(page, 'autoloading');
  const post = await site.open('/autoloading/');
  expect(await findDeep(post.page, '>>> [aria-label="Menü"]')).toBeTruthy();
});

it('makes a snake that holds its form back until it is won', async () => {
  const { page } = await openBuilder(site, 'snake-game');
  await press(page, 'Winners by form');
  expect(await page.$eval('[name=required]:checked', ({ value }) => value)).toBe('on');
  await fill(page, { speed: '0', target: '1' });
  const body = htmlPage(`<form>${await snippetOf(page, 'html')}</form>`, '');
  await snippetOf(page, 'iframe');
  expect(await textOf(page, '.warnings')).toContain('a field of its form');

  const post = await site.open(site.server.route('/some/folder/form.html', body));
  const game = await findGame(post.page, 'snake-game');
  const sent = () =>
    post.page.$eval('form', (form) => form.checkValidity() && new FormData(form).get('record'));
  expect(await sent()).toBe(false);
  await winSnake(game);
  expect(await sent()).toBe((await post.events('win'))[0].detail.record);
});

it('puts a variant that is picked in the preview into the snippet', async () => {
  const { page } = await openBuilder(site, 'snake-game');
  await pressButton(await findGame(page, 'snake-game'), 'Menu');
  await (await findDeep(page, '.holder >>> select[name=variant]')).select('rocks');
  const snippet = await snippetOf(page, 'html');
  expect(snippet).toContain('obstacles="16"');
  expect(snippet).not.toMatch(/edges=|foods=/);
});

it('plans a problem a day, from a position or a file, and warns before they run out', async () => {
  const problems = (count: number) => '(;SZ[9]AB[aa][ba][ca][da]PL[B];B[ea]TE[1])'.repeat(count);
  const { page } = await openBuilder(site, 'gomoku-board');
  const plan = () => textOf(page, field('series'));
  await press(page, 'Gomoku problem');
  await fill(page, { position: problems(2) });
  await page.$eval('[name=series][value=daily]', (input: HTMLElement) => input.click());
  await expect.poll(plan).toMatch(/Today\s+Problem 1.*Problem 2.*Problem 1 again/s);
  expect(await textOf(page, '.warnings')).toContain('The problems run out');

  await upload(site, page, field('src'), { 'month.sgf': problems(30) });
  await expect.poll(plan, { timeout: 9000 }).toContain('Problem 7');
  expect(await page.$eval('.output', (output) => output.textContent)).not.toContain('run out');
});
