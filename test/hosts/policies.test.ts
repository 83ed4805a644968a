// Pages that forbid things.
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import {
  bringIntoView,
  clickCell,
  distPath,
  easyGame,
  findGame,
  findPainted,
  htmlPage,
  hueAt,
  makePicture,
  readBoard,
  TAGS,
  visibleText,
} from '../support/host.js';
import {
  eventually,
  expectQuiet,
  expectWins,
  SCRIPT,
  STRICT_POLICY,
  useHosts,
} from '../support/host/suite.js';

const hosts = useHosts();
const games = (attributes = '') => TAGS.map((tag) => easyGame(tag, attributes)).join('');

describe("default-src 'self'", () => {
  it('lets all three be won, and blocks nothing', async () => {
    const host = await hosts.open(games('persist win-text="Yes"'), { policy: STRICT_POLICY });
    await expectWins(host, TAGS);
    await expectQuiet(host);
  });

  it.each(TAGS)('leaves <%s> looking the same to the pixel', async (tag) => {
    const [free, strict] = [undefined, STRICT_POLICY].map((policy) => async () => {
      const { page } = await hosts.open(easyGame(tag, 'seed="host" colors="board:tan"'), {
        policy,
      });
      return (await findPainted(page, tag)).screenshot({ encoding: 'base64' });
    });
    expect((await strict()) === (await free())).toBe(true);
  });

  it('lets the computer think', async () => {
    const markup = easyGame('gomoku-board', 'opponent="black"');
    const host = await hosts.open(markup, { policy: STRICT_POLICY });
    const game = await findGame(host.page, 'gomoku-board');
    await clickCell(game, { x: 4, y: 4 });
    await eventually(async () => (await readBoard(game)).stones).toHaveLength(2);
    await expectQuiet(host);
  });
});

describe('Trusted Types', () => {
  const policy = `${STRICT_POLICY}; require-trusted-types-for 'script'; trusted-types lit-html`;
  const script = (name: string) => `<script src="/${name}.js" defer></script>`;

  it.each([
    ['parlor.js', SCRIPT],
    ['parlor.js twice', SCRIPT + SCRIPT],
    ['parlor.js and then a one-game bundle', SCRIPT + script('snake-game')],
  ])('allows %s', async (_, head) => {
    const host = await hosts.open(games(), { head, policy });
    await expectWins(host, TAGS);
    await expectQuiet(host);
  });

  it("allows different one-game bundles with 'allow-duplicates'", async () => {
    const head = TAGS.map(script).join('');
    const host = await hosts.open(games(), { head, policy: `${policy} 'allow-duplicates'` });
    await expectWins(host, TAGS);
    await expectQuiet(host);
  });
});

it('plays in a sandboxed frame, where storage throws', async () => {
  const inner = hosts.publish(games('persist width="200"'), { path: '/inner' });
  const iframe = `<iframe sandbox="allow-scripts" src="${inner}" width="700" height="960"></iframe>`;
  const host = await hosts.open(iframe, { head: '' });
  const frame = await (await host.page.$('iframe'))!.contentFrame();
  await findPainted(frame, 'slide-puzzle');
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow('sandboxed');
  await expectWins(host, TAGS, frame);
});

it('plays from file:, with a picture beside the page', async () => {
  await copyFile(distPath('parlor.js'), join(hosts.folder, 'parlor.js'));
  await hosts.file('bands.png', await makePicture(hosts.browser, { width: 90, height: 90 }));
  const page = htmlPage(games('image="bands.png" persist'), SCRIPT.replace('/parlor', 'parlor'));
  const host = await hosts.visit(pathToFileURL(await hosts.file('post.html', page)).href);
  const puzzle = await findGame(host.page, 'slide-puzzle');
  await eventually(() => hueAt(puzzle, { x: 1, y: 0 })).toBe('green');
  await expectWins(host, TAGS);
  await expectQuiet(host);
});

it('plays with the script and the picture on a second origin without CORS', async () => {
  const body = await makePicture(hosts.browser, { width: 90, height: 90 });
  const image = hosts.other.route('/bands.png', { body });
  const head = SCRIPT.replace('/parlor', `${hosts.other.origin}/parlor`);
  const host = await hosts.open(games(`image="${image}"`), { head });
  for (const tag of TAGS) {
    const game = await findGame(host.page, tag);
    await bringIntoView(game);
    const { columns } = await readBoard(game);
    // Between the lines of a gomoku board, and above the snake.
    const middle = { x: Math.floor(columns / 2) + 0.3, y: 0.3 };
    await eventually(() => hueAt(game, middle)).toBe('green');
  }
  await expectWins(host, TAGS);
  await expectQuiet(host);
});

it('speaks Chinese in a GBK page', async () => {
  const [before, after] = htmlPage(games('lang="zh-CN" win-text="@"')).split(/@(.*)/s);
  const congratulations = Buffer.from('b9a7cfb2', 'hex');
  const body = Buffer.concat([Buffer.from(before), congratulations, Buffer.from(after)]);
  const headers = { 'content-type': 'text/html; charset=gbk' };
  const host = await hosts.visit(hosts.server.route('/gbk', { body, headers }));
  expect(await host.page.evaluate(() => document.characterSet)).toBe('GBK');
  const puzzle = await findGame(host.page, 'slide-puzzle');
  expect(await visibleText(puzzle)).toContain('步数');
  await expectWins(host, TAGS);
  expect(await visibleText(puzzle)).toContain('恭喜');
});
