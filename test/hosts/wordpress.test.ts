import { execFile } from 'node:child_process';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import type { Browser, Frame, Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { currentDay } from '../../integrations/series-days.js';
import { STARTS } from '../../integrations/starts.js';
import { buildManifest, gamesOf } from '../../scripts/build/manifest.js';
import { readGames } from '../release/reader.js';
import { releasesWith } from '../release/releases.js';
import { EVERY_ATTRIBUTE } from '../support/blogs/attributes.js';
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
  packsOf,
  PHONE,
  PHONE_ON_ITS_SIDE,
  promptOf,
  SHAPES,
  winPuzzleByTouch,
} from '../support/blogs/reader.js';
import {
  movesOf,
  picturesOfGames,
  publishReleased,
  RELEASED_GAME,
  RELEASED_POST,
  storeAsReleased,
} from '../support/blogs/released.js';
import {
  click,
  control,
  insertBlock,
  insertStart,
  installPlugin,
  logIn,
  openPanels,
  publishFromEditor,
  upload,
  watchLabels,
} from '../support/blogs/wordpress-admin.js';
import { startWordPress, type WordPressSite } from '../support/blogs/wordpress-site.js';
import type { GameElement } from '../support/host/board.js';
import {
  clickCell,
  findDeep,
  findGame,
  launchChromium,
  readBoard,
  winGame,
  writeStore,
} from '../support/host.js';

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

/** Adds a picture to the library as the Author, and resolves to its id. */
const addPicture = (name: string, caption = '') =>
  site.php<number>(
    `require_once ABSPATH . 'wp-admin/includes/admin.php';
    wp_set_current_user(get_user_by('login', 'author')->ID);
    imagepng(imagecreatetruecolor(300, 200), $path = wp_tempnam());
    $file = ['name' => $input['name'], 'tmp_name' => $path];
    return media_handle_sideload($file, 0, null, ['post_excerpt' => $input['caption']]);`,
    { name, caption },
  );

