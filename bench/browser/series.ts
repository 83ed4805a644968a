// Main-thread time while a daily puzzle starts with a year of pictures, beside that with one.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import { range } from '../../src/core/grid.js';
import { type HostServer, htmlPage, makePicture, openPage } from '../../test/support/host.js';
import { interleave, median, printTable, verdict } from './report.js';
import { type TaskTime, totalTaskTime } from './trace.js';

const COUNTS = [1, 365];
/** The most that a year of pictures may cost, as a multiple of one. It allows for noise. */
const CEILING = 1.2;
/** Long enough for the picture to be painted. */
const SETTLE_MILLISECONDS = 1500;

const figure = (day: number): string =>
  `<figure hidden><img src="/day.png?${day}" loading="lazy" alt="Picture ${day}">` +
  `<figcaption>The story of <a href="/${day}">picture ${day}</a>.</figcaption></figure>`;

/** The page has been parsed before the script comes, so that only the game's own work counts. */
async function measure(browser: Browser, server: HostServer, count: number): Promise<TaskTime> {
  const puzzle = `<slide-puzzle series="daily">${range(count).map(figure).join('')}</slide-puzzle>`;
  const host = await openPage(browser, server.route('/', htmlPage(puzzle, '')));
  server.requests.length = 0;
  const time = await totalTaskTime(host.page, async () => {
    await host.page.addScriptTag({ url: '/parlor.js' });
    await sleep(SETTLE_MILLISECONDS);
  });
  await host.close();
  const fetched = server.requests.filter((path) => path.startsWith('/day.png')).length;
  if (fetched !== 1 || host.errors.length) {
    throw new Error(`${fetched} pictures were fetched. ${host.errors}`);
  }
  return time;
}

export async function benchSeries(browser: Browser, server: HostServer): Promise<void> {
  server.route('/day.png', { body: await makePicture(browser, { width: 900, height: 600 }) });
  const samples = await interleave(COUNTS, (count) => measure(browser, server, count));
  const rows = [...samples].map(([count, runs]) => ({
    count,
    wall: median(runs.map(({ wall }) => wall)),
    cpu: median(runs.map(({ cpu }) => cpu)),
  }));
  const [one, year] = rows;
  const ratio = year.cpu / one.cpu;
  printTable([
    ['Pictures in a series', 'ms', 'thread CPU ms', 'ceiling'],
    ...rows.map(({ count, wall, cpu }) => [count, wall.toFixed(1), cpu.toFixed(1)]),
    [
      'Ratio',
      (year.wall / one.wall).toFixed(2),
      ratio.toFixed(2),
      CEILING,
      verdict(ratio <= CEILING),
    ],
  ]);
}
