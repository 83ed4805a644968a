import type { Frame, Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import { buildManifest, gamesOf } from '../../scripts/build/manifest.js';
import {
  clickCell,
  findGame,
  type HostPage,
  pressButton,
  readBoard,
  winGame,
} from '../support/host.js';
import { useHosts } from '../support/host/suite.js';

declare const inbox: { type: string; height: number; detail: object }[];

const ONE_MOVE = 'game=slide-puzzle&tiles=1+2+3+4+5+6+7+0+8';

const hosts = useHosts();
let host: HostPage;

const framesOf = (page: Page): Promise<Frame[]> =>
  page.$$('iframe').then((all) => Promise.all(all.map((frame) => frame.contentFrame())));

/** A post on another origin, with a frame for each query. */
async function embed(queries: string[], attributes = ''): Promise<Frame[]> {
  const frames = queries.map(
    (query) =>
      `<iframe src="${hosts.other.origin}/embed.html?${query}" width="400" height="600" ${attributes}></iframe>`,
  );
  const listener = '<script>inbox = []; onmessage = ({ data }) => inbox.push(data)</script>';
  host = await hosts.open(frames.join(''), { head: listener });
  return framesOf(host.page);
}

const received = (type: string) =>
  host.page.evaluate((wanted) => inbox.filter((message) => message.type === wanted), type);
const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 9000 });

