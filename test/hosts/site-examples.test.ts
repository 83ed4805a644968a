import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../demo/gallery/catalog.js';
import { readGames } from '../../src/core/gomoku/formats/index.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { cellNamed } from '../../src/core/gomoku/points.js';
import { endOf, gameAt } from '../../src/core/gomoku/tree/index.js';
import { cellOf, range } from '../../src/core/grid.js';
import { clickCell, findGame, readBoard, winGame, winPuzzle } from '../support/host.js';
import { delayGames, shiftsOf, textOf, useSite } from '../support/site.js';

const site = useSite();

describe.each(EXAMPLES)('$title', ({ id }) => {
  it('shows the source that it runs', async () => {
    const { page } = await site.open(`examples.html#${id}`);
    expect(page.frames()[1].url()).toBe(`${site.url}examples/${id}/index.html`);
    const names = await page.$$eval('input[name=file]', (all) => all.map(({ value }) => value));
    expect(names).toEqual(expect.arrayContaining(['index.html', 'style.css']));
    for (const name of names) {
      await page.click(`[name=file][value="${name}"]`);
      const served = await fetch(`${site.url}examples/${id}/${name}`);
      expect(await textOf(page, 'pre')).toBe(await served.text());
    }
  });

  it.each([360, 1280])('holds the place of its games at %i px', async (width) => {
    const { page } = await site.open(`examples/${id}/`, async (page) => {
      await page.setViewport({ width, height: 2600 });
      await delayGames(page);
    });
    await page.waitForNetworkIdle({ idleTime: 200 });
    expect(await shiftsOf(page)).toEqual([]);
  });
});

it('gives the coupon for a win, inside the examples page', async () => {
  const frame = (await site.open('examples.html#coupon')).page.frames()[1];
  const game = await findGame(frame, 'slide-puzzle');
  expect(await textOf(frame, '>>> [part=prompt]')).not.toContain('REFILL');
  await winPuzzle(game);
  expect(await textOf(frame, '>>> [part=prompt]')).toContain('REFILL');
});

it('deals two visitors the same daily puzzle, and keeps it through a reload', async () => {
  const [one, other] = [await site.open('examples/daily/'), await site.open('examples/daily/')];
  const boardOf = async ({ page } = other) => readBoard(await findGame(page, 'slide-puzzle'));
  const { tiles } = await boardOf(one);
  expect((await boardOf()).tiles).toEqual(tiles);
  const gap = tiles.indexOf(0);
  await clickCell(await findGame(other.page, 'slide-puzzle'), { x: (gap % 4) ^ 1, y: gap >> 2 });
  await other.page.reload();
  expect(await boardOf()).toMatchObject({ moves: 1 });
});

it('starts the 404 snake with the first key', async () => {
  const host = await site.open('examples/not-found/');
  await findGame(host.page, 'snake-game');
  await host.page.keyboard.press('ArrowDown');
  expect(await host.events('gamestart')).toHaveLength(1);
});

it('paints the themed set in its colours', async () => {
  const { page } = await site.open('examples/themed/');
  const colour = await page.$eval(
    'slide-puzzle >>> [part=stage]',
    (stage) => getComputedStyle(stage).backgroundColor,
  );
  expect(colour).toBe('rgb(67, 40, 143)');
});

