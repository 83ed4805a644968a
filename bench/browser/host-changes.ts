// What the scripts add to each change of a large page that has nothing to do with them.
import type { Browser } from 'puppeteer-core';
import { type HostServer, htmlPage, openPage, TAGS } from '../../test/support/host.js';
import { interleave, median, printTable, verdict } from './report.js';

/** The most that a change may cost, as a multiple of its cost without the scripts. */
const CHANGE_RATIO = 1.5;
const NODES = 20_000;
const CHANGES = 2000;

const ROW = '<p><a href="#">Name</a><span>Some words</span></p>';
const NODES_IN_ROW = 5;
/** What changes is hidden, so that no layout drowns the scripts' share. */
const BODY = `${TAGS.map((tag) => `<div data-parlor="${tag}"></div>`).join('')}
  <div id="feed" hidden>${ROW}</div><main>${ROW.repeat(NODES / NODES_IN_ROW)}</main>`;

const CASES = [
  { name: 'No script', scripts: [] },
  { name: 'parlor.js', scripts: ['parlor'] },
  { name: 'Three one-game scripts', scripts: [...TAGS] },
];

/** Replaces a row in a task of its own, again and again. Returns the milliseconds for each. */
async function changeRepeatedly(row: string, count: number): Promise<number> {
  const feed = document.getElementById('feed')!;
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  for (let change = 0; change < count; change++) {
    feed.innerHTML = row;
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  }
  return (performance.now() - start) / count;
}

async function measure(browser: Browser, server: HostServer, scripts: string[]): Promise<number> {
  const head = scripts.map((name) => `<script src="/${name}.js" defer></script>`).join('');
  const host = await openPage(browser, server.route('/', htmlPage(BODY, head)));
  // The first run lets the games start and the code warm up.
  await host.page.evaluate(changeRepeatedly, ROW, CHANGES);
  const milliseconds = await host.page.evaluate(changeRepeatedly, ROW, CHANGES);
  const games = await host.page.$$(TAGS.join());
  await host.close();
  if (scripts.length && games.length < TAGS.length) throw new Error('A game did not start.');
  return milliseconds;
}

export async function benchHostChanges(browser: Browser, server: HostServer): Promise<void> {
  const samples = await interleave(CASES, ({ scripts }) => measure(browser, server, scripts));
  const bare = median(samples.get(CASES[0])!);
  const rows = [...samples].map(([{ name }, runs]) => {
    const ratio = median(runs) / bare;
    const figures = [median(runs).toFixed(3), ratio.toFixed(2), CHANGE_RATIO];
    return [name, ...figures, verdict(ratio <= CHANGE_RATIO)];
  });
  printTable([[`A change among ${NODES} nodes`, 'ms', 'ratio', 'ceiling'], ...rows]);
}
