import { execFile, execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hugoParameters } from '../../demo/builder/shortcodes.js';
import { EVERY_ATTRIBUTE } from '../support/blogs/attributes.js';
import { writePicture } from '../support/blogs/picture.js';
import {
  attributesOfGames,
  AWKWARD_TEXT,
  DESKTOP,
  GAMES,
  gameScriptsOf,
  movementOnUpgrade,
  isGameScript,
  NO_MOVEMENT,
  openOn,
  PHONE,
  PHONE_ON_ITS_SIDE,
  packsOf,
  promptOf,
  SHAPES,
  winPuzzleByTouch,
} from '../support/blogs/reader.js';
import { movesOf, RELEASED_GAME, storeAsReleased } from '../support/blogs/released.js';
import { type Files, filesOfZip, writeFiles } from '../support/blogs/zip.js';
import {
  clickCell,
  findDeep,
  findGame,
  type HostServer,
  launchChromium,
  readBoard,
  startServer,
  winGame,
} from '../support/host.js';

/** Hugo has had a `details` of its own since 0.140. */
const HAS_DETAILS = Number(/v0\.(\d+)/.exec(`${execFileSync('hugo', ['version'])}`)![1]) >= 140;

const layout = (body: string): string => `<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><title>{{ .Title }}</title>
  <main style="max-width:40rem;margin:auto;font:18px/1.5 sans-serif">${body}</main>`;

/** A string is a shortcode, and an array of one string is Markdown. */
const post = (...parts: (string | [string])[]): string =>
  [
    '---\ntitle: A post\n---',
    ...parts.map((part) => (Array.isArray(part) ? part[0] : `{{< ${part} >}}`)),
  ].join('\n\n');

/** What a post gives as `image`, and where that is. */
const PATHS = {
  'own.jpg': '/blog/paths/bundle/own.jpg',
  './own.jpg': '/blog/paths/bundle/own.jpg',
  'pictures/my 猫.jpg': '/blog/paths/bundle/pictures/my%20%E7%8C%AB.jpg',
  'section.jpg': '/blog/paths/section.jpg',
  '../../posts/cat/cat.jpg': '/blog/posts/cat/cat.jpg',
  'img/asset.jpg': '/blog/img/asset.jpg',
  'img/static.jpg': '/blog/img/static.jpg',
  '/img/static.jpg': '/blog/img/static.jpg',
  '/blog/img/static.jpg': '/blog/img/static.jpg',
};

/** No quoting of Hugo's holds this position. */
const UNQUOTABLE = { position: '(;SZ[9];B[ee]C[`a` [1\\] "b" &amp;\nc])', heading: 'R&amp;D' };

