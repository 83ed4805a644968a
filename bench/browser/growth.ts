// How the cost of a page of `persist` games grows with their number.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { findGame, type HostServer, htmlPage, openPage } from '../../test/support/host.js';
import { GROWTH_RATIO } from '../budgets.js';
import { interleave, median, printTable, verdict } from './report.js';
import { totalTaskTime } from './trace.js';

const COUNTS = [20, 200];
const HEAD = '<script src="/slide-puzzle.js" defer></script>';
const LAST = 'slide-puzzle:last-of-type';
/** For the work that follows a render, such as the first paint. */
const SETTLE_MILLISECONDS = 500;

const pageOf = (count: number): string =>
  Array.from(
    { length: count },
    (_, index) => `<slide-puzzle persist seed="s${index}"></slide-puzzle>`,
  ).join('');

async function start(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await findGame(page, LAST);
  await sleep(SETTLE_MILLISECONDS);
}

/** Makes a move in each game that the selector names. */
const move = (page: Page, selector: string): Promise<void> =>
  page.$$eval(selector, (games) => {
    for (const game of games as unknown as { slide(tile: number): boolean }[]) {
      for (let tile = 1; !game.slide(tile);) tile++;
    }
  });

const recordOfLast = async (page: Page): Promise<string> =>
  (await findGame(page, LAST)).evaluate((game) => game.board.tiles.join());

/** Milliseconds of the main thread's CPU time, by what the page does. */
async function measure(browser: Browser, server: HostServer, count: number) {
  const url = server.route('/', htmlPage(pageOf(count), HEAD));
  const host = await openPage(browser, server.route('/before', htmlPage('An earlier page', '')));
  const { page } = host;
  const firstVisit = await totalTaskTime(page, () => start(page, url));
  await move(page, 'slide-puzzle');
  await page.goto(`${server.origin}/before`);
  const laterVisit = await totalTaskTime(page, () => start(page, url));

  const other = await page.browserContext().newPage();
  await start(other, url);
  await page.bringToFront();
  await sleep(SETTLE_MILLISECONDS);
  const heard = await totalTaskTime(page, async () => {
    await move(other, LAST);
    await sleep(SETTLE_MILLISECONDS);
  });
  const hasHeard = (await recordOfLast(page)) === (await recordOfLast(other));
  await host.close();
  if (!hasHeard || host.errors.length) throw new Error(`The move was not heard. ${host.errors}`);
  return {
    'Start-up, nothing stored': firstVisit.cpu,
    'Start-up, every game stored': laterVisit.cpu,
    'A move heard in another tab': heard.cpu,
  };
}

export async function benchGrowth(browser: Browser, server: HostServer): Promise<void> {
  const samples = await interleave(COUNTS, (count) => measure(browser, server, count));
  const runs = [...samples.values()];
  const names = Object.keys(runs[0][0]) as (keyof (typeof runs)[0][0])[];
  printTable([
    ['Thread CPU ms', ...COUNTS.map((count) => `${count} games`), 'ratio', 'ceiling'],
    ...names.map((name) => {
      const [few, many] = runs.map((rounds) => median(rounds.map((round) => round[name])));
      const ratio = many / few;
      const figures = [few, many, ratio].map((figure) => figure.toFixed(1));
      return [name, ...figures, GROWTH_RATIO, verdict(ratio <= GROWTH_RATIO)];
    }),
  ]);
}
