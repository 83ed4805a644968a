// Sizes and counts.
import { statSync } from 'node:fs';
import type { Browser } from 'puppeteer-core';
import {
  distPath,
  findPainted,
  type HostServer,
  htmlPage,
  openPage,
  TAGS,
  watchActivity,
} from '../../test/support/host.js';
import { AUTOLOADER_GZIP_CEILING, GZIP_CEILINGS, gzipSize } from '../budgets.js';
import {
  article,
  DEFAULT_RESERVATIONS,
  farPixels,
  idleCallbacks,
  layoutShift,
  LEAK_PAGE,
  leftBehind,
  THIRTY_GAMES,
} from './counts.js';
import { printTable, verdict } from './report.js';

export function benchSizes(): void {
  const ceilings = { 'autoload.js': AUTOLOADER_GZIP_CEILING, ...GZIP_CEILINGS };
  printTable([
    ['Bytes', 'minified', 'gzip -9', 'ceiling'],
    ...Object.entries(ceilings).map(([name, ceiling]) => {
      const size = gzipSize(distPath(name));
      return [name, statSync(distPath(name)).size, size, ceiling, verdict(size <= ceiling)];
    }),
  ]);
}

export async function benchCounts(browser: Browser, server: HostServer): Promise<void> {
  const host = await openPage(browser);
  const { page } = host;
  await watchActivity(page);
  const show = (body: string, head?: string) => page.goto(server.route('/', htmlPage(body, head)));

  server.requests.length = 0;
  await show(THIRTY_GAMES);
  await findPainted(page, 'slide-puzzle');
  printTable([
    ['A page of 30 games', 'count'],
    ['Frame callbacks and timers at rest', await idleCallbacks(page)],
    ['Requests beside the page itself', server.requests.length - 1],
    ['Canvas pixels over a screen away', await farPixels(page)],
  ]);

  const rows = [];
  for (const tag of TAGS) {
    await show(article(`<${tag}></${tag}>`), '');
    const bare = await layoutShift(page, tag);
    await show(article(`<${tag} style="${DEFAULT_RESERVATIONS[tag]}"></${tag}>`), '');
    const reserved = await layoutShift(page, tag);
    await show(LEAK_PAGE);
    const left = await leftBehind(page, tag, 200);
    rows.push([tag, bare.toFixed(3), reserved.toFixed(3), ...Object.values(left)]);
  }
  console.log('\nLayout shift, and what 200 rounds of add, play and remove leave behind');
  printTable([['', 'bare tag', 'reserved', 'elements', 'canvases', 'nodes', 'listeners'], ...rows]);
  await host.close();
}
