import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Browser, Frame, Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { buildManifest, gamesOf } from '../../scripts/build/manifest.js';
import { writePicture } from '../support/blogs/picture.js';
import {
  attributesOfGames,
  AWKWARD_TEXT,
  DESKTOP,
  GAMES,
  gameScriptsOf,
  movementOnUpgrade,
  NO_MOVEMENT,
  openOn,
  PHONE,
  promptOf,
  SHAPES,
  winPuzzleByTouch,
} from '../support/blogs/reader.js';
import {
  click,
  control,
  insertBlock,
  installPlugin,
  logIn,
  openPanels,
  publishFromEditor,
  upload,
} from '../support/blogs/wordpress-admin.js';
import { startWordPress, type WordPressSite } from '../support/blogs/wordpress-site.js';
import type { GameElement } from '../support/host/board.js';
import { clickCell, findGame, launchChromium, readBoard, winGame } from '../support/host.js';

const PATIENCE = { timeout: 60_000 };
const EDITOR_TIMEOUT = 300_000;

let browser: Browser;
let site: WordPressSite;

const shortcodes = (...sources: string[]): string =>
  sources
    .map((source) => `<!-- wp:shortcode -->\n[${source}]\n<!-- /wp:shortcode -->`)
    .join('\n\n');
const block = (tag: string, settings = {}): string =>
  `<!-- wp:parlor/${tag} ${JSON.stringify(settings)} /-->`;
