import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ElementHandle, Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import { buildManifest, gamesOf } from '../../scripts/build/manifest.js';
import { distPath, findGame, htmlPage, readBoard, winGame } from '../support/host.js';
import { field, fill, openBuilder, snippetOf } from '../support/site-builder.js';
import { delayGames, nextPaint, shiftsOf, textOf, useSite } from '../support/site.js';

const site = useSite();
const AWKWARD = `"Tom" & <b>Jerry's</b> [1] \\o/`;

const press = (page: Page, text: string) => page.click(`::-p-text(${text})`);

/** Opens a plain page with the snippet in it, beside the downloads. */
const paste = (snippet: string, width = 1280, height = 1000) =>
  site.open(
    site.server.route('/some/folder/post.html', {
      body: htmlPage(`<h1>A post</h1>${snippet}<p>${'The rest of it. '.repeat(99)}</p>`, ''),
    }),
    async (page) => {
      await page.setViewport({ width, height });
      await delayGames(page);
    },
  );

describe.each(gamesOf(buildManifest()))('$tag', ({ tag, attributes }) => {
  it('has a control for every attribute, which writes that attribute', async () => {
    const { page } = await openBuilder(site, tag);
    const written = async (name: string) =>
      new RegExp(` ${name}(="[^"]*"|(?= ))`).exec(
        (await textOf(page, '.snippet pre')).split('</script>').at(-1)!,
      )?.[0];
    await page.evaluate(() => Object.assign(window, { confirm: () => true }));
    const samples: Record<string, string> = {
      tiles: '1 2 3 4 5 6 0 7 8',
      position: 'h8',
      width: '300',
      src: site.server.route('/lesson.sgf', await readFile('demo/manual/lesson.sgf', 'utf8')),
      image: 'art/mark.svg',
      'image-position': 'top',
      counters: 'none',
      accent: 'teal',
      colors: 'board:tan',
      ratio: '3:2',
      'win-until': '2099-01-31',
      encoding: 'big5',
      since: '2020-01-31',
      marks: 'triangle:h8',
      view: 'a1:h8',
      'food-image': 'art/mark.svg',
    };

    for (const { name } of attributes) {
      await page.$eval('.start-over', (button) => button.click());
      const before = await written(name);
      const control = (await page.$(
        `${field(name)} :is(input:not([type=radio]:checked), select, textarea)`,
      ))!;
      const type = await control.evaluate((element) => (element as HTMLInputElement).type);
      if (/radio|checkbox/.test(type)) await control.click();
      else if (/range|select/.test(type)) await control.press('ArrowDown');
      else await fill(page, { [name]: samples[name] ?? '3' });
      expect(await written(name), name).not.toBe(before);
    }
  });

  it('has presets that the game accepts, and whose space is held on a phone', async () => {
    const { page, messages } = await openBuilder(site, tag);
    const snippets = [];
    for (const preset of await page.$$('.presets button')) {
      await preset.click();
      snippets.push(await snippetOf(page, 'html'));
    }
    // The window is high enough to show them all, as only what is seen can shift.
    const post = await paste(snippets.join(''), 360, 3000);
    await findGame(post.page, tag);
    expect(await shiftsOf(post.page)).toEqual([]);
    expect([...messages, ...post.messages]).toEqual([]);
  });

  it('fits its iframe, on a wide screen and on a phone either way round', async () => {
    const { page } = await openBuilder(site, tag);
    const post = await paste(await snippetOf(page, 'iframe'));
    const frame = post.page.frames()[1];
    await findGame(frame, tag);
    expect(await post.events('error', frame)).toEqual([]);
    for (const width of [1280, 360]) {
      await post.page.setViewport({ width, height: 1000 });
      await nextPaint(frame);
      const spare = await frame.evaluate(() => innerHeight - document.body.offsetHeight);
      expect(spare).toBeGreaterThanOrEqual(0);
      expect(spare).toBeLessThan(20);
    }
    await post.page.setViewport({ width: 740, height: 320 });
    await expect.poll(() => frame.evaluate(() => innerHeight), { timeout: 9000 }).toBe(320);
    expect(await post.page.$eval('iframe', ({ allow }) => allow)).toContain('fullscreen');
  });
});

it.each([
  ['slide-puzzle', 'html'],
  ['snake-game', 'div'],
  ['gomoku-board', 'iframe'],
])('plays %s from the %s snippet, and shifts nothing', async (tag, form) => {
  const { page } = await openBuilder(site, tag);
  if (tag === 'slide-puzzle') await fill(page, { 'shuffle-moves': '4' });
  if (tag === 'gomoku-board') await press(page, 'Two players');
  if (tag === 'snake-game') await fill(page, { speed: '0', target: '1' });
  await fill(page, { 'win-text': AWKWARD });

  const post = await paste(await snippetOf(page, form));
  const frame = post.page.frames().at(-1)!;
  const game = await findGame(frame, tag);
  expect(await shiftsOf(post.page)).toEqual([]);
  await winGame(game);
  expect(await post.events('win', frame)).toHaveLength(1);
  expect(await textOf(frame, `${tag} >>> [part=prompt]`)).toContain(AWKWARD);
  // Chromium on Linux has no share sheet, and says so of an iframe's `allow`.
  const messages = post.messages.filter((text) => !text.includes('web-share'));
  expect([...post.errors, ...messages]).toEqual([]);
});

