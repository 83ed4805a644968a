import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { EXAMPLES } from '../../demo/gallery/catalog.js';
import { readGames } from '../../src/core/gomoku/formats/index.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { cellNamed } from '../../src/core/gomoku/points.js';
import { winAfter } from '../../src/core/gomoku/prover/index.js';
import { endOf, gameAt } from '../../src/core/gomoku/tree/index.js';
import { cellOf, range } from '../../src/core/grid.js';
import { finish } from '../../src/core/search.js';
import {
  clickCell,
  findGame,
  type GameHandle,
  pressButton,
  readBoard,
  winGame,
  winPuzzle,
} from '../support/host.js';
import { playProblem } from '../support/site-problems.js';
import { delayGames, shiftsOf, textOf, unpack, useSite } from '../support/site.js';

const site = useSite();

/** Slides or swaps by the mouse, as the solver would. */
async function winBySolution(game: GameHandle): Promise<void> {
  const solution = await game.evaluate((puzzle) => puzzle.solution());
  for (const tile of solution.flat()) {
    const board = await readBoard(game);
    await clickCell(game, cellOf(board, board.tiles.indexOf(tile)));
  }
}

/** The snake is slowed to a step a key, and on the 404 page given an end. */
async function winSlowly(game: GameHandle): Promise<void> {
  await game.evaluate((snake) =>
    Object.assign(snake, { speed: 0, edges: 'wall', target: snake.target ?? 1 }),
  );
  await winGame(game);
}

/** Runs in the page, and turns after each step, so that no load on the machine makes it late. */
function winAtFullSpeed(snake): Promise<unknown> {
  const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
  function steer(): void {
    const { body, food } = snake.board;
    if (!food.length) return;
    const costOf = (direction: string): number => {
      const [x, y] = [body[0].x + steps[direction][0], body[0].y + steps[direction][1]];
      const isTaken = body.some((cell) => cell.x === x && cell.y === y);
      return isTaken ? Infinity : Math.abs(food[0].x - x) + Math.abs(food[0].y - y);
    };
    snake.turn(Object.keys(steps).sort((one, other) => costOf(one) - costOf(other))[0]);
  }
  snake.seed = 'draw';
  snake.addEventListener('gamemove', steer);
  snake.start();
  return new Promise((done) => snake.addEventListener('gameover', () => done(true)));
}

const WAYS_TO_WIN: Record<string, (game: GameHandle) => Promise<unknown>> = {
  'branded-snake': winSlowly,
  'not-found': winSlowly,
  form: winSlowly,
  async problems(game) {
    const answers = ['e5 g5', 'f5 g6', 'f4 g4 c4', 'f5 f4 f3', 'e7 e6 g4 c8'];
    for (const answer of answers) {
      if (answer !== answers[0]) await pressButton(game, 'Next problem');
      await playProblem(game, answer.split(' '));
    }
  },
  async gomoku(game) {
    await playProblem(game, ['e4', 'h4', 'g5', 'd8']);
    // White has closed one of the two ends, and a click there does nothing.
    await clickCell(game, cellNamed(await readBoard(game), 'i3'));
  },
};

/** Unpacks an example's download into an empty folder. */
async function unpacked(id: string, folder = id): Promise<string> {
  const zip = await (await fetch(`${site.url}examples/${id}.zip`)).arrayBuffer();
  await unpack(new Uint8Array(zip), join(site.scratch, folder));
  return join(site.scratch, folder);
}

it('shows the source that each example runs, and offers its folder', async () => {
  const { page } = await site.open('examples.html');
  for (const { id } of EXAMPLES) {
    await page.click(`.shelf [href="#${id}"]`);
    await page.waitForSelector(`iframe[src="examples/${id}/index.html"]`);
    expect(await page.$(`a[download][href="examples/${id}.zip"]`)).not.toBeNull();
    const names = await page.$$eval('input[name=file]', (all) => all.map(({ value }) => value));
    expect(names).toEqual(expect.arrayContaining(['index.html', 'style.css']));
    for (const name of names) {
      await page.$eval(`input[name=file][value="${name}"]`, (tab) => tab.click());
      const served = await fetch(`${site.url}examples/${id}/${name}`);
      expect(await textOf(page, 'pre')).toBe(await served.text());
    }
  }
});

describe.each(EXAMPLES)('$title', ({ id }) => {
  it('is won from its download, opened from the disk', async () => {
    const folder = await unpacked(id);
    expect(await readFile(join(folder, 'THIRD-PARTY-LICENSES.txt'), 'utf8')).toContain('BSD');
    const host = await site.open(pathToFileURL(join(folder, 'index.html')).href);
    const game = await findGame(
      host.page,
      'slide-puzzle, snake-game, gomoku-board:not([readonly])',
    );
    await (WAYS_TO_WIN[id] ?? winBySolution)(game);
    await expect.poll(() => host.events('win')).toHaveLength(1);
    expect([...host.errors, ...host.messages]).toEqual([]);
  });
});

