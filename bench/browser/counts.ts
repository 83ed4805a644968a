// Costs that can be counted. test/hosts gates them, and the bench prints them.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { findPainted, nextFrames, readActivity, type Tag } from '../../test/support/host.js';

/** Longer than any animation or clock tick of a game. */
const WATCHED_MILLISECONDS = 1200;

/**
 * The frame callbacks and timers that run, or wait to run, once a page has had time to come to
 * rest. The page needs `watchActivity`.
 */
export async function idleCallbacks(page: Page): Promise<number> {
  await nextFrames(page);
  for (let tries = 0; tries < 100 && (await readActivity(page)).pending; tries++) await sleep(50);
  const before = await readActivity(page);
  await sleep(WATCHED_MILLISECONDS);
  const after = await readActivity(page);
  return after.frames - before.frames + after.timers - before.timers + after.pending;
}

/** The documented declarations that hold a game's space until its script comes. */
export function reservation(tag: Tag, width: number, columns: number, rows: number): string {
  const margin = tag === 'gomoku-board' ? 1 : 0;
  const ratio = +((rows + margin) / (columns + margin)).toFixed(4);
  const rest = 108 + (tag === 'snake-game' ? +(8 * (1 - ratio)).toFixed(2) : 0);
  const height = `min(100svh,min(100%,${width}px) * ${ratio} + ${rest}px)`;
  return `display:block;contain:var(--parlor-ready,strict);padding-bottom:var(--parlor-ready,${height})`;
}

export const DEFAULT_RESERVATIONS: Record<Tag, string> = {
  'slide-puzzle': reservation('slide-puzzle', 360, 3, 3),
  'gomoku-board': reservation('gomoku-board', 560, 19, 19),
  'snake-game': reservation('snake-game', 640, 40, 30),
};

export const article = (game: string): string =>
  `<p>Before the game.</p>${game}<p>${'After the game. '.repeat(200)}</p>`;

/** Adds the script to a page that has been painted without it, as a slow network would. */
export async function layoutShift(page: Page, tag: Tag): Promise<number> {
  await nextFrames(page);
  await page.addScriptTag({ url: '/parlor.js' });
  await findPainted(page, tag);
  await nextFrames(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
    return shifts.reduce((sum, { value }) => sum + value, 0);
  });
}

/** Each game is removed at its busiest: animating, on a timer, or searching. */
async function addPlayRemove(tag: string, rounds: number) {
  for (let round = 0; round < rounds; round++) {
    const game = document.createElement(tag) as HTMLElement & Record<string, CallableFunction>;
    const attributes = { width: '200', size: tag === 'slide-puzzle' ? '4' : '9', persist: '' };
    for (const entry of Object.entries(attributes)) game.setAttribute(...entry);
    if (tag === 'gomoku-board') game.setAttribute('opponent', 'black');
    localStorage.clear();
    document.body.append(game);
    const isPainted = () =>
      game.shadowRoot?.querySelector<HTMLCanvasElement>('canvas[width]')?.width;
    do await new Promise(requestAnimationFrame);
    while (!isPainted());
    game.focus();
    if (tag === 'snake-game') game.start();
    else if (tag === 'gomoku-board') game.place('e5');
    else {
      for (let tile = 1; !game.slide(tile);) tile++;
      void game.hint();
    }
    if (`${game.status}` !== 'playing') throw new Error(`${tag} did not play.`);
    await new Promise(requestAnimationFrame);
    game.remove();
  }
}

async function census(page: Page, tag: Tag) {
  // The browser itself remembers the last element that had the focus.
  await page.focus('input');
  await idleCallbacks(page);
  const session = await page.createCDPSession();
  const alive = async (prototype: string) => {
    const found = await page.queryObjects(await page.evaluateHandle(`${prototype}.prototype`));
    const count = await found.evaluate((objects) => objects.length);
    await found.dispose();
    return count;
  };
  // Each count collects garbage. An element now and then outlives one collection; a leak outlives all.
  let elements = Infinity;
  for (let tries = 0; elements && tries < 3; tries++) {
    elements = await alive(`customElements.get('${tag}')`);
  }
  const canvases = await alive('HTMLCanvasElement');
  await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  return { elements, canvases, nodes, listeners };
}

/** The body of the page that `leftBehind` needs, with the script and `watchActivity`. */
export const LEAK_PAGE = '<input aria-label="Elsewhere">';

/** What rounds of add, play and remove leave alive, beyond the templates that a first use caches. */
export async function leftBehind(page: Page, tag: Tag, rounds: number) {
  await page.evaluate(addPlayRemove, tag, 3);
  const before = await census(page, tag);
  await page.evaluate(addPlayRemove, tag, rounds);
  const after = await census(page, tag);
  return {
    elements: after.elements,
    canvases: Math.max(0, after.canvases - before.canvases),
    nodes: Math.max(0, after.nodes - before.nodes),
    listeners: Math.max(0, after.listeners - before.listeners),
  };
}

export const THIRTY_GAMES =
  '<slide-puzzle></slide-puzzle><gomoku-board></gomoku-board><snake-game></snake-game>'.repeat(10);

/** For each game of the page: its distance from the viewport in screens, and its canvas pixels. */
export const pixelsByDistance = (page: Page) =>
  page.$$eval('slide-puzzle, gomoku-board, snake-game', (games) =>
    games.map((game) => {
      const { top, bottom } = game.getBoundingClientRect();
      const canvases = [
        ...(game.shadowRoot?.querySelectorAll<HTMLCanvasElement>('canvas[width]') ?? []),
      ];
      return {
        screens: Math.max(0, top - innerHeight, -bottom) / innerHeight,
        pixels: canvases.reduce((sum, { width, height }) => sum + width * height, 0),
      };
    }),
  );

export async function farPixels(page: Page): Promise<number> {
  const far = (await pixelsByDistance(page)).filter(({ screens }) => screens > 1);
  if (!far.length) throw new Error('No game is far from the viewport.');
  return far.reduce((sum, { pixels }) => sum + pixels, 0);
}
