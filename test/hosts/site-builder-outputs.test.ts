// The builder's outputs that need no file host: one block, one file and a SCORM package.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import {
  clickCell,
  findDeep,
  findGame,
  htmlPage,
  hueAt,
  makePicture,
  partText,
  readBoard,
  readStore,
  visibleText,
  winPuzzle,
  winSnake,
} from '../support/host.js';
import { eventually } from '../support/host/suite.js';
import { field, fill, openBuilder, saveFrom, upload } from '../support/site-builder.js';
import { textOf, unpack, useSite } from '../support/site.js';

const site = useSite();
const AWKWARD = `</script><!--<script>"é" & </title>$& {{ 猫 }}`;

async function take(page: Page, output: string): Promise<string> {
  await page.click(`[name=output][value=${output}]`);
  return saveFrom(site, page, '.parcel button:last-child');
}

it('puts a day’s picture, shrunk, and its language in one block of the stated length', async () => {
  const photo = await makePicture(site.browser, {
    width: 2400,
    height: 2400,
    type: 'jpeg',
    isGrainy: true,
  });
  const { page } = await openBuilder(site, 'slide-puzzle');
  await page.click('[name=series][value=daily]');
  await upload(site, page, field('series'), { 'Café.jpg': photo });
  await page.type(`${field('series')} [type=text]`, AWKWARD);
  await fill(page, { tiles: '1 2 3 4 5 6 7 0 8', 'win-text': `Won ${AWKWARD}` });
  await page.select('[name=lang]', 'de');
  const block = await readFile(await take(page, 'block'), 'utf8');
  expect(await textOf(page, '.length')).toBe(`${block.length.toLocaleString('en')} characters`);
  expect(block.length).toBeLessThan(photo.length / 2);
  // WordPress rewrites an ampersand in a script, and site generators run what is in braces.
  expect(block.slice(block.indexOf('<script>'))).not.toMatch(/&|{[{%#]/);

  const url = site.server.route('/no-files/post.html', htmlPage(block + block, ''));
  site.server.requests.length = 0;
  const post = await site.open(url);
  const game = await findGame(post.page, 'slide-puzzle');
  await findDeep(game, '>>> [aria-label="Menü"]');
  await eventually(() => hueAt(game, { x: 2.2, y: 0.2 })).toBe('blue');
  expect(
    await game.$eval(
      'img',
      async ({ srcset }) => (await createImageBitmap(await (await fetch(srcset)).blob())).width,
    ),
  ).toBe(900);
  await winPuzzle(game);
  await eventually(() => partText(game, 'caption')).toBe(AWKWARD);
  expect(await partText(game, 'prompt')).toContain(`Won ${AWKWARD}`);
  expect(site.server.requests).toEqual(['/no-files/post.html']);
  expect([...post.errors, ...post.messages]).toEqual([]);
});

it('makes one file that plays from disk, with its logo, and links to nothing', async () => {
  const { page } = await openBuilder(site, 'snake-game');
  const logo = await makePicture(site.browser, { width: 400, height: 400, bands: ['#0000e0'] });
  await upload(site, page, field('food-image'), { 'logo.png': logo });
  await fill(page, { heading: AWKWARD, speed: '0', target: '1', 'win-code': AWKWARD });
  const url = pathToFileURL(await take(page, 'file')).href;

  const requests: string[] = [];
  const post = await site.open(url, async (page) =>
    page.on('request', (request) => requests.push(request.url())),
  );
  const game = await findGame(post.page, 'snake-game');
  await game.evaluate((element) => element.focus());
  await eventually(async () => hueAt(game, (await readBoard(game)).food[0])).toBe('blue');
  await winSnake(game);
  expect(await post.page.title()).toBe(AWKWARD);
  expect((await textOf(post.page, '>>> [part=code]')).trim()).toBe(AWKWARD);
  expect(await visibleText(game)).not.toContain('Share');
  expect(requests.filter((address) => !address.startsWith('data:'))).toEqual([url]);
  expect([...post.errors, ...post.messages]).toEqual([]);
});

/** A platform, at whose one computer learners take turns. It keeps what each has committed. */
async function openPlatform(lesson: string) {
  site.server.route(
    '/scorm12.js',
    await readFile('node_modules/scorm-again/dist/scorm12.js', 'utf8'),
  );
  const host = await site.open(
    site.server.route('/platform.html', htmlPage('', '<script src="/scorm12.js"></script>')),
  );
  const { page } = host;
  async function enter(learner: string, tag: string) {
    await page.evaluate(
      async (learner, src) => {
        window.records ??= {};
        const { core = {}, suspend_data = '' } = records[learner] ?? {};
        const { lesson_status, score } = core;
        window.API = new Scorm12API({ logLevel: 4 });
        API.loadFromJSON({
          cmi: { suspend_data, core: { student_id: learner, lesson_status, score } },
        });
        API.on('LMSCommit', () => {
          records[learner] = API.renderCMIToJSONObject().cmi;
        });
        const frame = Object.assign(document.createElement('iframe'), {
          src,
          width: 700,
          height: 560,
        });
        await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
      },
      learner,
      `${lesson}?learner=${learner}&at=${Date.now()}`,
    );
    return findGame(page.frames()[1], tag);
  }
  async function leave(learner: string) {
    await page.$eval('iframe', (frame) => frame.remove());
    expect(await page.evaluate(() => API.isTerminated())).toBe(true);
    return page.evaluate((learner) => records[learner].core, learner);
  }
  return { ...host, enter, leave };
}

async function packageFrom(page: Page, name: string): Promise<string> {
  await unpack(await readFile(await take(page, 'scorm')), join(site.scratch, name));
  return `/${name}/index.html`;
}

it('grades two learners’ problems in one browser, each from the platform', async () => {
  const problem = (row: string) =>
    `(;SZ[9]RU[renju]AB[a${row}][b${row}][c${row}][d${row}]AW[ii][gi][ei][ci]PL[B])`;
  const { page } = await openBuilder(site, 'gomoku-board');
  await page.click('::-p-text(Gomoku problem)');
  await upload(site, page, field('src'), { 'week.sgf': problem('a') + problem('b') });
  await fill(page, { heading: AWKWARD });
  const lesson = await packageFrom(page, 'problems');
  const manifest = await page.evaluate(
    (xml) => {
      const parsed = new DOMParser().parseFromString(xml, 'text/xml');
      return [
        parsed.querySelector('item title')?.textContent,
        parsed.querySelector('resource')?.getAttribute('href'),
      ];
    },
    await readFile(join(site.scratch, 'problems/imsmanifest.xml'), 'utf8'),
  );
  expect(manifest).toEqual([AWKWARD, 'index.html']);

  const platform = await openPlatform(lesson);
  const { enter, leave } = platform;
  const solvedOn = (game) => game.evaluate(({ problems }) => problems.solved);
  let game = await enter('ana', 'gomoku-board');
  await clickCell(game, { x: 4, y: 0 });
  await eventually(() => solvedOn(game)).toBe(1);
  const first = await leave('ana');
  expect(first).toMatchObject({
    lesson_status: 'incomplete',
    score: { raw: '50' },
    exit: 'suspend',
  });
  expect(first.session_time).toMatch(/[1-9]/);

  expect(await solvedOn(await enter('ben', 'gomoku-board'))).toBe(0);
  expect(await leave('ben')).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });

  game = await enter('ana', 'gomoku-board');
  expect(await solvedOn(game)).toBe(1);
  await (await findDeep(game, '>>> ::-p-aria(Next problem)')).click();
  await clickCell(game, { x: 4, y: 1 });
  await eventually(() => solvedOn(game)).toBe(2);
  expect(await leave('ana')).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });
  expect(await readStore(platform.page)).toEqual({});
  expect([...platform.errors, ...platform.messages]).toEqual([]);
});

it('resumes a learner’s puzzle, and plays where there is no platform', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  const picture = await makePicture(site.browser, { width: 600, height: 600 });
  await upload(site, page, field('image'), { 'bands.png': picture });
  await fill(page, { tiles: '1 2 3 4 5 6 0 7 8' });
  const lesson = await packageFrom(page, 'puzzle');

  const { enter, leave } = await openPlatform(lesson);
  await clickCell(await enter('ana', 'slide-puzzle'), { x: 1, y: 2 });
  await leave('ana');
  const resumed = await enter('ana', 'slide-puzzle');
  expect(await readBoard(resumed)).toMatchObject({ moves: 1, tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8] });
  await winPuzzle(resumed);
  expect(await leave('ana')).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });

  const alone = await site.open(pathToFileURL(join(site.scratch, lesson)).href);
  const game = await findGame(alone.page, 'slide-puzzle');
  await eventually(() => hueAt(game, { x: 2.2, y: 0.2 })).toBe('blue');
  await winPuzzle(game);
  expect(await readStore(alone.page)).toEqual({});
  expect(alone.errors).toEqual([]);
});