async function inLanguage(locale: string, run: () => Promise<void>) {
  await site.setLocale(locale);
  await run().finally(() => site.setLocale('en_US'));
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
    const files = (await readdir(folder, { recursive: true })).filter(
      (name) => name.endsWith('.php') && !name.startsWith('source'),
    );
    expect(files).toContain('parlor-games.php');
    for (const file of files) {
      const args = ['-n', '-d', 'error_reporting=-1', '-l', file];
      const { stdout } = await promisify(execFile)('php', args, { cwd: folder });
      expect(stdout).toBe(`No syntax errors detected in ${file}\n`);
    }
  });

  it('ships the same labels in each language', async () => {
    const folder = join(site.root, 'wp-content/plugins/parlor-games/languages');
    const labelsOf = async (name: string) =>
      Object.keys(JSON.parse(await readFile(join(folder, `${name}.json`), 'utf8')));
    const german = await labelsOf('de');
    expect(german).toEqual(
      expect.arrayContaining(STARTS.flatMap(({ title, description }) => [title, description])),
    );
    expect(german).toEqual(
      expect.arrayContaining(gamesOf(buildManifest()).map(({ description }) => description)),
    );
    for (const name of ['zh_CN', 'zh_TW']) expect(await labelsOf(name)).toEqual(german);
  });

  it("translates each text of the editor's script", async () => {
    const folder = join(site.root, 'wp-content/plugins/parlor-games');
    const script = await readFile(join(folder, 'editor.js'), 'utf8');
    const calls = [...script.matchAll(/__\)\(\s*(".*?"),\s*"parlor-games"/g)];
    // The script escapes in JavaScript's way, which JSON does not read.
    const texts = calls.map(([, literal]) => runInNewContext(literal));
    const german = JSON.parse(await readFile(join(folder, 'languages/de.json'), 'utf8'));
    expect(texts).toEqual(expect.arrayContaining(['Columns', 'Computer’s level', 'Renju']));
    expect(texts.filter((text) => !(text in german))).toEqual([]);
  });

  it("prefers an installed translation of the editor's script to its own", async () => {
    const labelIn = (locale: string) =>
      site.php<string[]>(
        `add_filter('locale', fn() => $input);
        $script = wp_scripts()->query('parlor-editor');
        $json = load_script_textdomain($script->handle, $script->textdomain, $script->translations_path);
        return json_decode($json, true)['locale_data']['messages']['Columns'];`,
        locale,
      );
    const folder = join(site.root, 'wp-content/plugins/parlor-games/languages');
    const installed = join(folder, 'parlor-games-de_CH-parlor-editor.json');
    const messages = { '': {}, Columns: ['Kolonnen'] };
    await writeFile(installed, JSON.stringify({ locale_data: { messages } }));
    const labels = await Promise.all(['de_CH', 'de_AT', 'zh_HK', 'fi'].map(labelIn));
    await rm(installed);
    expect(labels.flat()).toEqual(['Kolonnen', 'Spalten', '欄數', 'Columns']);
  });

  it("keeps the directory's rules: sources, no loading of translations, deferred scripts", async () => {
    const folder = join(site.root, 'wp-content/plugins/parlor-games');
    const files = await readdir(folder, { recursive: true });
    expect(files).toEqual(
      expect.arrayContaining(['source/src/entries/index.ts', 'source/package-lock.json']),
    );
    expect(files.filter((name) => /(^|\/)\.|\s|\.(zip|sh)$/.test(name))).toEqual([]);
    const code = files.filter((name) => name.endsWith('.php'));
    const texts = await Promise.all(code.map((name) => readFile(join(folder, name), 'utf8')));
    expect(texts.join()).not.toContain('load_plugin_textdomain');

    const html = await (await fetch(await site.publish('[snake-game lang="de"]'))).text();
    const deferred = expect.stringMatching(/ defer .*\?ver=\d+/);
    expect(html.match(/<script[^>]*parlor-games[^>]*>/g)).toEqual([deferred, deferred]);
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

    await click(page, '.parlor-field button::-p-text(Choose a picture)');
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

  it('takes an Author to a German picture of the day, with every label translated', () =>
    inLanguage('de_DE', async () => {
      const picture = `${site.root}/day.jpeg` as const;
      await writePicture(browser, picture);
      const editor = await logIn(browser, site, 'author', 'post-new.php');
      const { page } = editor;
      const untranslated = await page.evaluateHandle(watchLabels);
      await insertStart(page, 'Bild des Tages');
      await click(page, '.components-placeholder button::-p-text(Mehrere Bilder wählen)');
      await upload(page, '.media-modal input[type=file]', picture);
      await click(page, '.media-button-gallery:enabled');
      await page.locator('.media-modal input.describe').fill('Der Hafen');
      await click(page, '.media-button-insert:enabled');
      await page.waitForSelector('slide-puzzle[series=daily] figcaption::-p-text(Der Hafen)');
      await findDeep(page, 'slide-puzzle >>> ::-p-text(Züge)');
      await page.waitForSelector(`slide-puzzle[since="${currentDay()}"]`);
      await page.waitForSelector('.components-notice::-p-text(gehen die Bilder aus)');
      await click(page, '.parlor-dates summary');
      await (await control(page, 'Der Hafen')).type('01312099');

      for (const tag of GAMES.split(', ')) {
        await insertBlock(page, tag);
        await openPanels(page);
        await (await control(page, 'Schaltflächen')).select('some');
        await (await control(page, 'Zähler')).select('some');
      }
      expect(await untranslated.evaluate((labels) => [...labels])).toEqual([]);
      const url = await publishFromEditor(page);
      await page.reload();
      await page.waitForSelector('slide-puzzle figcaption::-p-text(Der Hafen)');
      expect(editor.errors).toEqual([]);
      await editor.close();

      const host = await openOn(browser, PHONE, url);
      const puzzle = await findGame(host.page, 'slide-puzzle:has([data-date="2099-01-31"])');
      await winPuzzleByTouch(puzzle);
      await expect.poll(() => promptOf(puzzle), PATIENCE).toContain('1 Tag in Folge');
      await findDeep(puzzle, '>>> [part=caption]::-p-text(Der Hafen)');
      expect(await packsOf(host.page)).toEqual(['de']);
      await host.close();
    }));

  it('makes a prize snake with a logo, and a diagram on a board', async () => {
    await addPicture('logo.png');
    const editor = await logIn(browser, site, 'author', 'post-new.php');
    const { page } = editor;
    await insertStart(page, 'Prize snake');
    await click(page, '.parlor-field button::-p-text(Choose a logo)');
    await click(page, '.media-modal #menu-item-browse');
    await click(page, '.media-modal .attachment[aria-label=logo]');
    await click(page, '.media-button-select:enabled');
    await openPanels(page);
    await click(page, '.parlor-skins button::-p-text(Paper)');
    await click(page, '.parlor-field button[aria-label*=Blue]');
    await click(page, '.parlor-colour button::-p-text(Snake)');
    await click(page, '.parlor-palette button[aria-label*=Pink]');
    await page.keyboard.press('Escape');
    expect(await page.$('.parlor-advanced ::-p-text(Report to analytics)')).not.toBeNull();
    await (await control(page, 'Link')).type('shop.invalid/prize');
    await (await control(page, 'Report to analytics')).click();
    const target = await control(page, 'Winning score');
    await target.click({ count: 3 });
    await target.press('Backspace');
    await page.waitForSelector('.components-notice::-p-text(Hardly anyone can win)');
    await target.type('5');

    await insertStart(page, 'Gomoku diagram');
    await click(page, '.parlor-field button::-p-text(Edit on a board)');
    await page.locator('gomoku-editor >>> [part~=comment-field]').fill('a [b] & <c>');
    await page.waitForSelector('gomoku-board[position*="<c>"]');
    await click(page, '.parlor-board-editor button::-p-text(Done)');
    const url = await publishFromEditor(page);
    expect(editor.errors).toEqual([]);
    await editor.close();

    const host = await openOn(browser, PHONE, url);
    expect((await attributesOfGames(host.page))[0]).toMatchObject({
      'food-image': expect.stringMatching(/uploads.*logo\.png$/),
      skin: 'paper',
      accent: '#0369a1',
      colors: 'snake:#be185d',
      'win-href': expect.stringMatching(/^https?:\/\/shop\.invalid\/prize$/),
      track: 'on',
      target: '5',
    });
    const diagram = await readBoard(await findGame(host.page, 'gomoku-board'));
    expect(diagram.stones).toHaveLength(7);
    expect((await attributesOfGames(host.page))[1].position).toContain('C[a [b\\] & <c>]');
    expect([...host.errors, ...(await host.events('error'))]).toEqual([]);
    await host.close();
  });

  it('opens a post of the release unchanged, with the game that a reader stored', async () => {
    const url = await site.publish(RELEASED_POST.content);
    const id = new URL(url).searchParams.get('p');
    const editor = await logIn(browser, site, 'author', `post.php?action=edit&post=${id}`);
    const { page } = editor;
    for (const tag of GAMES.split(', ')) {
      await findGame(page, tag);
      await click(page, `[data-type="parlor/${tag}"]`);
      await openPanels(page);
    }
    expect(await page.$('.block-editor-warning')).toBeNull();
    const serialized = `wp.blocks.serialize(wp.data.select('core/block-editor').getBlocks())`;
    expect(await page.evaluate(serialized)).toBe(RELEASED_POST.content);
    expect(editor.errors).toEqual([]);

    await storeAsReleased(page, `site-1-post-${id}-page-1:2`);
    await page.goto(url);
    const stored = await findGame(page, '[persist$=":2"][data-persist-page]');
    await expect.poll(() => movesOf(stored)).toBe(RELEASED_GAME.moves);
    const published = JSON.stringify(await attributesOfGames(page)).replaceAll(
      `post-${id}-`,
      'post-1-',
    );
    expect(JSON.parse(published)).toEqual(RELEASED_POST.games);
    await editor.close();
  });

  it.each(releasesWith('post'))('opens a post of $release, and its games', async ({ post }) => {
    const url = await publishReleased(site, post);
    const editor = await logIn(browser, site, 'author', `post.php?action=edit&post=${post.id}`);
    const { page } = editor;
    for (const tag of GAMES.split(', ')) await findGame(page, tag);
    expect(await page.$('.block-editor-warning')).toBeNull();
    // Blocks may list their attributes in another order.
    const blocks = await page.evaluate(`[
      wp.blocks.serialize(wp.data.select('core/block-editor').getBlocks()),
      wp.data.select('core/editor').getCurrentPost().content,
    ].map(wp.blockSerializationDefaultParser.parse)`);
    expect(blocks[0]).toEqual(blocks[1]);

    await writeStore(page, post.store);
    await page.goto(url);
    await expect.poll(() => readGames(page), PATIENCE).toMatchObject(post.played);
    expect(await attributesOfGames(page)).toMatchObject(post.games);
    expect(await picturesOfGames(page)).toEqual(post.shown);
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

describe("the site's look", { timeout: EDITOR_TIMEOUT }, () => {
  afterAll(() => site.php(`return delete_option('parlor_games_look');`));

  it('is set once, and reaches every game that has no skin of its own', async () => {
    const admin = await logIn(browser, site, 'admin', 'options-general.php?page=parlor-games');
    const { page } = admin;
    await page.select('#parlor-skin', 'paper');
    const colors = { accent: '#6b3e26', 'snake-game-snake': '#123456', 'snake-game-food': '">' };
    for (const [field, color] of Object.entries(colors)) {
      await click(page, `.wp-picker-container:has(#parlor-${field}) .wp-color-result`);
      await page.type(`#parlor-${field}`, color);
    }
    await click(page, '#submit');
    await page.waitForSelector('#setting-error-settings_updated');

    const games = ['slide-puzzle', 'snake-game colors="snake:red"', 'gomoku-board skin="classic"'];
    expect(await publishedAttributes(shortcodes(...games))).toEqual([
      { skin: 'paper', colors: 'accent:#6b3e26' },
      { skin: 'paper', colors: 'accent:#6b3e26 snake:#123456 snake:red' },
      { skin: 'classic' },
    ]);

    const id = new URL(await site.publish(block('snake-game'))).searchParams.get('p');
    await page.goto(`${site.origin}/wp-admin/post.php?action=edit&post=${id}`);
    await page.waitForSelector('snake-game[skin=paper][colors="accent:#6b3e26 snake:#123456"]');
    expect(admin.errors).toEqual([]);
    await admin.close();
  });
});

describe('the classic editor', { timeout: EDITOR_TIMEOUT }, () => {
  const switchFile = () => join(site.root, 'wp-content/mu-plugins/classic.php');
  beforeAll(() =>
    writeFile(switchFile(), `<?php add_filter('use_block_editor_for_post', '__return_false');`),
  );
  afterAll(() => rm(switchFile()));

  it('inserts a prize snake and a picture of the day', async () => {
    await addPicture('harbour.png');
    const editor = await logIn(browser, site, 'author', 'post-new.php');
    const { page } = editor;
    await page.type('#title', 'Two games');
    for (const title of ['Prize snake', 'Picture of the day']) {
      await click(page, '.parlor-insert > button');
      await click(page, `.parlor-insert dialog ::-p-text(${title})`);
    }
    await click(page, '.media-modal #menu-item-browse');
    await click(page, '.media-modal .attachment[aria-label=harbour]');
    await click(page, '.media-button-select:enabled');
    await click(page, '#publish:not(.disabled)');
    const link = await page.waitForSelector('#message a');
    const url = await link!.evaluate((anchor) => anchor.href);
    expect(editor.errors).toEqual([]);
    await editor.close();

    const host = await openOn(browser, PHONE, url);
    expect(await attributesOfGames(host.page)).toMatchObject([
      { target: '10', 'win-code': 'SNAKE10' },
      { series: 'daily', since: currentDay() },
    ]);
    await host.page.waitForSelector('slide-puzzle img[src*=harbour]');
    expect([...host.errors, ...(await host.events('error'))]).toEqual([]);
    await host.close();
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
    const refusal = await site.php(
      `return apply_filters('wp_handle_upload_prefilter', ['name' => 'a.sgf', 'tmp_name' => ABSPATH . 'upload.tmp']);`,
    );
    expect(refusal).toMatchObject({ error: expect.stringContaining('holds no SGF') });
  });

  it("makes a series of the library's pictures, in order, with captions and days", async () => {
    const [one, two] = [await addPicture('1.png', 'By <em>Ada</em>'), await addPicture('2.png')];
    const host = await publishAndOpen(
      `[slide-puzzle ids="${two}, 99999, ${one}" dates="${one}:2001-01-31" image="other.png"]`,
    );
    const game = await findGame(host.page, 'slide-puzzle[series=daily]:not([image])');
    const figures = await game.$$eval('figure', (all) => all.map(({ outerHTML }) => outerHTML));
    expect(figures).toEqual([
      expect.stringMatching(/^<figure><img[^>]*2\.png[^>]*><\/figure>/),
      expect.stringMatching(/"2001-01-31">.*1\.png.*<figcaption>By <em>Ada<\/em>/),
    ]);
    await host.close();
  });

  it('passes on every attribute of the manifest, from blocks and shortcodes', async () => {
    const content = EVERY_ATTRIBUTE.map(
      ({ tag, values, shortcode }) => block(tag, values) + shortcodes(shortcode),
    );
    expect(await publishedAttributes(content.join(''))).toEqual(
      EVERY_ATTRIBUTE.flatMap(({ values }) => [values, values]),
    );
  });

  it('passes on a bare opponent', async () => {
    expect(await publishedAttributes(shortcodes('gomoku-board opponent'))).toEqual([
      { opponent: '' },
    ]);
  });

  it("loads the pack of a game's own language, and none for Chinese", async () => {
    const host = await publishAndOpen('[snake-game lang="ar-EG"] [snake-game lang="zh"]');
    expect(await packsOf(host.page)).toEqual(['ar']);
    await host.close();
  });

  it('has its labels in German and Chinese', async () => {
    const labelIn = (locale: string) =>
      site.php(`add_filter('locale', fn() => $input); return Parlor\\labels()['Columns'];`, locale);
    expect(await Promise.all(['de_AT', 'zh_CN', 'zh_TW', 'fi'].map(labelIn))).toEqual([
      'Spalten',
      '列数',
      '欄數',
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

  it('passes on links without a scheme, and reads yes and no', async () => {
    const links = ['example.com:8080/prize', 'me@example.com'];
    const post = shortcodes(
      ...links.map((link) => `snake-game win-href="${link}"`),
      'gomoku-board autofocus="no" readonly="yes"',
    );
    expect(await publishedAttributes(post)).toEqual([
      ...links.map((link) => ({ 'win-href': link })),
      { readonly: 'yes' },
    ]);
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

  it.each([DESKTOP, PHONE, PHONE_ON_ITS_SIDE])(
    'reserves the space of each game at $width px',
    async (screen) => {
      const id = await addPicture('wide.png');
      const url = await site.publish(
        shortcodes(
          ...SHAPES,
          `slide-puzzle ids="${id}" ratio="auto"`,
          'slide-puzzle image="wide.png" ratio="auto"',
          'slide-puzzle series="next"]<img src="/a.png" width="90" height="90">[/slide-puzzle',
        ),
      );
      expect(await movementOnUpgrade(browser, screen, url)).toEqual(NO_MOVEMENT);
    },
  );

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

describe.each(['twentytwentyone', 'twentytwentythree'])('the theme %s, on a phone', (theme) => {
  const switchTheme = (name: string) =>
    site.php<string>('$old = get_stylesheet(); switch_theme($input); return $old;', name);

  beforeAll(async () => {
    const former = await switchTheme(theme);
    return () => switchTheme(former);
  });

  it('keeps each game in its column and its reserved space, where it can be won', async () => {
    const games = shortcodes(
      'slide-puzzle tiles="1 2 3 4 5 6 0 7 8"',
      'gomoku-board',
      'snake-game',
    );
    const url = await site.publish(`<p id="text">Text</p>${games}`);
    expect(await movementOnUpgrade(browser, PHONE, url)).toEqual(NO_MOVEMENT);

    const host = await openOn(browser, PHONE, url);
    expect(await host.page.content()).toContain(`/themes/${theme}/`);
    const puzzle = await findGame(host.page, 'slide-puzzle');
    const [column, ...boxes] = await host.page.$$eval(`#text, ${GAMES}`, (all) =>
      all.map((box) => [box.getBoundingClientRect().left, box.getBoundingClientRect().right]),
    );
    expect(boxes).toEqual([column, column, column]);
    await winPuzzleByTouch(puzzle);
    expect(await host.events('win')).toHaveLength(1);
    await host.close();
  });
});