const attributesIn = (frame: Frame) =>
  frame.$eval('main > *', ({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );

it.each([ONE_MOVE, 'game=gomoku-board&size=9', 'game=snake-game&size=9&speed=0&target=1'])(
  'posts win and gameover from %s, in one request and a sandbox',
  async (query) => {
    hosts.other.requests.length = 0;
    const [frame] = await embed([`${query}&id=first`], 'sandbox="allow-scripts"');
    const moves = await winGame(await findGame(frame, 'main > *'));
    const game = new URLSearchParams(query).get('game');
    for (const type of ['win', 'gameover']) {
      await eventually(() => received(type)).toMatchObject([
        { source: 'parlor', id: 'first', detail: { game, moves, result: 'win' } },
      ]);
    }
    expect(hosts.other.requests).toHaveLength(1);
    expect([...host.errors, ...host.messages]).toEqual([]);
  },
);

it('posts its height, and again when that changes', async () => {
  await embed(['game=slide-puzzle']);
  const heights = async () => (await received('height')).map(({ height }) => height);
  await eventually(heights).toEqual([476]);
  await host.page.$eval('iframe', (frame) => {
    frame.width = '308';
  });
  await eventually(heights).toEqual([476, 416]);
});

it('fits a frame that is too short, and reaches its full height in one that follows', async () => {
  const [frame] = await embed(['game=slide-puzzle']);
  const heightOf = (part: string) =>
    frame.$eval(`>>> [part=${part}]`, (box) => (box as HTMLElement).offsetHeight);
  const resize = (height: number) =>
    host.page.$eval('iframe', (box, height) => box.setAttribute('height', `${height}`), height);
  await resize(400);
  await eventually(() => heightOf('frame')).toBe(392);
  expect((await received('height')).map(({ height }) => height)).toEqual([476]);
  await resize(476);
  await eventually(() => heightOf('stage')).toBe(360);
});

it.each(gamesOf(buildManifest()))(
  'gives $tag its documented attributes, and no others',
  async ({ tag, attributes }) => {
    // Under `series`, the pictures become children.
    const names = attributes.map(({ name }) => name).filter((name) => name !== 'series');
    const documented = Object.fromEntries(names.map((name) => [name, '5']));
    const others = { onclick: 'alert(1)', style: 'display:none', is: 'x', 'slide-puzzle.0': 'abc' };
    const query = new URLSearchParams({ ...documented, ...others });
    const [frame] = await embed([`game=${tag}&${query}`]);
    expect(await attributesIn(frame)).toEqual(documented);
  },
);

it('keeps query text as text', async () => {
  const markup = '"><img src=x onerror="document.title=1">';
  const text = encodeURIComponent(markup);
  const [frame, ...unknown] = await embed([
    `${ONE_MOVE}&win-text=${text}&alt=${text}&lang=${text}&win-href=javascript:alert(1)`,
    ...[text, 'script', 'constructor', ''].map((game) => `game=${game}`),
  ]);
  await winGame(await findGame(frame, 'slide-puzzle'));
  expect(await frame.$eval('>>> [part=prompt]', (prompt) => prompt.textContent)).toContain(markup);
  expect(await frame.$('>>> :is(img, a)')).toBeNull();
  for (const other of unknown) {
    expect(await other.$eval('main', (main) => main.innerHTML)).toMatch(
      /^<p[^<]*names no game[^<]*<\/p>$/,
    );
  }
});

it('opens a win link outside the frame', async () => {
  const prize = hosts.server.route('/prize', 'A prize');
  const [frame] = await embed([`${ONE_MOVE}&win-href=${prize}`]);
  await winGame(await findGame(frame, 'slide-puzzle'));
  await frame.click('>>> [part=link]');
  await host.page
    .browserContext()
    .waitForTarget((target) => target.type() === 'page' && target.url() === prize);
  expect(frame.url()).toContain('embed.html');
});

it('takes a language and a theme', async () => {
  const frames = await embed(['game=snake-game', 'game=snake-game&lang=zh-CN&theme=dark']);
  const looks = frames.map((frame) =>
    frame.$eval('>>> [part=frame]', (box) => [
      box.getAttribute('lang'),
      getComputedStyle(box).color,
    ]),
  );
  expect(await Promise.all(looks)).toEqual([
    ['en', 'rgb(0, 0, 0)'],
    ['zh-Hans', 'rgb(255, 255, 255)'],
  ]);
});

it.each(['persist&win-text', 'persist=yes&heading'])(
  'keeps the saved games of several frames apart under %s',
  async (query) => {
    const [first] = await embed(['a', 'b'].map((words) => `game=gomoku-board&${query}=${words}`));
    await clickCell(await findGame(first, 'gomoku-board'), { x: 3, y: 3 });
    await host.page.reload();
    const counts = (await framesOf(host.page)).map(
      async (frame) => (await readBoard(await findGame(frame, 'gomoku-board'))).stones.length,
    );
    expect(await Promise.all(counts)).toEqual([1, 0]);
  },
);

it('deals the board of a shared link', async () => {
  const frames = await embed(
    ['seed=abc', 'slide-puzzle.0=abc'].map((query) => `game=slide-puzzle&size=5&${query}`),
  );
  const [fixed, shared] = await Promise.all(
    frames.map(async (frame) => readBoard(await findGame(frame, 'slide-puzzle'))),
  );
  expect(shared.tiles).toEqual(fixed.tiles);
});

it('takes a bare opponent for the computer, as the <div> form does', async () => {
  const [frame] = await embed(['game=gomoku-board&size=9&opponent']);
  const { page } = await hosts.open('<div data-parlor="gomoku-board" data-opponent></div>');
  for (const game of [await findGame(frame, 'main > *'), await findGame(page, 'gomoku-board')]) {
    expect(await game.evaluate((gomoku) => gomoku.save())).toContain('.opponent_black.');
  }
});

async function sharedFrom(frame: Frame): Promise<string> {
  await frame.evaluate('navigator.share = async ({ url }) => { window.sent = url }');
  const game = await findGame(frame, 'slide-puzzle');
  await winGame(game);
  await pressButton(game, 'Share');
  return (await frame.waitForFunction('window.sent', { polling: 50 })).jsonValue();
}

const tilesIn = async (frame: Frame) =>
  (await readBoard(await findGame(frame, 'slide-puzzle'))).tiles;

it.each([
  ['of its own origin', () => hosts.server, ''],
  ['that sends its address', () => hosts.other, 'referrerpolicy="no-referrer-when-downgrade"'],
])('shares an article %s, where the same frame deals the same board', async (_, files, policy) => {
  const frames = ['a', 'b'].map(
    (id) =>
      `<iframe src="${files().origin}/embed.html?game=slide-puzzle&size=5&shuffle-moves=6&id=${id}" width="380" height="560" ${policy}></iframe>`,
  );
  const article = hosts.publish(frames.join(''), { path: '/post', head: '' });
  const [, second] = await framesOf((await hosts.visit(article)).page);
  const tiles = await tilesIn(second);
  const link = await sharedFrom(second);
  expect(link.split('?')[0]).toBe(article);

  const [other, same] = await framesOf((await hosts.visit(link)).page);
  expect(await tilesIn(same)).toEqual(tiles);
  expect(await other.evaluate('location.search')).toMatch(/&id=a$/);
});

it('shares the article that a parameter names', async () => {
  const [frame] = await embed([`${ONE_MOVE}&page=example.com/post`]);
  expect(await sharedFrom(frame)).toBe('https://example.com/post');
});
