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
    expect(await stonesOf(game)).toHaveLength(1);
  });
});
