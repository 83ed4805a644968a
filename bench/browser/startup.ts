// Main-thread time while a page with the three games starts, beside that of another build.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import { distPath, type HostServer, htmlPage, openPage, TAGS } from '../../test/support/host.js';
import { STARTUP_RATIO } from '../budgets.js';
import { baselineScript } from './baseline.js';
import { interleave, median, printTable, verdict } from './report.js';
import { type TaskTime, totalTaskTime } from './trace.js';

/** Long enough for every first paint. Polling for them would add to the time that is measured. */
const SETTLE_MILLISECONDS = 1500;

/** Side by side, because a game far from the viewport does not paint. */
const GAMES = TAGS.map((tag) => `<${tag} width="400"></${tag}>`).join('');
const PAGE = `<div style="display:grid;grid-template-columns:repeat(3,400px)">${GAMES}</div>`;

async function measure(browser: Browser, server: HostServer, body: string): Promise<TaskTime> {
  const host = await openPage(browser, server.route('/before', htmlPage('An earlier page', '')));
  server.route('/measured.js', { body });
  const url = server.route('/', htmlPage(PAGE, '<script src="/measured.js" defer></script>'));
  const time = await totalTaskTime(host.page, async () => {
    await host.page.goto(url);
    await sleep(SETTLE_MILLISECONDS);
  });
  const arePainted = await host.page.$$eval(TAGS.join(), (games) =>
    games.every(
      (game) => game.shadowRoot?.querySelector<HTMLCanvasElement>('canvas[width]')?.width,
    ),
  );
  await host.close();
  if (!arePainted || host.errors.length) throw new Error(`A game did not start. ${host.errors}`);
  return time;
}

export async function benchStartup(browser: Browser, server: HostServer): Promise<void> {
  const current = { name: 'This build', body: readFileSync(distPath('parlor.js'), 'utf8') };
  const builds = [current, baselineScript()];
  const samples = await interleave(builds, ({ body }) => measure(browser, server, body));
  const [ours, theirs] = [...samples].map(([{ name }, runs]) => ({
    name,
    wall: median(runs.map(({ wall }) => wall)),
    cpu: median(runs.map(({ cpu }) => cpu)),
  }));
  const ratio = ours.wall / theirs.wall;
  printTable([
    ['Three games start', 'ms', 'thread CPU ms', 'ceiling'],
    ...[ours, theirs].map(({ name, wall, cpu }) => [name, wall.toFixed(1), cpu.toFixed(1)]),
    [
      'Ratio',
      ratio.toFixed(2),
      (ours.cpu / theirs.cpu).toFixed(2),
      STARTUP_RATIO,
      verdict(ratio <= STARTUP_RATIO),
    ],
  ]);
}
