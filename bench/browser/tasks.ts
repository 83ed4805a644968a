// The longest task while a page starts, searches, or opens a huge photo.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import {
  chooseFile,
  findPainted,
  type GameHandle,
  type HostServer,
  htmlPage,
  hueAt,
  makePicture,
  openPage,
  startServer,
} from '../../test/support/host.js';
import { HEAVY_TASK_MILLISECONDS, LONGEST_TASK_MILLISECONDS } from '../budgets.js';
import { THIRTY_GAMES } from './counts.js';
import { interleave, median, printTable, verdict } from './report.js';
import { longestTask } from './trace.js';

interface Job {
  name: string;
  /** Untimed. It returns the timed part. */
  prepare(page: Page): Promise<() => Promise<unknown>>;
}

/** A pixel proves that the photo has come: the built-in picture has no pure green there. */
async function untilPhotoShows(game: GameHandle): Promise<void> {
  for (let tries = 0; (await hueAt(game, { x: 1, y: 0 })) !== 'green'; tries++) {
    if (tries > 100) throw new Error('The photo did not show.');
    await sleep(300);
  }
}

function jobs(server: HostServer, photo: { path: string; own: string; foreign: string }): Job[] {
  const start = (name: string, body: string): Job => ({
    name,
    async prepare(page) {
      await page.goto(server.route('/before', htmlPage('An earlier page', '')));
      return async () => {
        await page.goto(server.route('/', htmlPage(body)));
        await findPainted(page, 'slide-puzzle');
        await sleep(1500);
      };
    },
  });
  const play = (
    name: string,
    markup: string,
    work: (game: GameHandle) => Promise<unknown>,
  ): Job => ({
    name,
    async prepare(page) {
      await page.goto(server.route('/', htmlPage(markup)));
      const game = await findPainted(page, 'body > *');
      return () => work(game);
    },
  });
  const hint = async (game: GameHandle) => {
    if (!(await game.evaluate((element) => element.hint()))) throw new Error('No hint came.');
  };
  const link = (url: string) => async (game: GameHandle) => {
    await game.evaluate((element, image) => element.setAttribute('image', image), url);
    await untilPhotoShows(game);
  };
  const puzzle = '<slide-puzzle tiles="1 2 3 4 5 6 7 0 8"></slide-puzzle>';
  const small = THIRTY_GAMES.replace(/<([a-z-]+)>/g, '<$1 width="200">');
  return [
    start('30 games in a column', THIRTY_GAMES),
    start(
      '30 small games, most in view',
      `<div style="display:flex;flex-wrap:wrap">${small}</div>`,
    ),
    ...[4, 5, 20].map((size) =>
      play(
        `Solver, ${size}x${size}`,
        `<slide-puzzle size="${size}" seed="bench"></slide-puzzle>`,
        hint,
      ),
    ),
    play(
      'Gomoku, level 5',
      '<gomoku-board level="5" position="h8 i9 j7 g9 h6 k10"></gomoku-board>',
      hint,
    ),
    play('48 megapixels, opened', puzzle, async (game) => {
      await chooseFile(game, photo.path);
      await untilPhotoShows(game);
    }),
    play('48 megapixels, image', puzzle, link(photo.own)),
    play('48 megapixels, image without CORS', puzzle, link(photo.foreign)),
  ];
}

export async function benchTasks(browser: Browser, server: HostServer): Promise<void> {
  const body = await makePicture(browser, {
    width: 8000,
    height: 6000,
    type: 'jpeg',
    isGrainy: true,
  });
  const folder = await mkdtemp(join(tmpdir(), 'parlor-'));
  const other = await startServer();
  try {
    const path = join(folder, 'photo.jpg');
    await writeFile(path, body);
    const [own, foreign] = [server, other].map((host) => host.route('/photo.jpg', { body }));
    const samples = await interleave(jobs(server, { path, own, foreign }), async (job) => {
      const host = await openPage(browser);
      const longest = await longestTask(host.page, await job.prepare(host.page));
      await host.close();
      return longest;
    });
    printTable([
      ['Longest task', 'ms', 'thread CPU ms'],
      ...[...samples].map(([{ name }, runs]) => {
        const [wall, cpu] = [
          median(runs.map((run) => run.wall)),
          median(runs.map((run) => run.cpu)),
        ];
        const isPhoto = name.includes('megapixels');
        const ceiling = isPhoto ? HEAVY_TASK_MILLISECONDS : LONGEST_TASK_MILLISECONDS;
        // The browser decodes a cross-origin picture on the main thread, so no ceiling applies.
        const judged = name.includes('CORS') ? '' : verdict(wall <= ceiling);
        return [name, wall.toFixed(0), cpu.toFixed(0), judged];
      }),
    ]);
  } finally {
    await other.close();
    await rm(folder, { recursive: true });
  }
}