describe('the gomoku lesson', () => {
  /** Whether the side to move can make five at once. */
  const canWin = (game: Gomoku): boolean =>
    range(game.columns * game.rows).some((move) => {
      if (!game.play(move)) return false;
      const { winner } = game;
      game.undo();
      return !!winner;
    });

  /** Whether Black wins against every defence, with these moves in turn and then a five. */
  function isForced(game: Gomoku, [name, ...rest]: string[]): boolean {
    if (canWin(game)) return true;
    if (!name || !game.place(cellNamed(game, name))) return false;
    const holds = range(game.columns * game.rows).every((reply) => {
      if (!game.place(cellOf(game, reply))) return true;
      const wins = !game.winner && isForced(game, rest);
      game.undo();
      return wins;
    });
    game.undo();
    return holds;
  }

  it('has a four-three that wins by force, and a wrong four that does not', async () => {
    const text = await readFile('demo/examples/gomoku/four-three.sgf', 'utf8');
    const [tree] = readGames(text, new Gomoku()).games;
    expect(gameAt(tree, endOf(tree.root)).winner).toBe('black');
    expect(isForced(gameAt(tree, tree.root), ['f5', 'f4'])).toBe(true);
    expect(isForced(gameAt(tree, tree.root), ['g5', 'f4'])).toBe(false);
  });

  it('has a problem that its solution wins by force, and against the computer', async () => {
    const host = await site.open('examples/gomoku/');
    const { page } = host;
    const opening = await page.$eval('#problem', (board) => board.getAttribute('position'));
    const solution = await page.$$eval('details b', (all) => all.map((b) => b.textContent!));
    const game = new Gomoku({ size: 11, rules: 'freestyle', opening });
    expect(isForced(game, solution)).toBe(true);
    expect(isForced(game, solution.slice(1))).toBe(false);

    const board = await findGame(page, '#problem');
    for (const name of solution) {
      await clickCell(board, cellNamed(game, name));
      await page.waitForFunction(({ board }) => board.stones.at(-1)!.color === 'white', {}, board);
    }
    // White has closed one end, and a click on a stone does nothing.
    for (const name of ['d8', 'i3']) await clickCell(board, cellNamed(game, name));
    expect(await host.events('win')).toMatchObject([{ id: 'problem' }]);
  });
});

describe('the coupon server', () => {
  let server: ChildProcess;
  let url: string;
  beforeAll(async () => {
    server = spawn(process.execPath, ['demo/examples/coupon/server.js'], {
      env: { ...process.env, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    url = `${await once(server.stdout!, 'data')}`.trim();
  });
  afterAll(() => void server.kill());

  const ask = async (path: string, body?: string) =>
    (await fetch(url + path, { method: 'POST', body })).json();

  /** The record of a game with a seed from the server. */
  async function recordOf(query: string, { isWon = true, seed = '' } = {}): Promise<string> {
    seed ||= (await ask('seed')).seed;
    const { page } = await site.open(`embed.html?${query}&seed=${seed}`);
    const game = await findGame(page, 'main > *');
    if (isWon) await winGame(game);
    return game.evaluate((element) => (element as unknown as { save(): string }).save());
  }

  it('pays for a win in its page, and only once', async () => {
    const host = await site.open(url);
    await host.page.waitForFunction('document.querySelector("slide-puzzle").seed');
    await winPuzzle(await findGame(host.page, 'slide-puzzle'));
    await expect
      .poll(() => textOf(host.page, '[slot=win]'), { timeout: 9000 })
      .toMatch(/REFILL-\w{8}$/);
    const [{ detail }] = await host.events('win');
    expect((await ask('claim', `${detail.record}`)).error).toContain('used up');
  });

  it.each([
    ['a seed that it did not deal', 'game=slide-puzzle', { seed: 'mine' }, 'not dealt here'],
    ['an unfinished game', 'game=slide-puzzle', { isWon: false }, 'not won'],
    ['a smaller board', 'game=slide-puzzle&size=2', {}, 'another board'],
    ['an easy shuffle', 'game=slide-puzzle&shuffle-moves=1', {}, 'another board'],
    ['another game', 'game=gomoku-board', {}, 'another game'],
  ])('refuses %s', async (_, query, how, reason) => {
    expect(await ask('claim', await recordOf(query, how))).toEqual({
      error: expect.stringContaining(reason),
    });
  });

  it('refuses what is no record', async () => {
    expect((await ask('claim', 'hello')).error).toMatch(/record/i);
    expect((await ask('claim', 'x'.repeat(1e5))).error).toContain('too long');
  });
});