it('holds the space of a cropped diagram with comments, as wide as the page', async () => {
  const { page } = await openBuilder(site, 'gomoku-board');
  await page.click(`${field('readonly')} input`);
  await fill(page, { position: '(;GM[4]SZ[13:7]VW[aa:hd];B[dd]C[A start.])', width: '100%' });
  const post = await paste(await snippetOf(page, 'html'), 600);
  expect(await readBoard(await findGame(post.page, 'gomoku-board'))).toMatchObject({ rows: 7 });
  expect(await shiftsOf(post.page)).toEqual([]);
});

it('opens the chosen game of a file in an iframe', async () => {
  const { page } = await openBuilder(site, 'gomoku-board');
  await press(page, 'Gomoku diagram');
  await fill(page, { position: '(;SZ[9];B[aa])(;SZ[11];B[bb])', game: '2' });
  const frame = (await paste(await snippetOf(page, 'iframe'))).page.frames()[1];
  expect(await readBoard(await findGame(frame, 'gomoku-board'))).toMatchObject({ rows: 11 });
});

it('sets an oblong size', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  await page.click(`${field('size')} [type=checkbox]`);
  await (await page.$('[aria-label=Rows]'))!.press('ArrowRight');
  expect(await snippetOf(page, 'hugo')).toBe('{{< slide-puzzle size="3x4" >}}');
});

it('escapes values for each kind of shortcode', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  await fill(page, { 'win-text': AWKWARD, alt: 'a `b` "c"' });
  await page.click(`${field('persist')} input`);
  expect(await snippetOf(page, 'wordpress')).toBe(
    '[slide-puzzle win-text="&quot;Tom&quot; &amp; &lt;b&gt;Jerry&#39;s&lt;/b&gt; &#91;1&#93; &#92;o/" alt="a `b` &quot;c&quot;" persist="true"]',
  );
  expect(await snippetOf(page, 'hugo')).toBe(
    `{{< slide-puzzle win-text=\`${AWKWARD}\` alt="a \`b\` \\"c\\"" persist="true" >}}`,
  );
});

it.each(['parlor.js', 'slide-puzzle.js'])(
  'gives the hash that lets %s load, and no other script',
  async (name) => {
    const { page } = await openBuilder(site, 'slide-puzzle');
    await press(page, 'integrity hash');
    if (name !== 'parlor.js') await press(page, 'this game only');
    const snippet = await snippetOf(page, 'html');
    const isDefined = async (text: string) =>
      (await paste(text)).page.evaluate(() => !!customElements.get('slide-puzzle'));

    expect(snippet).toContain(`src="${name}" integrity="${await textOf(page, '.hash')}"`);
    expect(await isDefined(snippet)).toBe(true);
    site.server.route(`/changed/${name}`, `${await readFile(distPath(name), 'utf8')};`);
    await fill(page, { folder: '/changed' });
    expect(await isDefined(await snippetOf(page, 'html'))).toBe(false);
    expect(site.server.requests).toContain(`/changed/${name}`);
  },
);

it('leaves a refused value out of the snippet, and says why until it is mended', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  await fill(page, { 'win-href': 'javascript:alert(1)', 'win-label': 'Go' });
  expect(await textOf(page, `${field('win-href')} .complaint`)).toContain('http(s)');
  expect(await snippetOf(page, 'wordpress')).toBe('[slide-puzzle win-label="Go"]');
  await fill(page, { 'win-href': 'prize.html' });
  expect((await textOf(page, `${field('win-href')} .complaint`)).trim()).toBe('');
  expect(await snippetOf(page, 'wordpress')).toContain('win-href="prize.html"');
});

it('tries a picture without sending it anywhere, and names it in the snippet', async () => {
  const file = join(site.scratch, 'cat #1.svg');
  await writeFile(
    file,
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="#f0f"/></svg>',
  );
  const { page } = await openBuilder(site, 'slide-puzzle');
  await page.waitForNetworkIdle();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await (
    (await page.$(`${field('image')} [type=file]`)) as ElementHandle<HTMLInputElement>
  ).uploadFile(file);
  await page.$eval('.holder', (holder) => holder.scrollIntoView());
  await page.waitForFunction(() => {
    const canvas = document
      .querySelector('slide-puzzle')!
      .shadowRoot!.querySelector<HTMLCanvasElement>('[part=reference]')!;
    return `${canvas.getContext('2d')!.getImageData(9, 9, 1, 1).data}` === '255,0,255,255';
  });
  expect(await snippetOf(page, 'html')).toContain(' image="cat-1.svg" ');
  expect(requests.filter((url) => !url.startsWith('blob:'))).toEqual([]);
});

it('logs the events of the preview, and copies the snippet', async () => {
  const { page } = await openBuilder(site, 'slide-puzzle');
  await page
    .browserContext()
    .overridePermissions(site.server.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await press(page, 'Quick prize');
  await winGame(await findGame(page, 'slide-puzzle'));
  expect(await textOf(page, '.log .win')).toContain('slide-puzzle');
  await page.click('.snippet .code button');
  await nextPaint(page);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    await snippetOf(page, 'html'),
  );
});
