// Save and Open, through real downloads and dialogs.
import { existsSync } from 'node:fs';
import { mkdtemp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  chooseFile,
  clickCell,
  dropFile,
  findPainted,
  type GameHandle,
  partText,
  pickFromMenu,
  pressButton,
  readBoard,
} from '../support/host.js';
import { eventually, expectQuiet, STRICT_POLICY, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const SGF = '(;GM[4]SZ[15];B[hh];W[ii])';

async function openBoard(attributes = '', policy?: string) {
  const markup = `<gomoku-board rules="freestyle" ${attributes}></gomoku-board>`;
  const host = await hosts.open(markup, { policy });
  return { host, game: await findPainted(host.page, 'gomoku-board') };
}

/** From left to right, as a WZQ file holds no order of play. */
const stonesOf = async (game: GameHandle) =>
  (await readBoard(game)).stones.toSorted((one, other) => one.x - other.x);

async function download(game: GameHandle, format: string): Promise<string> {
  const downloadPath = await mkdtemp(join(hosts.folder, 'downloads-'));
  const session = await hosts.browser.target().createCDPSession();
  const browserContextId = game.frame.page().browserContext().id;
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    browserContextId,
    downloadPath,
  });
  await pickFromMenu(game, `Save as .${format}`);
  const path = join(downloadPath, `gomoku.${format}`);
  await eventually(async () => existsSync(path) && (await readFile(path)).length).toBeTruthy();
  return path;
}

it.each(['wzq', 'sgf', 'psq', 'pos'])(
  'saves a .%s that opens with the right side to move, under a strict policy',
  async (format) => {
    const saver = await openBoard('', STRICT_POLICY);
    for (const x of [3, 4, 5]) await clickCell(saver.game, { x, y: 2 * x });
    const played = await stonesOf(saver.game);
    const path = await download(saver.game, format);
    const text = await saver.game.evaluate((board, name) => board.save(name), format);
    expect(await readFile(path, 'utf8')).toBe(text);

    const { host, game } = await openBoard('', STRICT_POLICY);
    await chooseFile(game, path);
    await eventually(() => stonesOf(game)).toEqual(played);
    await clickCell(game, { x: 0, y: 0 });
    expect(await stonesOf(game)).toEqual([{ x: 0, y: 0, color: 'white' }, ...played]);
    await expectQuiet(saver.host);
    await expectQuiet(host);
  },
);

it('opens a dropped file', async () => {
  const { game } = await openBoard();
  await dropFile(game, await hosts.file('game.sgf', SGF));
  await eventually(() => stonesOf(game)).toHaveLength(2);
});

it('opens a file of 5 MB', async () => {
  const { game } = await openBoard();
  await chooseFile(game, await hosts.file('large.sgf', SGF.padEnd(5e6)));
  await eventually(() => stonesOf(game)).toHaveLength(2);
});

describe('says why, and keeps the game,', () => {
  const tooLarge = SGF.padEnd(5 * 2 ** 20 + 1);

  it.each([
    ['over 5 MB', tooLarge, /5 MB/],
    ['that plays a point twice', '(;GM[4]SZ[15];B[hh];W[hh])', /move 2/i],
  ])('for a file %s', async (_, content, cause) => {
    const { host, game } = await openBoard();
    await clickCell(game, { x: 1, y: 1 });
    await chooseFile(game, await hosts.file('bad.sgf', content));
    await eventually(() => partText(game, 'notice')).toMatch(cause);
    expect(await stonesOf(game)).toMatchObject([{ x: 1, y: 1 }]);
    expect(await host.events('error')).toHaveLength(1);
  });

  it.each([
    ['over 5 MB', () => hosts.server.route('/large.sgf', tooLarge), /5 MB/],
    ['that is missing', () => '/missing.sgf', /404/],
    ['on an origin without CORS', () => hosts.other.route('/game.sgf', SGF), /CORS/],
  ])('for a src %s', async (_, url, cause) => {
    const { game } = await openBoard(`src="${url()}"`);
    await eventually(() => partText(game, 'notice')).toMatch(cause);
    await clickCell(game, { x: 1, y: 1 });
    expect(await stonesOf(game)).toEqual([]);
  });
});

