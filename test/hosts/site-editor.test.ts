import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import { renLib } from '../support/game-trees.js';
import { findDeep, findGame, htmlPage, pressButton } from '../support/host.js';
import { playProblem } from '../support/site-problems.js';
import { axeFindings, delayGames, shiftsOf, textOf, useSite } from '../support/site.js';

const site = useSite();

const inEditor = (page: Page, selector: string) => findDeep(page, `gomoku-editor >>> ${selector}`);

/** The editor's value without its header. */
const movesOn = (page: Page) =>
  page.$eval('gomoku-editor', ({ value }) => value.replace(/^.*?SZ\[15\]|\)\n$/g, ''));

async function placeOf(page: Page, name: string): Promise<[number, number]> {
  const cell = await inEditor(page, `[role=gridcell][aria-label^="${name}"]`);
  await cell.scrollIntoView();
  const { x, y } = await cell.clickablePoint();
  return [x, y];
}

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key as 'a');
}

it('makes a lesson by mouse, gives it as a snippet that is only text, and keeps it', async () => {
  const { page, errors, messages } = await site.open('editor.html');
  for (const name of ['h8', 'i9']) await page.mouse.click(...(await placeOf(page, name)));
  await (await inEditor(page, '[value=arrow]')).click();
  await page.mouse.move(...(await placeOf(page, 'h8')));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, 'k8')), { steps: 3 });
  await page.mouse.up();
  await (await inEditor(page, '[part=comment-field]')).type('"></b>&lt;]\n\u5929');
  const moves = ';B[hh];W[ig]AR[hh:kh]C["></b>&lt;\\]\n\u5929]';
  expect(await movesOn(page)).toBe(moves);

  await page.reload();
  await page.waitForSelector('pre');
  expect(await movesOn(page)).toBe(moves);
  const snippet = await textOf(page, 'pre');
  const position = await page.evaluate((html) => {
    const parsed = new DOMParser().parseFromString(html, 'text/html');
    return parsed.querySelector('gomoku-board[readonly]')!.getAttribute('position');
  }, snippet);
  expect([position!.endsWith(`${moves})`), /^[ -~\n]+$/.test(snippet)]).toEqual([true, true]);
  expect([...errors, ...messages, ...(await axeFindings(page))]).toEqual([]);
});

it('gives a diagram and a set of problems from one file, and hands the set to the builder', async () => {
  const { page } = await site.open('editor.html');
  await page.waitForSelector('pre');
  await page.$eval('gomoku-editor', (editor) => {
    const problem = '(;SZ[9]PL[B]AB[ce][de][fe]AW[dd][ed][fd];B[ee])';
    editor.value = `(;SZ[15]VW[aa:hd];B[dd]C[Not\n(;FF[4\\]GM[4\\]])${problem}${problem}`;
    editor.dispatchEvent(new Event('change'));
  });
  const paste = async () => {
    const body = htmlPage(`${await textOf(page, 'pre')}<p>The rest of the post.</p>`, '');
    return site.open(site.server.route('/some/folder/post.html', { body }), delayGames);
  };

  await (await page.waitForSelector('[aria-label="Last game"]'))!.select('1');
  expect(await textOf(page, 'pre')).not.toContain('SZ[9]');
  expect(await shiftsOf((await paste()).page)).toEqual([]);

  await page.select('[aria-label="First game"]', '2');
  await page.click('[name=use][value=problem]');
  const post = await paste();
  const game = await findGame(post.page, 'gomoku-board');
  await playProblem(game, ['e5']);
  await pressButton(game, 'Next problem');
  await playProblem(game, ['e5']);
  await expect.poll(() => post.events('win'), { timeout: 9000 }).toHaveLength(1);

  await Promise.all([page.waitForNavigation(), page.click('::-p-text(Go on in the builder)')]);
  await page.waitForSelector('.snippet');
  expect(await textOf(page, '.holder >>> [part=problems]')).toContain('1 of 2');
});

it('takes the range of a long collection as numbers', async () => {
  const { page } = await site.open('editor.html');
  await page.waitForSelector('pre');
  await page.$eval('gomoku-editor', (editor) => {
    editor.value = `${'(;B[aa])'.repeat(299)}(;B[cc])`;
    editor.dispatchEvent(new Event('change'));
  });
  const first = (await page.waitForSelector('input[aria-label="First game"]'))!;
  await first.click({ count: 3 });
  await first.type('300\n');
  expect((await textOf(page, 'pre')).match(/B\[\w+\]/g)).toEqual(['B[cc]']);
});

