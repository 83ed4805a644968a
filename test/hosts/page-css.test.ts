// The game's box under other people's CSS, and what a page means for the game.
import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import { cellCentre, easyGame, findGame, nextFrames, TAGS, winGame } from '../support/host.js';
import { SCRIPT, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

const RESERVED =
  'display:block;contain:var(--parlor-ready,strict);padding-bottom:var(--parlor-ready,calc(min(100%,360px) + 108px))';
const FORMS = [
  `<slide-puzzle class="game" fit="width" style="${RESERVED}"></slide-puzzle>`,
  `<div class="game" data-parlor="slide-puzzle" data-fit="width" style="${RESERVED}"></div>`,
];

/** Each form of a puzzle of 360px, in a column that is narrower and in one that is wider. */
const inColumns = (place: (game: string) => string) =>
  [240, 500]
    .flatMap((width) => FORMS.map((form) => `<main style="width:${width}px">${place(form)}</main>`))
    .join('');

const heightsIn = (page: Page) =>
  page.$$eval('main', (columns) => columns.map((column) => column.offsetHeight));

const widthsIn = (page: Page) =>
  page.$$eval('>>> [part=frame]', (frames) => frames.map((frame) => frame.offsetWidth));

async function upgrade(body: string, css = '') {
  const { page } = await hosts.open(body, { head: `<style>${css}</style>` });
  const reserved = await heightsIn(page);
  await page.addScriptTag({ url: '/parlor.js' });
  await nextFrames(page);
  return { reserved, heights: await heightsIn(page), widths: await widthsIn(page) };
}

describe('a game keeps to its column, its width and its reserved space', () => {
  it.each([
    'main * { max-width: none }',
    '* { max-width: none !important; min-width: 0; box-sizing: content-box }',
    'body * { all: unset; display: revert }',
    'main { display: flex; flex-direction: column }',
    'main { display: grid }',
    'main { display: grid; grid-template-columns: 1fr }',
    'main { display: flex } div.game { flex: 1 }',
  ])('under %s', async (css) => {
    const { reserved, heights, widths } = await upgrade(
      inColumns((game) => game),
      css,
    );
    expect(widths).toEqual([240, 240, 360, 360]);
    expect(heights).toEqual(reserved);
  });

  it('in a table cell', async () => {
    const table = (game) =>
      `<table width="100%" cellspacing="0" cellpadding="0"><td>${game}</table>`;
    const { reserved, heights, widths } = await upgrade(inColumns(table));
    expect(widths).toEqual([240, 240, 360, 360]);
    expect(heights).toEqual(reserved);
  });
});

it.each([
  ['a table', (game) => `<table cellspacing="0" cellpadding="0"><td>${game}</table>`],
  ['a float', (game) => `<div style="float:left">${game}</div>`],
  ['a flex item', (game) => `<div style="display:flex"><div>${game}</div></div>`],
])(
  '%s that shrinks to fit gives a game its width, and no more than the column',
  async (_, place) => {
    expect((await upgrade(inColumns(place))).widths).toEqual([240, 240, 360, 360]);
  },
);

it("follows the page's own width, limit and padding, and never vanishes", async () => {
  const games = [
    '<snake-game style="width:100%" width="200"></snake-game>',
    '<snake-game style="max-width:300px"></snake-game>',
    '<snake-game style="padding:0 20px;margin:0 10px"></snake-game>',
    '<snake-game width="50%"></snake-game>',
    '<div style="float:left"><snake-game width="100%"></snake-game></div>',
    '<div style="float:left"><snake-game width="120"></snake-game></div>',
    '<table><td><snake-game></snake-game><td width="100%">Text</table>',
  ];
  const body = games.map((game) => `<main style="width:500px;overflow:hidden">${game}</main>`);
  expect((await upgrade(body.join(''))).widths).toEqual([500, 300, 440, 250, 280, 120, 160]);
});

it.each(['style="opacity:0;pointer-events:none"', 'style="visibility:hidden"', 'inert', 'hidden'])(
  'a game inside <div %s> leaves a click to the link below it',
  async (attribute) => {
    const link = '<a href="#below" style="position:absolute;inset:0;z-index:-1"></a>';
    const cover = `<div ${attribute}>${easyGame('slide-puzzle')}</div>`;
    const host = await hosts.open(`${link}${cover}`, {
      head: `${SCRIPT}<style>body { pointer-events: none } a, body > div { pointer-events: auto }</style>`,
    });
    const game = await findGame(host.page, 'slide-puzzle');
    const { x, y } =
      attribute === 'hidden' ? { x: 60, y: 340 } : await cellCentre(game, { x: 0, y: 2 });
    await host.page.mouse.click(x, y);
    expect(await host.page.evaluate('location.hash')).toBe('#below');
    expect(await host.events('gamemove')).toEqual([]);
  },
);

describe('text', () => {
  /** The size of each piece of text, in won games with a prize. */
  async function textSizes(css: string): Promise<number[]> {
    const games = TAGS.map((tag) => easyGame(tag, 'win-text="Yours" win-code="A1" win-href="/"'));
    const { page } = await hosts.open(games.join(''), { head: `${SCRIPT}<style>${css}</style>` });
    for (const tag of TAGS) await winGame(await findGame(page, tag));
    return page
      .$$eval('>>> [part=frame] :not(svg, svg *, .confetti, .confetti *)', (boxes) =>
        boxes.map((box) => parseFloat(getComputedStyle(box).fontSize)),
      )
      .then((sizes) => [...new Set(sizes.map(Math.round))].sort((one, other) => one - other));
  }

  it('doubles with the root font', async () => {
    const usual = await textSizes('');
    expect(usual).toContain(13);
    expect(await textSizes('html { font-size: 200% }')).toEqual(usual.map((size) => 2 * size));
  });

  it.each(['html { font-size: 62.5% }', 'html { font-size: 100px } body { font-size: 0.16rem }'])(
    'stays as it is under %s',
    async (css) => {
      const { page } = await hosts.open('<snake-game></snake-game>', {
        head: `${SCRIPT}<style>${css}</style>`,
      });
      await findGame(page, 'snake-game');
      expect(await page.$eval('>>> [part=prompt]', (box) => getComputedStyle(box).fontSize)).toBe(
        '13px',
      );
    },
  );
});
