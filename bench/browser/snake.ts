// Main-thread time per second of snake play.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { type HostServer, openPage } from '../../test/support/host.js';
import { GLIDING_RATIO, LONG_SNAKE_RATIO } from '../budgets.js';
import { printDroppedFrames } from './dropped-frames.js';
import { interleave, median, printTable, verdict } from './report.js';
import { oneCellAFrame, parlor, type Player, reactSnakeLib, snek } from './snake-players.js';

const WARM_UP_STEPS = 10;
const WATCHED_MILLISECONDS = 3000;

/** Returns a reader of running totals: seconds, milliseconds in tasks, and steps. */
async function meter(page: Page) {
  // A session has one time domain, so two sessions watch the same play.
  const sessions = [await page.createCDPSession(), await page.createCDPSession()];
  await sessions[0].send('Performance.enable', { timeDomain: 'timeTicks' });
  await sessions[1].send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const [[wall, cpu], steps] = await Promise.all([
      Promise.all(
        sessions.map(async (session) => {
          const { metrics } = await session.send('Performance.getMetrics');
          return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
        }),
      ),
      page.evaluate(() => globalThis.steps),
    ]);
    const seconds = wall.Timestamp;
    return { seconds, wall: wall.TaskDuration * 1e3, cpu: cpu.TaskDuration * 1e3, steps };
  };
}

/** The tasks that paint on a canvas, in a second. Counting has a cost, so it is not done while timing. */
const paintRate = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillRect } = prototype;
    let paints = 0;
    let isCounted = false;
    prototype.fillRect = function (...box) {
      if (!isCounted) paints++;
      isCounted = true;
      queueMicrotask(() => {
        isCounted = false;
      });
      fillRect.apply(this, box);
    };
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return (paints * 1000) / (performance.now() - start);
  });

async function measure(browser: Browser, server: HostServer, player: Player) {
  const host = await openPage(browser);
  const { page } = host;
  await player.start(page, server);
  const read = await meter(page);
  const stepPast = (count: number) =>
    page.waitForFunction((count) => globalThis.steps > count, { polling: 100 }, count);
  await stepPast(WARM_UP_STEPS);
  const before = await read();
  await sleep(WATCHED_MILLISECONDS);
  const after = await read();
  const paints = await paintRate(page);
  // A snake that died on the way would look cheap.
  await stepPast(after.steps + 1);
  await host.close();
  if (host.errors.length) throw new Error(`${player.name}: ${host.errors}`);
  const rate = (key: keyof typeof after) =>
    (after[key] - before[key]) / (after.seconds - before.seconds);
  return { wall: rate('wall'), cpu: rate('cpu'), steps: rate('steps'), paints };
}

export async function benchSnake(browser: Browser, server: HostServer): Promise<void> {
  const gliding = parlor('Parlor, gliding');
  const still = parlor('Parlor, reduced motion', { glides: false });
  // Growth raises any lower speed, and the two must take the same steps to be compared.
  const short = parlor('Parlor, 4 cells, top speed', { speed: 18 });
  const long = parlor('Parlor, 1,000 cells, top speed', { speed: 18, length: 1000 });
  const [react, canvas] = [await reactSnakeLib(), await snek()];
  const players = [gliding, oneCellAFrame, react, still, canvas, short, long];
  const samples = await interleave(players, (player) => measure(browser, server, player));
  const typical = (player: Player, key: 'wall' | 'cpu' | 'steps' | 'paints') =>
    median(samples.get(player)!.map((sample) => sample[key]));

  printTable([
    ['Per second', 'TaskDuration ms', 'thread CPU ms', 'steps', 'canvas paints'],
    ...players.map((player) => [
      player.name,
      ...(['wall', 'cpu', 'steps', 'paints'] as const).map((key) =>
        typical(player, key).toFixed(1),
      ),
    ]),
  ]);
  const ratio = (name: string, one: Player, other: Player, ceiling?: number) => {
    const [wall, cpu] = (['wall', 'cpu'] as const).map(
      (key) => typical(one, key) / typical(other, key),
    );
    const judged = ceiling ? [ceiling, verdict(wall <= ceiling)] : [];
    return [name, wall.toFixed(2), cpu.toFixed(2), ...judged];
  };
  console.log();
  printTable([
    ['Ratio', 'TaskDuration', 'thread CPU', 'ceiling'],
    ratio('gliding / one cell a frame', gliding, oneCellAFrame, GLIDING_RATIO),
    ratio(`gliding / ${react.name}`, gliding, react),
    ratio(`reduced motion / ${canvas.name}`, still, canvas),
    ratio('1,000 cells / 4 cells', long, short, LONG_SNAKE_RATIO),
  ]);
  console.log();
  await printDroppedFrames(browser, server, [gliding, oneCellAFrame]);
}