const asEntities = (text: string): string =>
  text.replace(/["'[\]<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

const publishAndOpen = async (content: string) =>
  openOn(browser, DESKTOP, await site.publish(content));

async function publishedAttributes(content: string) {
  const host = await publishAndOpen(content);
  const attributes = await attributesOfGames(host.page);
  await host.close();
  return attributes;
}

const columnsOf = async (scope: Page | Frame, tag: string) =>
  (await readBoard(await findGame(scope, tag))).columns;

beforeAll(async () => {
  browser = await launchChromium();
  site = await startWordPress();
  await installPlugin(browser, site);
}, EDITOR_TIMEOUT);

afterAll(async () => {
  await site?.close();
  await browser?.close();
});

// WordPress itself complains, of being offline and of PHP being newer than it.
afterEach(async () =>
  expect((await site.log()).match(/.*(parlor-games|Parlor\\|parlor\/).*/g)).toBeNull(),
);

describe('the installed plugin', () => {
  it('passes php -l', async () => {
    const folder = join(site.root, 'wp-content/plugins/parlor-games');
    const files = (await readdir(folder, { recursive: true })).filter((name) =>
      name.endsWith('.php'),
    );
    expect(files).toContain('parlor-games.php');
    for (const file of files) {
      const args = ['-n', '-d', 'error_reporting=-1', '-l', file];
      const { stdout } = await promisify(execFile)('php', args, { cwd: folder });
      expect(stdout).toBe(`No syntax errors detected in ${file}\n`);
    }
  });

  it('is tested by an Author whose HTML is filtered', async () => {
    expect(await publishedAttributes('<slide-puzzle></slide-puzzle>')).toEqual([]);
  });
});

describe('the block editor', { timeout: EDITOR_TIMEOUT }, () => {
  it('takes an Author from an empty post to a puzzle that is won on a phone', async () => {
    const picture = `${site.root}/sunset.jpeg` as const;
    await writePicture(browser, picture);
    const editor = await logIn(browser, site, 'author', 'post-new.php');
    const { page } = editor;
    await page.locator('.editor-post-title').fill('Find Miso');
    await insertBlock(page, 'slide-puzzle');
    await openPanels(page);

    const columns = await control(page, 'Columns');
    await columns.type('40');
    await page.waitForSelector('.parlor-mistake::-p-text(2 to 20)');
    await columns.press('Backspace');
    await (await control(page, 'Rows')).type('2');
    await expect.poll(() => columnsOf(page, 'slide-puzzle'), PATIENCE).toBe(4);
    expect(await page.$('.parlor-mistake')).toBeNull();

    await click(page, '.parlor-buttons button::-p-text(Open Media Library)');
    await upload(page, '.media-modal input[type=file]', picture);
    await click(page, '.media-button-select:enabled');
    await page.waitForSelector('slide-puzzle[image*=sunset]');
    await (await control(page, 'Message')).focus();
    await page.keyboard.sendCharacter(AWKWARD_TEXT);
    for (const label of ['Numbers', 'Bevelled edges', 'Remember progress'])
      await (await control(page, label)).click();
    await (await control(page, 'Gap')).select('top-left');
    await (await control(page, 'Buttons')).select('some');
    await (await control(page, 'Undo')).click();
    expect((await attributesOfGames(page))[0]).not.toHaveProperty('persist');

    const url = await publishFromEditor(page);
    await page.reload();
    await findGame(page, 'slide-puzzle');
    expect((await attributesOfGames(page))[0]['win-text']).toBe(AWKWARD_TEXT);
    expect(editor.errors).toEqual([]);
    await editor.close();

    const host = await openOn(browser, PHONE, url);
    expect(await attributesOfGames(host.page)).toEqual([
      {
        size: '4x2',
        image: expect.stringMatching(/uploads.*sunset-1024x800\.jpeg$/),
        'win-text': AWKWARD_TEXT,
        numbers: 'on',
        borders: 'off',
        persist: expect.stringContaining('post-'),
        gap: 'top-left',
        controls: 'restart undo',
      },
    ]);
    const puzzle = await findGame(host.page, 'slide-puzzle');
    await winPuzzleByTouch(puzzle);
    await expect.poll(() => promptOf(puzzle), PATIENCE).toContain(AWKWARD_TEXT);
    expect(await host.events('win')).toHaveLength(1);
    expect(await host.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    expect([...host.errors, ...(await host.events('error'))]).toEqual([]);
    await host.close();

    // The builder's shortcode names a picture by its file name alone.
    const named = await publishedAttributes(
      shortcodes('slide-puzzle image="sunset.jpeg"', 'slide-puzzle image="set.jpeg"'),
    );
    expect(named.map(({ image }) => image)).toEqual([
      expect.stringMatching(/^http.*uploads.*sunset(-scaled)?\.jpeg$/),
      'set.jpeg',
    ]);
  });

  it('previews a series, and edits a diagram on a board', async () => {
    const picture = `${site.root}/day.jpeg` as const;
    await writePicture(browser, picture);
    const editor = await logIn(browser, site, 'author', 'post-new.php');
    const { page } = editor;
    await insertBlock(page, 'slide-puzzle');
    await click(page, '.parlor-buttons button::-p-text(Choose several pictures)');
    await upload(page, '.media-modal input[type=file]', picture);
    await click(page, '.media-button-gallery:enabled');
    await click(page, '.media-button-insert:enabled');
    await page.waitForSelector('slide-puzzle[series=daily] > figure > img[src*=day]');

    await insertBlock(page, 'gomoku-board');
    await click(page, '.parlor-buttons button::-p-text(Edit on a board)');
    await click(page, 'gomoku-editor >>> [part~=board]');
    await page.waitForSelector('gomoku-board[position*="[hh]"]');
    expect(editor.errors).toEqual([]);
    await editor.close();
  });

  it('has a control for every attribute, and previews in an iframe too', async () => {
    const editor = await logIn(browser, site, 'author', 'post-new.php');
    const { page } = editor;
    for (const { tag, attributes } of gamesOf(buildManifest())) {
      await insertBlock(page, tag);
      await openPanels(page);
      const names = [...attributes.map(({ name }) => name), 'id', 'lang', 'autofocus'];
      await expect.poll(() => page.$$('.parlor-field'), PATIENCE).toHaveLength(names.length);
    }

    expect(await gameScriptsOf(page)).toHaveLength(1);

    // The first click selects a block and makes no move; the second plays.
    const board = await findGame(page, 'gomoku-board');
    await board.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await clickCell(board, { x: 9, y: 9 });
    await page.waitForSelector('.is-selected > :not([inert]) > gomoku-board');
    await clickCell(board, { x: 8, y: 8 });
    expect((await readBoard(board)).stones).toMatchObject([{ x: 8, y: 8 }]);

    await click(page, '.block-editor-post-preview__button-toggle');
    await click(page, '.block-editor-post-preview__button-resize::-p-text(Tablet)');
    const canvas = await (await page.waitForSelector('iframe[name=editor-canvas]'))!.contentFrame();
    expect(await columnsOf(canvas, 'slide-puzzle')).toBe(3);
    expect(await columnsOf(canvas, 'gomoku-board')).toBe(19);
    expect(await columnsOf(canvas, 'snake-game')).toBe(40);
    expect(editor.errors).toEqual([]);
    await editor.close();
  });
});

describe('a published post', () => {
  it('plays each game to a win, from one script', async () => {
    const host = await publishAndOpen(
      shortcodes('slide-puzzle shuffle-moves=6', 'snake-game size="12x9" speed="0" target="2"') +
        block('gomoku-board', { size: '9' }),
    );
    for (const tag of GAMES.split(', ')) await winGame(await findGame(host.page, tag));
    expect((await host.events('win')).map(({ tag }) => tag).join(', ')).toBe(GAMES);
    expect(await gameScriptsOf(host.page)).toHaveLength(1);
    expect([...host.errors, ...(await host.events('error'))]).toEqual([]);
    await host.close();
  });

  it('takes the pictures inside a shortcode as its series', async () => {
    const pictures = '<img src="/a.png" alt="One">\n\n<img src="/b.png" alt="Two">';
    const host = await publishAndOpen(
      `[slide-puzzle series=next]\n${pictures}\n[/slide-puzzle]\n\nAfter`,
    );
    const game = await findGame(host.page, 'slide-puzzle');
    expect(await game.$$eval('img', (all) => all.map(({ alt }) => alt))).toEqual(['One', 'Two']);
    expect(await game.evaluate(({ textContent }) => textContent.trim())).toBe('');
    expect(host.messages.join()).not.toContain('has content inside it');
    await host.close();
  });

  it("loads one kind of game's own script", async () => {
    const html = await (await fetch(await site.publish('[snake-game] [snake-game]'))).text();
    expect(html.match(/(?<=parlor-games\/)[\w/-]+\.js/g)).toEqual(['snake-game.js']);
  });

  it('takes game files into the library by their content', async () => {
    const files = {
      'game.sgf': '(;SZ[15];B[hh])',
      'marked.SGF': '\xef\xbb\xbf\n(;SZ[15];B[hh])',
      'book.lib': '\xffRenLib\xff\x03\x00',
      'page.sgf': '<html>(;SZ[15])',
      'other.lib': '\x00\x01\x02\x03',
    };
    const types = await site.php(
      `return array_map(function ($file) {
        $path = ABSPATH . 'upload.tmp';
        file_put_contents($path, base64_decode($file['bytes']));
        return wp_check_filetype_and_ext($path, $file['name'])['ext'];
      }, $input);`,
      Object.entries(files).map(([name, text]) => ({ name, bytes: btoa(text) })),
    );
    expect(types).toEqual(['sgf', 'sgf', 'lib', false, false]);
  });

  it("makes a series of the library's pictures, with their captions", async () => {
    const id = await site.php<number>(`return wp_insert_attachment(
      ['post_mime_type' => 'image/png', 'post_excerpt' => 'By <em>Ada</em>'], 'day.png');`);
    const url = await site.publish(block('slide-puzzle', { series: 'daily', ids: [id, 99999] }));
    expect((await (await fetch(url)).text()).match(/<figure><img.*?<\/slide-puzzle>/)![0]).toMatch(
      /day\.png[^>]*><figcaption>By <em>Ada<\/em><\/figcaption><\/figure><\/slide-puzzle>$/,
    );
  });

  it('has its labels in German and Chinese', async () => {
    const labelIn = (locale: string) =>
      site.php(`add_filter('locale', fn() => $input); return Parlor\\labels()['Columns'];`, locale);
    expect(await Promise.all(['de_AT', 'zh_CN', 'fi'].map(labelIn))).toEqual([
      'Spalten',
      '列数',
      'Columns',
    ]);
  });

  it('loads nothing of the plugin without a game', async () => {
    const html = await (
      await fetch(await site.publish('Write [[slide-puzzle]] for a game.'))
    ).text();
    expect(html).toContain('Write [slide-puzzle] for a game.');
    expect(html).not.toContain('parlor');
  });

  it('passes documented attributes alone, escaped', async () => {
    const unwanted = {
      onclick: 'alert(1)',
      level: '2',
      'win-href': 'java\tscript:alert(1)',
      autofocus: 'false',
    };
    const width = '1px);position:fixed;--a:(1';
    const written = { ...unwanted, width, 'win-text': asEntities(AWKWARD_TEXT), lang: 'zh' };
    const source = Object.entries(written).map(([name, value]) => `${name}="${value}"`);
    const host = await publishAndOpen(
      shortcodes(`slide-puzzle ${source.join(' ')} style="position:fixed"`) +
        block('slide-puzzle', written),
    );
    const expected = { width, 'win-text': AWKWARD_TEXT, lang: 'zh' };
    expect(await attributesOfGames(host.page)).toEqual([expected, expected]);
    expect(await host.page.$('[style*=fixed]')).toBeNull();
    await host.close();
  });

  it('reads shortcodes as editors leave them', async () => {
    const readings = {
      '[slide-puzzle size=”4×3″ win-text=“Say “hi” to Miso” numbers]': {
        size: '4×3',
        'win-text': 'Say “hi” to Miso',
        numbers: '',
      },
      '[slide-puzzle SIZE = 4&nbsp;alt=‘Miso’s nap’ win-text=&#8220;Well done&#8221; /]': {
        size: '4',
        alt: 'Miso’s nap',
        'win-text': 'Well done',
      },
      '[snake-game win-text="Say "hi" &amp; go" target="2"]': {
        'win-text': 'Say "hi" & go',
        target: '2',
      },
      '[gomoku-board readonly\nposition="h8\ni9" id=\'one\' autofocus]': {
        readonly: '',
        position: 'h8\ni9',
        id: 'one',
        autofocus: '',
      },
      '[snake-game win-href="<a href="/shop?a=1&amp;b=2">/shop?a=1&amp;b=2</a>" size=""]': {
        'win-href': '/shop?a=1&b=2',
      },
    };
    expect(await publishedAttributes(Object.keys(readings).join('\n\n'))).toEqual(
      Object.values(readings),
    );
  });

  it('keeps the article that follows a shortcode which is not closed', async () => {
    const host = await publishAndOpen('[snake-game]\n\nIn between.\n\n[snake-game][/snake-game]');
    expect(await attributesOfGames(host.page)).toHaveLength(2);
    expect(await host.page.$eval('main', (main) => main.innerText)).toMatch(
      /^\s*In between\.\s*$/m,
    );
    expect(await host.page.$eval('main', (main) => main.innerText)).not.toContain('snake-game');
    await host.close();
  });

  it('keeps each game of each post apart under plain permalinks', async () => {
    const puzzle = 'slide-puzzle tiles="1 2 3 4 5 6 0 7 8" persist';
    const [first, second] = [
      await site.publish(shortcodes(puzzle, puzzle)),
      await site.publish(shortcodes(puzzle)),
    ];
    expect(new URL(first).pathname).toBe(new URL(second).pathname);
    const host = await openOn(browser, DESKTOP, first);
    await clickCell(await findGame(host.page, 'slide-puzzle'), { x: 1, y: 2 });

    async function gapsAt(url: string) {
      await host.page.goto(url);
      await findGame(host.page, 'slide-puzzle');
      return host.page.$$eval('slide-puzzle', (games) =>
        games.map((game) => (game as unknown as GameElement).board.tiles.indexOf(0)),
      );
    }
    expect(await gapsAt(second)).toEqual([6]);
    expect(await gapsAt(first)).toEqual([7, 6]);
    await host.close();
  });

  it('gives a game the same key however often its post is rendered', async () => {
    const render = `return array_map(fn() => apply_filters('the_content', $input), [1, 2]);`;
    const [once, twice] = await site.php<string[]>(render, '[snake-game persist]');
    expect(once).toMatch(/persist="[^"]/);
    expect(twice).toBe(once);
  });

  it.each([DESKTOP, PHONE])('reserves the space of each game at $width px', async (screen) => {
    const url = await site.publish(shortcodes(...SHAPES));
    expect(await movementOnUpgrade(browser, screen, url)).toEqual(NO_MOVEMENT);
  });

  it("centres a game in the theme's column, and keeps it inside", async () => {
    const host = await publishAndOpen(
      `<p id="text">Text</p>${block('slide-puzzle', { size: '3' })}${shortcodes('snake-game width="2000"')}`,
    );
    const boxOf = async (selector: string) => (await (await host.page.$(selector))!.boundingBox())!;
    await findGame(host.page, 'snake-game');
    const [text, puzzle, snake] = await Promise.all(
      ['#text', 'slide-puzzle', 'snake-game'].map(boxOf),
    );
    expect(puzzle).toMatchObject({ x: text.x + (text.width - 360) / 2, width: 360 });
    expect(snake).toMatchObject({ x: text.x, width: text.width });
    await host.close();
  });

  it('links to the game from a feed', async () => {
    const url = await site.publish(shortcodes('snake-game'));
    const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
    expect(feed).toContain(`<a href="${url}">Snake: play it on the site</a>`);
    expect(feed).not.toContain('<snake-game');
  });
});