const siteFiles = (picture: Uint8Array): Files => ({
  'layouts/_default/single.html': layout('<h1>{{ .Title }}</h1>{{ .Content }}'),
  'layouts/_default/list.html': layout(
    '{{ range .RegularPages }}<h2>{{ .Title }}</h2>{{ .Content }}{{ end }}',
  ),
  'layouts/shortcodes/aside.html': '<aside>{{ .Inner }}</aside>',
  'layouts/shortcodes/drop.html': '{{ len .Inner }}',
  'layouts/_default/rss.xml': '<rss>{{ range .RegularPages }}{{ .Content | html }}{{ end }}</rss>',
  'content/dropped.md': post('drop', 'snake-game', '/drop', 'snake-game'),
  'content/posts/cat/index.md': post(
    ['Put the cat together.'],
    'slide-puzzle size=3 image="cat.jpg" seed="cat" persist=true win-text="You found Miso!" win-href="/about/"',
    'gomoku-board size="9"',
    'snake-game size="12x9" speed=0 target=2',
  ),
  'content/posts/cat/cat.jpg': picture,
  'content/posts/opening/index.md': post('gomoku-board src="game.sgf" readonly=true'),
  'content/posts/opening/game.sgf': '(;GM[4]SZ[15];B[hh];W[ii];B[hi])',
  ...(HAS_DETAILS && {
    'content/details.md': post('details open=true', 'slide-puzzle size=4', '/details'),
  }),
  'content/released.md': post('slide-puzzle persist'),
  'content/every/index.md': post(...EVERY_ATTRIBUTE.map(({ shortcode }) => shortcode)),
  'content/about.md': post(['No game here.']),
  'content/days/index.md': `---
title: Days
resources:
  - { src: day-1.jpg, params: { date: 2001-01-31, alt: '"One"', caption: 'By [Ada](/ada)' } }
---
{{< slide-puzzle series="next" image="day-*" tiles="1 2 0 3" >}}`,
  'content/days/day-1.jpg': picture,
  'content/days/day-2.jpg': picture,
  'content/days/day-notes.txt': 'No picture.',
  'content/shapes/index.md': post(
    ...SHAPES,
    'slide-puzzle series="daily"',
    'slide-puzzle image="wide.jpg" ratio="auto"',
  ),
  'content/shapes/wide.jpg': picture,
  'content/languages.md': post('snake-game'),
  'content/languages.de.md': post('snake-game', 'slide-puzzle'),
  'content/languages.zh.md': post('snake-game', 'snake-game lang="ar"'),
  'content/nested.md': post(
    'aside',
    'slide-puzzle persist',
    '/aside',
    'aside',
    'slide-puzzle persist',
    '/aside',
  ),
  'content/values.md': post(
    `slide-puzzle win-text=\`${AWKWARD_TEXT}\` onclick="alert(1)" style="color:red" level=2`,
    'gomoku-board numbers readonly',
    'gomoku-board controls="undo hint" readonly=false',
    'slide-puzzle SIZE=4 id="mine" lang="zh" numbers=false autofocus=false persist=false alt=""',
    'slide-puzzle size=“4×3” image="//pictures.invalid/a.jpg?b=1&c=2" win-href="#prize"',
    'snake-game width="1px);position:fixed;--a:(1" persist="mine" win-href="/"',
  ),
  'content/spelling.md': post(
    'slide-puzzle win-code=007 win-text=1.50',
    `gomoku-board${hugoParameters(UNQUOTABLE)}`,
  ),
  'content/typed.md': post(
    ...['example.com/prize', 'WWW.example.com', 'me@example.com', 'rules.md'].map(
      (link) => `snake-game win-href="${link}"`,
    ),
    'gomoku-board readonly="No" autofocus="no" numbers="yes"',
  ),
  'content/paths/_index.md': post(),
  'content/paths/section.jpg': picture,
  'content/paths/bundle/index.md': post(
    ...Object.keys(PATHS).map((path) => `slide-puzzle image="${path}"`),
  ),
  'content/paths/bundle/own.jpg': picture,
  'content/paths/bundle/pictures/my 猫.jpg': picture,
  'assets/img/asset.jpg': picture,
  'static/img/static.jpg': picture,
});

let folder: string;
let browser: Browser;
let server: HostServer;
let buildOutput: string;

const urlOf = (path: string): string => `${server.origin}/blog/${path}`;
const open = (path: string, screen = DESKTOP) => openOn(browser, screen, urlOf(path));

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'parlor-hugo-'));
  browser = await launchChromium();
  server = await startServer(join(folder, 'public'));
  await writePicture(browser, `${folder}/picture.jpeg`);
  await writeFiles(folder, {
    ...(await filesOfZip('parlor-hugo.zip')),
    ...siteFiles(await readFile(`${folder}/picture.jpeg`)),
    'config.toml': `baseURL = "${urlOf('')}"
      disableKinds = ["taxonomy", "term"]
      languageCode = "en-us"
      languages = { en = { weight = 1 }, de = { weight = 2 }, zh = { weight = 3 } }`,
  });
  const args = ['--minify', '--destination', 'public/blog', '--cacheDir', join(folder, 'cache')];
  const { stdout, stderr } = await promisify(execFile)('hugo', args, { cwd: folder });
  buildOutput = stdout + stderr;
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  await rm(folder, { recursive: true, force: true });
});