it.each([
  ['narrow', 360, 2600],
  ['wide', 700, 2600],
  ['low', 700, 520],
])('holds the place of every game in a %s window', async (_, width, height) => {
  const { page } = await site.open('about:blank', delayGames);
  await page.setViewport({ width, height });
  // Most examples end with their game, and only what follows one can shift.
  await page.evaluateOnNewDocument(() => {
    const addText = () => document.body.insertAdjacentHTML('beforeend', '<p>More</p>');
    document.addEventListener('readystatechange', addText, { once: true });
  });
  for (const { id } of EXAMPLES) {
    await page.goto(`${site.url}examples/${id}/`);
    expect.soft(await shiftsOf(page), id).toEqual([]);
  }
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

describe('the gomoku examples', () => {
  async function positionOf(id: string, selector: string): Promise<string> {
    const { page } = await site.open(`examples/${id}/`);
    return page.$eval(selector, (board) => board.getAttribute('position')!);
  }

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

  it('have a four-three that wins by force, and a wrong four that does not', async () => {
    const text = await positionOf('gomoku', '#four-three');
    const [tree] = readGames(text, new Gomoku()).games;
    expect(gameAt(tree, endOf(tree.root)).winner).toBe('black');
    expect(isForced(gameAt(tree, tree.root), ['f5', 'f4'])).toBe(true);
    expect(isForced(gameAt(tree, tree.root), ['g5', 'f4'])).toBe(false);
  });

  it('have a game that its solution wins by force', async () => {
    const { page } = await site.open('examples/gomoku/');
    const opening = await page.$eval('#problem', (board) => board.getAttribute('position'));
    const solution = await page.$$eval('details b', (all) => all.map((b) => b.textContent!));
    const game = new Gomoku({ size: 11, rules: 'freestyle', opening });
    expect(isForced(game, solution)).toBe(true);
    expect(isForced(game, solution.slice(1))).toBe(false);
  });

  it('have five problems whose first moves win by force', async () => {
    const { games } = readGames(await positionOf('problems', 'gomoku-board'), new Gomoku());
    expect(games).toHaveLength(5);
    for (const tree of games) {
      const { point } = tree.root.children[0].move!;
      expect(finish(winAfter(gameAt(tree, tree.root), point!))).not.toBeNull();
    }
  });
});

it('the form server keeps a winner, and refuses a game of other settings', async () => {
  const folder = await unpacked('form', 'draw');
  const server = spawn(process.execPath, ['server.js'], {
    cwd: folder,
    env: { ...process.env, PORT: '0' },
  });
  onTestFinished(() => void server.kill());
  const url = `${await once(server.stdout, 'data')}`.trim();
  const { page } = await site.open(url);
  async function enter(): Promise<string> {
    await page.type('[name=email]', 'winner@example.com');
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    return textOf(page, 'body');
  }
  await winSlowly(await findGame(page, 'snake-game'));
  expect(await enter()).toContain('speed is "0"');

  await page.goto(url);
  await (await findGame(page, 'snake-game')).evaluate(winAtFullSpeed);
  expect(await enter()).toContain('You are in the draw');
  const winner = JSON.parse(await readFile(join(folder, 'winners.jsonl'), 'utf8'));
  expect(winner.email).toBe('winner@example.com');
});

describe('the coupon server', () => {
  let server: ChildProcess;
  let url: string;
  let folder: string;
  async function start(port = '0'): Promise<void> {
    server = spawn(process.execPath, ['server.js'], {
      cwd: folder,
      env: { ...process.env, PORT: port },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    url = `${await once(server.stdout!, 'data')}`.trim();
  }
  beforeAll(async () => {
    folder = await unpacked('coupon', 'shop');
    await start();
  });
  afterAll(() => void server.kill());

  const ask = async (path: string, body?: string) =>
    (await fetch(url + path, { method: 'POST', body })).json();

  it('keeps a win through failed requests, a reload and a restart, and has one code for it', async () => {
    const failing = new Set(['seed', 'claim']);
    const host = await site.open(url, async (page) => {
      await page.setRequestInterception(true);
      page.on('request', (request) =>
        failing.has(request.url().slice(url.length)) ? request.abort() : request.continue(),
      );
    });
    const { page } = host;
    const prize = () => expect.poll(() => textOf(page, '#prize'), { timeout: 9000 });
    await prize().toContain('Trying again');
    failing.delete('seed');
    await page.waitForSelector('slide-puzzle:not([inert])');
    await winBySolution(await findGame(page, 'slide-puzzle'));
    const [{ detail }] = await host.events('win');
    await prize().toContain('Trying again');

    server.kill();
    await once(server, 'exit');
    await start(new URL(url).port);
    failing.clear();
    await page.reload();
    await prize().toMatch(/REFILL-\w{8}$/);
    await prize().toContain((await ask('claim', `${detail.record}`)).coupon);
  });

  it('names no path of its own when a file is missing', async () => {
    await rm(join(folder, 'coffee.svg'));
    expect(await (await fetch(`${url}coffee.svg`)).json()).toEqual({
      error: 'The server has a fault.',
    });
  });

  it('refuses a game that it did not deal, or that was not won', async () => {
    const { page } = await site.open('about:blank');
    const { seed } = await ask('seed');
    const claims = {
      'not dealt here': 'game=slide-puzzle&seed=mine',
      'not won': `game=slide-puzzle&seed=${seed}`,
      'shuffle-moves is "1"': `game=slide-puzzle&shuffle-moves=1&seed=${seed}`,
      'game is "gomoku-board"': `game=gomoku-board&seed=${seed}`,
    };
    for (const [reason, query] of Object.entries(claims)) {
      await page.goto(`${site.url}embed.html?${query}`);
      const game = await findGame(page, 'main > *');
      if (reason !== 'not won') await winGame(game);
      const record = await game.evaluate((element) => element.save());
      expect(await ask('claim', record)).toEqual({ error: expect.stringContaining(reason) });
    }
  });

  it('refuses what is no record', async () => {
    expect((await ask('claim', 'hello')).error).toMatch(/record/i);
    expect((await ask('claim', 'x'.repeat(2e5))).error).toContain('too long');
  });
});