describe('src', () => {
  const LESSON = '(;SZ[15];B[hh]C[First.](;W[ii]C[Second.])(;W[gg]))';

  async function reload(host) {
    await host.page.reload();
    return findPainted(host.page, 'gomoku-board');
  }

  it('is tried again at the press of a button', async () => {
    const { game } = await openBoard('src="/late.sgf"');
    await eventually(() => partText(game, 'notice')).toMatch(/404/);
    hosts.server.route('/late.sgf', SGF);
    await pressButton(game, 'Try again');
    await eventually(() => stonesOf(game)).toHaveLength(2);
  });

  it('says that it is loading, and takes no move, while the file hangs', async () => {
    const prepare = async (page) => {
      await page.setRequestInterception(true);
      page.on('request', (request) => request.url().endsWith('.sgf') || request.continue());
    };
    const host = await hosts.open('<gomoku-board src="/hangs.sgf"></gomoku-board>', { prepare });
    const game = await findPainted(host.page, 'gomoku-board');
    await clickCell(game, { x: 1, y: 1 });
    expect([await partText(game, 'prompt'), await stonesOf(game)]).toEqual(['Loading…', []]);
  });

  it('keeps a stored game with its comments, until the file is replaced', async () => {
    const { host, game } = await openBoard(`persist src="${hosts.server.route('/a.sgf', LESSON)}"`);
    await eventually(() => partText(game, 'comment')).toBe('Second.');
    await clickCell(game, { x: 1, y: 1 });
    const resumed = await reload(host);
    await eventually(() => stonesOf(resumed)).toHaveLength(3);
    await pressButton(resumed, 'h8');
    expect(await partText(resumed, 'comment')).toBe('First.');
    expect(await resumed.evaluate((board) => board.save('sgf'))).toContain('B[bb])(;W[gg])');
    hosts.server.route('/a.sgf', '(;SZ[15];B[cc])');
    const replaced = await reload(host);
    await eventually(() => stonesOf(replaced)).toEqual([{ x: 2, y: 2, color: 'black' }]);
  });

  it('is the same lesson under readonly persist, after a switch and a reload', async () => {
    const url = hosts.server.route('/b.sgf', LESSON);
    const { host, game } = await openBoard(`readonly persist src="${url}"`);
    await eventually(() => partText(game, 'comment')).toBe('Second.');
    await pickFromMenu(game, 'Numbers');
    const again = await reload(host);
    await eventually(() => partText(again, 'comment')).toBe('Second.');
    expect(await partText(again, 'moves')).toContain('g9');
  });

  it('may be RenLib', async () => {
    const header = [0xff, ...Buffer.from('RenLib'), 0xff, 3, 0, ...Array(10).fill(0xff)];
    const body = Uint8Array.of(...header, 0x78, 0, 0x89, 0x40);
    const { game } = await openBoard(`readonly src="${hosts.server.route('/c.lib', { body })}"`);
    await eventually(() => stonesOf(game)).toMatchObject([{ x: 7 }, { x: 8 }]);
  });

  it('shows a part of a 5 MB comment, and keeps all of it', async () => {
    const url = hosts.server.route('/d.sgf', `(;SZ[15];B[hh]C[${'word '.repeat(1e6)}.])`);
    const { game } = await openBoard(`readonly src="${url}"`);
    await eventually(() => partText(game, 'comment')).toMatch(/Read on$/);
    expect((await partText(game, 'comment')).length).toBeLessThan(10_000);
    expect(await game.evaluate(({ board }) => board.comment.length)).toBe(5e6 + 1);
  });
});

it('saves the part on show as a PNG', async () => {
  const { game } = await openBoard('readonly position="h8" view="a1:i4"', STRICT_POLICY);
  const picture = await readFile(await download(game, 'png'));
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1280, 640]);
});

describe('play by link', () => {
  const markup = '<gomoku-board size="9" rules="freestyle" persist win-text="MISO"></gomoku-board>';

  async function sentLink(game: GameHandle, send: () => Promise<void>): Promise<string> {
    await game.evaluate(() => {
      navigator.share = async ({ url }) => void Object.assign(window, { sent: url });
    });
    await send();
    return game.evaluate(() => window.sent);
  }

  it('goes to a friend and back, beside the stored game and without a prize', async () => {
    const host = await hosts.open(markup);
    const visit = async (url: string) => {
      await host.page.goto(url);
      return findPainted(host.page, 'gomoku-board');
    };
    const own = await findPainted(host.page, 'gomoku-board');
    await own.evaluate((board) => 'a1 a2 b1 b2 c1 c2 d1'.split(' ').map((at) => board.place(at)));
    const link = await sentLink(own, () => pickFromMenu(own, 'Play by link'));

    const friends = await visit(link);
    expect(await partText(friends, 'prompt')).toContain('Black d1.');
    expect(await friends.evaluate((board) => board.undo())).toBe(false);
    await clickCell(friends, { x: 8, y: 0 });
    const reply = await sentLink(friends, () => pressButton(friends, 'Send your move'));
    await eventually(() => partText(friends, 'prompt')).toContain('Waiting for the reply');
    expect((await partText(friends, 'frame')).match(/My own game/g)).toHaveLength(1);
    expect(await friends.evaluate((board) => board.place('e1'))).toBe(false);

    const game = await visit(reply);
    await clickCell(game, { x: 4, y: 8 });
    expect(await partText(game, 'prompt')).toMatch(/Black wins/);
    expect(await partText(game, 'frame')).not.toContain('MISO');
    expect(await host.events('win')).toEqual([]);
    expect(await game.evaluate((board) => board.stats.won)).toBe(0);

    const finished = await visit(await sentLink(game, () => pressButton(game, 'Share')));
    expect(await partText(finished, 'prompt')).toMatch(/Black wins/);
    expect(await stonesOf(finished)).toHaveLength(9);

    const damaged = await visit(reply.slice(0, -3));
    expect(await partText(damaged, 'notice')).toMatch(/link.*damaged/);
    expect(await stonesOf(damaged)).toHaveLength(7);
  });
});
