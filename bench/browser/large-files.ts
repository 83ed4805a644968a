// The longest task while a page opens a game file of the largest size, in each way that it can.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import { MAX_FILE_SIZE } from '../../src/core/settings.js';
import {
  findPainted,
  type GameHandle,
  type HostServer,
  htmlPage,
  openPage,
} from '../../test/support/host.js';
import { LARGE_FILE_TASK_MILLISECONDS } from '../budgets.js';
import { fileOf, SHAPES } from '../gomoku/file-shapes.js';
import { interleave, median, printTable, verdict } from './report.js';
import { longestTask } from './trace.js';

interface Use {
  name: string;
  markup: string;
  open(game: GameHandle, url: string): Promise<unknown>;
}

const setSource: Use['open'] = (game, url) =>
  game.evaluate((element, src) => element.setAttribute('src', src), url);

/** Some shapes are refused, and that is timed too. */
const load: Use['open'] = (game, url) =>
  game.evaluate(async (element, src) => {
    await element.load(await (await fetch(src)).blob()).catch(() => {});
  }, url);

const paste: Use['open'] = (editor, url) =>
  editor.evaluate(async (element, src) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([await (await fetch(src)).blob()], 'game'));
    element.focus();
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, url);

const USES: Use[] = [
  { name: 'Diagram', markup: '<gomoku-board readonly></gomoku-board>', open: setSource },
  { name: 'Problems', markup: '<gomoku-board problem></gomoku-board>', open: setSource },
  { name: 'load()', markup: '<gomoku-board></gomoku-board>', open: load },
  { name: 'Editor', markup: '<gomoku-editor></gomoku-editor>', open: paste },
];

const SCRIPTS =
  '<script src="/gomoku-board.js" defer></script><script src="/gomoku-editor.js" defer></script>';

async function untilShown(game: GameHandle): Promise<void> {
  await game.frame.waitForFunction(
    (element) => !element.shadowRoot!.textContent!.includes('Loading'),
    { polling: 100, timeout: 120_000 },
    game,
  );
  await sleep(200);
}

export async function benchLargeFiles(browser: Browser, server: HostServer): Promise<void> {
  async function measure(use: Use, url: string): Promise<number> {
    const host = await openPage(browser, server.route('/', htmlPage(use.markup, SCRIPTS)));
    const game = await findPainted(host.page, 'body > *');
    const { cpu } = await longestTask(host.page, async () => {
      await use.open(game, url);
      await untilShown(game);
    });
    await host.close();
    if (host.errors.length) throw new Error(`${use.name}: ${host.errors[0]}`);
    return Math.round(cpu);
  }

  const rows = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    const url = server.route('/game.bin', { body: fileOf(shape, MAX_FILE_SIZE) });
    const samples = [...(await interleave(USES, (use) => measure(use, url))).values()];
    const medians = samples.map(median);
    const holds = Math.max(...medians) <= LARGE_FILE_TASK_MILLISECONDS;
    rows.push([name, ...medians, verdict(holds), Math.max(...samples.flat())]);
  }
  const heading = ['Longest task, thread CPU ms', ...USES.map(({ name }) => name), '', 'Worst run'];
  printTable([heading, ...rows]);
}
