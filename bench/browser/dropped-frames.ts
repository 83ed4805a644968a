// Frames that a page misses while its main thread is slowed down.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import { type HostServer, openPage } from '../../test/support/host.js';
import { CPU_THROTTLING } from '../budgets.js';
import { interleave, median, printTable, verdict } from './report.js';
import type { Player } from './snake-players.js';

const WARM_UP_MILLISECONDS = 1000;
const WATCHED_FRAMES = 180;

/** Runs in the page: the milliseconds from each frame to the next. */
async function frameGaps(count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length <= count) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

/** A gap of three periods is two dropped frames. */
const droppedIn = (gaps: number[], period: number): number =>
  gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / period) - 1), 0);

async function measure(browser: Browser, server: HostServer, player: Player): Promise<number> {
  const host = await openPage(browser);
  const { page } = host;
  // Measured on the empty page: a page that missed every other frame would seem to miss none.
  const period = median(await page.evaluate(frameGaps, 20));
  await player.start(page, server);
  await page.emulateCPUThrottling(CPU_THROTTLING);
  await sleep(WARM_UP_MILLISECONDS);
  const gaps = await page.evaluate(frameGaps, WATCHED_FRAMES);
  // A snake that died on the way would drop nothing.
  const steps = await page.evaluate(() => globalThis.steps);
  await page.waitForFunction((count) => globalThis.steps > count, { polling: 100 }, steps);
  await host.close();
  return droppedIn(gaps, period);
}

export async function printDroppedFrames(
  browser: Browser,
  server: HostServer,
  players: Player[],
): Promise<void> {
  const samples = await interleave(players, (player) => measure(browser, server, player));
  printTable([
    [`Dropped in ${WATCHED_FRAMES} frames, CPU ${CPU_THROTTLING}x slower`, 'median', 'most'],
    ...[...samples].map(([{ name }, runs]) => [
      name,
      median(runs),
      Math.max(...runs),
      verdict(median(runs) === 0),
    ]),
  ]);
}
