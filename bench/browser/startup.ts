// How long one game blocks a phone's page as it starts, beside another build, peers and an empty page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { distPath, type HostServer, htmlPage, openPage, TAGS } from '../../test/support/host.js';
import { BLOCKING_RATIO, CPU_THROTTLING } from '../budgets.js';
import { baselineBuild } from './baseline.js';
import { interleave, median, printTable, verdict } from './report.js';
import { reactSnakeLib, snek } from './snake-players.js';
import { blockingTime, sumOf, tasksDuring } from './trace.js';

/** Between looks for the first paint. Frequent ones would add to the time that is measured. */
const SETTLE_MILLISECONDS = 1000;
const MOST_LOOKS = 20;
const PHONE = { width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const HEAD =
  '<meta name="viewport" content="width=device-width"><script src="/measured.js" defer></script>';
/** The game that has a ceiling. */
const JUDGED = 'slide-puzzle';

interface Start {
  name: string;
  markup: string;
  script: string;
  /** A game of Parlor's, which must have painted by the end. */
  tag?: string;
}

const gameOf = (tag: string, folder: string): Start => ({
  name: tag,
  markup: `<${tag}${tag === JUDGED ? ' size="4"' : ''}></${tag}>`,
  script: readFileSync(join(folder, `${tag}.js`), 'utf8'),
  tag,
});

async function untilPainted(page: Page, tag?: string): Promise<void> {
  const isPainted = (game: Element) =>
    game.shadowRoot?.querySelector('canvas[width]:not([width="0"])') != null;
  for (let look = 0; look < MOST_LOOKS; look++) {
    await sleep(SETTLE_MILLISECONDS);
    if (!tag || (await page.$eval(tag, isPainted))) return;
  }
  throw new Error(`<${tag}> was not painted.`);
}

async function measure(browser: Browser, server: HostServer, { markup, script, tag }: Start) {
  const host = await openPage(browser);
  const { page } = host;
  await page.setViewport(PHONE);
  await page.goto(server.route('/before', htmlPage('An earlier page', '')));
  await page.emulateCPUThrottling(CPU_THROTTLING);
  server.route('/measured.js', script);
  const url = server.route('/', htmlPage(`<h1>A post</h1><p>Some words.</p>${markup}`, HEAD));
  const tasks = await tasksDuring(page, async () => {
    await page.goto(url);
    await untilPainted(page, tag);
  });
  await host.close();
  if (host.errors.length) throw new Error(`${markup} failed: ${host.errors}`);
  const longest = Math.max(...tasks.map(({ wall }) => wall));
  return { blocking: blockingTime(tasks), longest, total: sumOf(tasks).wall };
}

async function medians(browser: Browser, server: HostServer, starts: Start[]) {
  const samples = await interleave(starts, (start) => measure(browser, server, start));
  return starts.map((start) => {
    const of = (key: 'blocking' | 'longest' | 'total') =>
      Math.round(median(samples.get(start)!.map((sample) => sample[key])));
    return { name: start.name, blocking: of('blocking'), rest: [of('longest'), of('total')] };
  });
}

const HEADING = [`At ${CPU_THROTTLING}x, ms`, 'blocking', 'longest task', 'all tasks'];

export async function benchStartup(browser: Browser, server: HostServer): Promise<void> {
  const baseline = baselineBuild();
  const starts = TAGS.flatMap((tag) => [gameOf(tag, distPath()), gameOf(tag, baseline.folder)]);
  const results = await medians(browser, server, starts);
  const rows = TAGS.flatMap((tag, index) => {
    const [ours, theirs] = results.slice(2 * index);
    const ratio = ours.blocking / theirs.blocking;
    const judged = tag === JUDGED ? [BLOCKING_RATIO, verdict(ratio <= BLOCKING_RATIO)] : [];
    return [
      [tag, ours.blocking, ...ours.rest, ratio.toFixed(2), ...judged],
      [`  ${baseline.name}`, theirs.blocking, ...theirs.rest],
    ];
  });
  printTable([[...HEADING, 'blocking ratio', 'ceiling'], ...rows]);
}

/** The same measure, for what a game's figure is read against. */
export async function benchStartupPeers(browser: Browser, server: HostServer): Promise<void> {
  const autoloader = readFileSync(distPath('autoload.js'), 'utf8');
  const peers = [await snek(), await reactSnakeLib()];
  const results = await medians(browser, server, [
    { name: 'An empty script', markup: '', script: '' },
    { name: 'autoload.js, no game', markup: '', script: autoloader },
    ...peers.map(({ name, script }) => ({ name, markup: '<div id="game"></div>', script })),
  ]);
  printTable([HEADING, ...results.map(({ name, blocking, rest }) => [name, blocking, ...rest])]);
}
