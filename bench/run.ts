// Builds, then runs every bench, or those that are named: npm run bench -- sizes snake
import { execFileSync, execSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'puppeteer-core';
import { type HostServer, launchChromium, startServer } from '../test/support/host.js';
import { benchCounts, benchSizes } from './browser/footprint.js';
import { benchGrowth } from './browser/growth.js';
import { benchSeries } from './browser/series.js';
import { benchHostChanges } from './browser/host-changes.js';
import { benchEditing, benchLargeFiles } from './browser/large-files.js';
import { benchSnake } from './browser/snake.js';
import { benchStartup, benchStartupPeers } from './browser/startup.js';
import { benchTasks } from './browser/tasks.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** In a process of its own, so that no bench leaves compiled code or garbage for another. */
const script = (path: string) => () =>
  execFileSync(process.execPath, ['--import', 'tsx', path], { cwd: root, stdio: 'inherit' });

const inBrowser = (bench: (browser: Browser, server: HostServer) => Promise<void>) => async () => {
  const browser = await launchChromium();
  const server = await startServer();
  try {
    console.log(`${await browser.version()}, headless\n`);
    await bench(browser, server);
  } finally {
    await browser.close();
    await server.close();
  }
};

const benches: Record<string, () => unknown> = {
  sizes: benchSizes,
  counts: inBrowser(benchCounts),
  startup: inBrowser(benchStartup),
  peers: inBrowser(benchStartupPeers),
  growth: inBrowser(benchGrowth),
  series: inBrowser(benchSeries),
  changes: inBrowser(benchHostChanges),
  tasks: inBrowser(benchTasks),
  snake: inBrowser(benchSnake),
  core: script('bench/core.ts'),
  files: script('bench/files.ts'),
  opening: inBrowser(benchLargeFiles),
  editing: inBrowser(benchEditing),
  solver: script('bench/solver.ts'),
  engine: script('bench/engine.ts'),
  prover: script('bench/prover.ts'),
  chance: script('bench/chance.ts'),
  published: script('bench/published.ts'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benches);
const unknown = names.find((name) => !Object.hasOwn(benches, name));
if (unknown) {
  console.error(`There is no bench "${unknown}". Choose from: ${Object.keys(benches).join(' ')}`);
  process.exit(1);
}

if (!process.env.PARLOR_BUILT)
  execSync('npm run build', { cwd: root, stdio: ['ignore', 'ignore', 'inherit'] });
console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n## ${name} (load ${loadavg()[0].toFixed(1)})\n`);
  await benches[name]();
}
