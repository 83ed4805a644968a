// Tools that rewrite the markup or steer the focus, each from npm; and values as people type them.
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { minify } from 'html-minifier-terser';
import type { Page } from 'puppeteer-core';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { clickCell, easyGame, findGame, makeMove, readBoard, winGame } from '../support/host.js';
import { expectQuiet, SCRIPT, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

const scriptOf = (name: string, source: string) =>
  `<script src="${hosts.server.route(`/${name}.js`, source)}"></script>`;
const library = (name: string, file: string) =>
  scriptOf(name, readFileSync(`node_modules/${name}/dist/${file}`, 'utf8'));

describe("after html-minifier's collapseBooleanAttributes", () => {
  const open = async (attributes: string) =>
    hosts.open(
      await minify(easyGame('slide-puzzle', attributes), { collapseBooleanAttributes: true }),
    );

  it('a warning names the way round', async () => {
    const host = await open('controls="none"');
    await findGame(host.page, 'slide-puzzle');
    expect(host.messages).toEqual([expect.stringMatching(/^warn.*data-controls/)]);
  });

  it('and that way works', async () => {
    const host = await open('controls="none" data-controls="none"');
    await findGame(host.page, 'slide-puzzle');
    expect(await host.page.$('>>> button[part=button]')).toBeNull();
    await expectQuiet(host);
  });
});

describe('in a modal, Tab reaches the board and leaves it', () => {
  async function stopsOf(page: Page): Promise<string> {
    const stops = [];
    for (let press = 0; press < 14; press++) {
      await page.keyboard.press('Tab');
      stops.push(
        await page.evaluate(() => {
          const { id, shadowRoot } = document.activeElement;
          return id || shadowRoot?.activeElement.getAttribute('part');
        }),
      );
    }
    return stops.join(' ');
  }

  const game = easyGame('slide-puzzle', 'controls="restart"');

  it('under focus-trap, with getShadowRoot', async () => {
    const head =
      SCRIPT + library('tabbable', 'index.umd.js') + library('focus-trap', 'focus-trap.umd.js');
    const { page } = await hosts.open(
      `<div id="modal"><button id="close">Close</button>${game}</div>`,
      { head },
    );
    await findGame(page, 'slide-puzzle');
    await page.evaluate(
      `void focusTrap.createFocusTrap('#modal', { tabbableOptions: { getShadowRoot: true } }).activate()`,
    );
    expect(await stopsOf(page)).toMatch(/board.* close .*board/);
  });

  it('under Micromodal, between two buttons', async () => {
    const modal = `<div id="modal"><button id="close">Close</button>${game}<button id="done">Done</button></div>`;
    const { page } = await hosts.open(modal, {
      head: SCRIPT + library('micromodal', 'micromodal.js'),
    });
    await findGame(page, 'slide-puzzle');
    await page.evaluate(`MicroModal.show('modal')`);
    expect(await stopsOf(page)).toMatch(/board.* done close .*board/);
  });
});

describe('React 19 hydrates cleanly round a game that is already in play', () => {
  const tiles = '1 2 3 0 5 6 4 7 8';
  const holder = { 'data-parlor': 'slide-puzzle', 'data-tiles': tiles };
  const leftAlone = { dangerouslySetInnerHTML: { __html: '' }, suppressHydrationWarning: true };

  it.each([
    ['slide-puzzle', { tiles }],
    ['div', { ...holder, ...leftAlone }],
  ])('as a <%s>', async (tag, props) => {
    const contents = `
      import { createElement } from 'react';
      import { hydrateRoot } from 'react-dom/client';
      const ref = () => { window.isHydrated = true };
      const game = createElement('${tag}', { ...${JSON.stringify(props)}, ref });
      hydrateRoot(document.querySelector('main'), createElement('section', {}, game));`;
    const [client] = buildSync({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      write: false,
    }).outputFiles;
    const html = renderToString(createElement('section', {}, createElement(tag, props)));
    const host = await hosts.open(`<main>${html}</main>`);
    const game = await findGame(host.page, 'slide-puzzle');
    await makeMove(game);
    const board = await readBoard(game);

    await host.page.addScriptTag({ content: client.text });
    await host.page.waitForFunction('window.isHydrated');
    expect(await readBoard(await findGame(host.page, 'slide-puzzle'))).toEqual(board);
    expect(host.messages.filter((message) => /^(warn|error)/.test(message))).toEqual([]);
  });
});

it('reads yes, no and a mail address, and tells Tag Manager which game was won', async () => {
  const host = await hosts.open(
    `<div data-parlor="gomoku-board" data-readonly="yes" data-autofocus="no"></div>
    ${easyGame('slide-puzzle', 'track="yes" heading="Miso" win-href="me@example.com"')}`,
    { head: `${SCRIPT}<script>dataLayer = []</script>` },
  );
  const { page } = host;
  const diagram = await findGame(page, 'gomoku-board');
  expect(await page.evaluate('document.activeElement.localName')).toBe('body');
  await clickCell(diagram, { x: 3, y: 3 });
  expect((await readBoard(diagram)).stones).toEqual([]);

  await winGame(await findGame(page, 'slide-puzzle'));
  expect(await page.$eval('>>> [part=link]', ({ href }) => href)).toBe('mailto:me@example.com');
  expect(await page.evaluate('dataLayer')).toMatchObject([
    { event: 'parlor_gamestart', label: 'Miso' },
    { event: 'parlor_win', label: 'Miso', result: 'win' },
    { event: 'parlor_gameover', label: 'Miso', result: 'win' },
  ]);
  await expectQuiet(host);
});