describe('a Hugo site under a sub-path', () => {
  it('plays each game of a post to a win, from one script', async () => {
    const host = await open('posts/cat/');
    for (const tag of GAMES.split(', ')) await winGame(await findGame(host.page, tag));

    expect((await host.events('win')).map(({ tag }) => tag).join(', ')).toBe(GAMES);
    expect(await promptOf(await findGame(host.page, 'slide-puzzle'))).toContain('You found Miso!');
    expect(await host.page.$eval('slide-puzzle >>> a', (link) => link.href)).toBe(urlOf('about/'));
    expect(await gameScriptsOf(host.page)).toHaveLength(1);
    expect([...host.errors, ...host.messages, ...(await host.events('error'))]).toEqual([]);
    await host.close();
  });

  it("makes a series of the page's pictures, with their captions and dates", async () => {
    const host = await open('days/');
    const game = await findGame(host.page, 'slide-puzzle');
    expect(await game.$$eval('img', (all) => all.map(({ alt }) => alt))).toEqual(['"One"', '']);
    expect(await game.$('[data-date="2001-01-31"]')).not.toBeNull();
    await game.evaluate((element) => element.slide(3));
    await findDeep(game, '>>> [part=caption] a');
    expect(await host.events('error')).toEqual([]);
    await host.close();
  });

  it.each([
    ['languages/', [], 'Score'],
    ['de/languages/', ['de'], 'Punkte'],
    ['zh/languages/', ['ar'], '得分'],
  ])('brings to %s the packs %j, though the theme says English', async (path, packs, word) => {
    const host = await open(path);
    expect(await packsOf(host.page)).toEqual(packs);
    await findDeep(host.page, `snake-game >>> ::-p-text(${word})`);
    await host.close();
  });

  it('passes on every attribute of the manifest', async () => {
    const host = await open('every/');
    const names = (await attributesOfGames(host.page)).map((game) => Object.keys(game).sort());
    expect(names).toEqual(EVERY_ATTRIBUTE.map(({ values }) => Object.keys(values).sort()));
    await host.close();
  });

  it('opens a game that was stored under the released shortcodes', async () => {
    const host = await open('about/');
    await storeAsReleased(host.page, '/blog/released/#0');
    await host.page.goto(urlOf('released/'));
    const game = await findGame(host.page, 'slide-puzzle[data-persist-page="/blog/released/"]');
    await expect.poll(() => movesOf(game)).toBe(RELEASED_GAME.moves);
    await host.close();
  });

  it('plays by touch on a phone', async () => {
    const host = await open('posts/cat/', PHONE);
    await winPuzzleByTouch(await findGame(host.page, 'slide-puzzle'));
    await expect.poll(() => host.events('win'), { timeout: 30_000 }).toHaveLength(1);
    expect(await host.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await host.close();
  });

  it('loads no script where there is no game', async () => {
    const host = await open('about/');
    expect(await host.page.$eval('main', (main) => main.textContent)).toContain('No game here.');
    expect(await gameScriptsOf(host.page)).toEqual([]);
    await host.close();
  });

  it('fetches the script once on a list page, and finds the files of each post', async () => {
    server.requests.length = 0;
    const host = await open('posts/');
    const diagram = await findGame(host.page, 'gomoku-board[src]');
    await expect
      .poll(async () => (await readBoard(diagram)).stones, { timeout: 30_000 })
      .toHaveLength(3);
    await expect
      .poll(() => server.requests, { timeout: 30_000 })
      .toContain('/blog/posts/cat/cat.jpg');
    expect(server.requests.filter(isGameScript)).toHaveLength(1);
    expect([...host.errors, ...host.messages]).toEqual([]);
    await host.close();
  });

  it('carries a game from a list page to its post', async () => {
    const host = await open('posts/');
    const listed = await findGame(host.page, 'slide-puzzle');
    const start = (await readBoard(listed)).tiles;
    const gap = start.indexOf(0);
    await clickCell(listed, { x: (gap + 1) % 3, y: Math.floor(gap / 3) });
    const { tiles } = await readBoard(listed);
    expect(tiles).not.toEqual(start);

    await host.page.goto(urlOf('posts/cat/'));
    expect((await readBoard(await findGame(host.page, 'slide-puzzle'))).tiles).toEqual(tiles);
    await host.close();
  });

  it('tells games apart inside other shortcodes', async () => {
    const host = await open('nested/');
    const [first, second] = await attributesOfGames(host.page);
    expect(first.persist).not.toBe(second.persist);
    expect(new Set(await gameScriptsOf(host.page)).size).toBe(1);
    await host.close();
  });

  it('brings the script when a shortcode drops the first game', async () => {
    const host = await open('dropped/');
    expect(await gameScriptsOf(host.page)).toHaveLength(1);
    await host.close();
  });

  it.runIf(HAS_DETAILS)("plays a game inside Hugo's own details", async () => {
    const host = await open('details/');
    expect((await readBoard(await findGame(host.page, 'details slide-puzzle'))).columns).toBe(4);
    await host.close();
  });

  it('links to the post from a feed', async () => {
    const feed = await (await fetch(urlOf('posts/index.xml'))).text();
    expect(feed).toContain('▶ A post');
    expect(feed).not.toMatch(/slide-puzzle|script/);
  });

  it('finds pictures in the bundle, the section, assets and static', async () => {
    const host = await open('paths/');
    const urls = (await attributesOfGames(host.page)).map(
      ({ image }) => new URL(image, host.page.url()),
    );
    expect(urls.map(({ pathname }) => pathname)).toEqual(Object.values(PATHS));
    for (const url of urls) expect((await fetch(url)).status, url.href).toBe(200);
    await host.close();
  });

  it('leaves a link without its scheme to the element, and reads yes and no', async () => {
    const host = await open('typed/');
    expect(await attributesOfGames(host.page)).toEqual([
      { 'win-href': 'example.com/prize' },
      { 'win-href': 'WWW.example.com' },
      { 'win-href': 'me@example.com' },
      { 'win-href': '/blog/typed/rules.md' },
      { numbers: 'yes' },
    ]);
    await host.close();
  });

  it('passes documented attributes alone, escaped, and warns of the rest', async () => {
    const host = await open('values/');
    expect(await attributesOfGames(host.page)).toEqual([
      { 'win-text': AWKWARD_TEXT },
      { numbers: '', readonly: '' },
      { controls: 'undo hint' },
      { size: '4', id: 'mine', lang: 'zh', numbers: 'false' },
      { size: '4×3', image: '//pictures.invalid/a.jpg?b=1&c=2', 'win-href': '/blog/values/#prize' },
      { width: '1px);position:fixed;--a:(1', persist: 'mine', 'win-href': '/blog/' },
    ]);
    expect(await host.page.$eval('snake-game', (game) => game.getAttribute('style'))).not.toContain(
      'fixed',
    );
    expect(buildOutput.match(/WARN(?!.*config key).*/g)?.sort()).toEqual(
      ['level', 'onclick', 'style'].map((name) =>
        expect.stringMatching(`"${name}".*values.md:\\d+`),
      ),
    );
    await host.close();
  });

  it('keeps the spelling of a number, and any text from the builder', async () => {
    const host = await open('spelling/');
    expect(await attributesOfGames(host.page)).toEqual([
      { 'win-code': '007', 'win-text': '1.50' },
      UNQUOTABLE,
    ]);
    await host.close();
  });

  it.each([DESKTOP, PHONE, PHONE_ON_ITS_SIDE])(
    'reserves the space of each game at $width px',
    async (screen) => {
      expect(await movementOnUpgrade(browser, screen, urlOf('shapes/'))).toEqual(NO_MOVEMENT);
    },
  );
});

describe('a Hugo site with parlorAutoload', () => {
  it('loads only the game that a post has, and the pack for its language', async () => {
    const site = join(folder, 'autoloading');
    await writeFiles(site, {
      ...(await filesOfZip('parlor-hugo.zip')),
      'layouts/_default/single.html': layout('{{ .Content }}'),
      'content/snake.md': post('snake-game', 'snake-game'),
      'config.toml': `baseURL = "${server.origin}/autoloading/"
        languageCode = "de"
        params = { parlorAutoload = true }`,
    });
    const destination = join(folder, 'public/autoloading');
    const args = ['--destination', destination, '--cacheDir', join(folder, 'cache')];
    await promisify(execFile)('hugo', args, { cwd: site });
    server.requests.length = 0;
    const host = await openOn(browser, DESKTOP, `${server.origin}/autoloading/snake/`);
    await findGame(host.page, 'snake-game');
    const scripts = server.requests.flatMap((url) => /parlor\/\w{12}\/(.*)/.exec(url)?.[1] ?? []);
    expect(scripts.sort()).toEqual(['autoload.js', 'lang/de.js', 'snake-game.js']);
    expect(server.requests.filter(isGameScript)).toHaveLength(1);
    await host.close();
  });
});