it('loses no work to another tab, a reload, a long comment or a long file', async () => {
  const { page } = await site.open('editor.html');
  await page.waitForSelector('pre');
  await page.$eval('gomoku-editor', (editor) => {
    editor.value = '(;B[aa])(;B[zz])(;B[cc])';
    editor.dispatchEvent(new Event('change'));
  });
  await (await page.waitForSelector('[aria-label="First game"]'))!.select('3');
  await page.reload();
  await page.waitForSelector('pre');
  expect((await textOf(page, 'pre')).match(/B\[\w+\]/g)).toEqual(['B[cc]']);

  const work = await movesOn(page);
  const other = await page.browserContext().newPage();
  await other.goto(page.url());
  await other.waitForSelector('pre');
  await (await inEditor(other, '.file-notice button')).click();
  await (await inEditor(other, 'details:last-of-type summary')).click();
  await (await inEditor(other, 'details:last-of-type .destroys')).click();
  await page.bringToFront();
  await expect.poll(() => movesOn(page), { timeout: 9000 }).toBe('');
  await other.close();
  await (await inEditor(page, '[aria-label=Undo]')).click();
  expect(await movesOn(page)).toBe(work);

  await (await inEditor(page, '[part=comment-field]')).focus();
  await page.keyboard.sendCharacter('word '.repeat(5000));
  expect((await movesOn(page)).match(/word/g)).toHaveLength(5000);
  const kept = await page.$eval('gomoku-editor', (editor) => {
    editor.value = `(;C[${'a'.repeat(6_000_000)}])`;
    return editor.value.length;
  });
  expect(kept).toBeGreaterThan(6_000_000);
});

it('shows a broken game as text, and takes it once it is mended', async () => {
  const { page, errors } = await site.open('editor.html');
  await page.waitForSelector('pre');
  await page.$eval('gomoku-editor', (editor) => editor.setAttribute('value', '(;B[aa])(;B[zz])'));
  await (await inEditor(page, '.games select')).select('1');
  const field = await inEditor(page, '.alert + form textarea');
  expect(await field.evaluate(({ value }) => value)).toBe('(;B[zz])');
  await field.evaluate((element) => element.setRangeText('bb', 4, 6));
  await (await inEditor(page, '.alert + form button')).click();
  expect(await movesOn(page)).toMatch(/;B\[aa\][^]*SZ\[15\].*;B\[bb\]$/);
  expect(errors).toEqual([]);
});

it('is worked by keys alone, and fires change for edits only', async () => {
  const { page } = await site.open('editor.html');
  await page.waitForSelector('pre');
  await page.$eval('gomoku-editor', (editor) => {
    editor.addEventListener('change', () => editor.setAttribute('title', `${editor.title}+`));
    editor.focus();
  });
  await press(page, 'Enter ArrowUp Enter , ArrowRight Enter t Enter');
  expect(await movesOn(page)).toBe(';B[hh](;W[hg])(;W[ig]TR[ig])');
  await (await inEditor(page, '[part=tree]')).focus();
  await press(page, 'ArrowUp Delete');
  expect(await movesOn(page)).toBe(';B[hh];W[ig]TR[ig]');
  await page.keyboard.down('Control');
  await press(page, 'z z y');
  expect(await movesOn(page)).toBe(';B[hh](;W[hg])(;W[ig]TR[ig])');
  expect(await page.$eval('gomoku-editor', ({ title }) => title.length)).toBe(8);
});

it('takes two taps of a finger on a small board', async () => {
  const phone = { width: 360, height: 740, hasTouch: true, isMobile: true };
  const { page } = await site.open('editor.html', (blank) => blank.setViewport(phone));
  const place = await placeOf(page, 'h8');
  await page.touchscreen.tap(...place);
  expect(await movesOn(page)).toBe('');
  await page.touchscreen.tap(...place);
  expect(await movesOn(page)).toBe(';B[hh]');
});

it('opens a file and a paste, and keeps the work when either is bad', async () => {
  const { page } = await site.open('editor.html');
  const path = join(site.scratch, 'a.lib');
  await writeFile(path, renLib('\x78\0\x69\x40'), 'latin1');
  await (await inEditor(page, 'details:last-of-type summary')).click();
  const open = await inEditor(page, 'details:last-of-type button');
  const [chooser] = await Promise.all([page.waitForFileChooser(), open.click()]);
  await chooser.accept([path]);
  await expect.poll(() => movesOn(page)).toBe('RU[renju];B[hh];W[ig]');

  const paste = (text: string) =>
    page.$eval(
      'gomoku-editor',
      (editor, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        editor.focus();
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      },
      text,
    );
  await paste('a1 a1');
  await expect.poll(() => textOf(page, 'gomoku-editor >>> .file-notice')).toContain('Move 2');
  expect(await movesOn(page)).toBe('RU[renju];B[hh];W[ig]');
  await paste('1. a15 1-0');
  await expect.poll(() => movesOn(page)).toBe('RE[B+]PL[B];B[aa]');
});

it('follows value, size and rules at once, and keeps the work for a bad value', async () => {
  const { page, messages } = await site.open('editor.html');
  await page.waitForSelector('pre');
  const values = await page.evaluate(() => {
    document.body.innerHTML = '<gomoku-editor size="9" rules="renju"></gomoku-editor>';
    const editor = document.querySelector('gomoku-editor')!;
    const changes = [
      {},
      { value: 'e5' },
      { value: '(;B[zz])' },
      { rules: 'standard' },
      { size: 7 },
    ];
    return changes.map((change) =>
      Object.assign(editor, change).value.replace(/^.*?SZ|\)\n$/g, ''),
    );
  });
  expect(values).toEqual([
    '[9]RU[renju]',
    '[9]RU[renju]PL[B];B[ee]',
    '[9]RU[renju]PL[B];B[ee]',
    '[9]RU[standard]PL[B];B[ee]',
    '[7]RU[standard]',
  ]);
  await expect.poll(() => messages).toEqual([expect.stringContaining('off the board')]);
});
