// Counts what a page asks of the browser while nobody touches it.
import type { Page } from 'puppeteer-core';

export interface Activity {
  /** Frame callbacks and timers that have run since the page loaded. */
  frames: number;
  timers: number;
  /** Frame callbacks and timers that wait to run. */
  pending: number;
}

declare const parlorActivity: () => Activity;

function startCounting() {
  const counts = { frames: 0, timers: 0 };
  const waiting = { frames: new Set<number>(), timers: new Set<number>() };
  type Scheduler = (callback: (...args: unknown[]) => void, ...rest: unknown[]) => number;
  const scope = window as unknown as Record<string, Scheduler & ((id: number) => void)>;

  for (const [kind, request, cancel] of [
    ['frames', 'requestAnimationFrame', 'cancelAnimationFrame'],
    ['timers', 'setTimeout', 'clearTimeout'],
    ['timers', 'setInterval', 'clearInterval'],
  ] as const) {
    const [nativeRequest, nativeCancel] = [scope[request], scope[cancel]];
    const countedRequest: Scheduler = (callback, ...rest) => {
      const run = (...args: unknown[]) => {
        counts[kind]++;
        if (request !== 'setInterval') waiting[kind].delete(id);
        callback(...args);
      };
      const id = nativeRequest(run, ...rest);
      waiting[kind].add(id);
      return id;
    };
    const countedCancel = (id: number) => {
      waiting[kind].delete(id);
      nativeCancel(id);
    };
    Object.assign(window, { [request]: countedRequest, [cancel]: countedCancel });
  }
  Object.assign(window, {
    parlorActivity: () => ({ ...counts, pending: waiting.frames.size + waiting.timers.size }),
  });
}

/** Call it before `page.goto`. Puppeteer's polling waits use timers too, and are counted. */
export async function watchActivity(page: Page): Promise<void> {
  await page.evaluateOnNewDocument(startCounting);
}

export const readActivity = (page: Page): Promise<Activity> =>
  page.evaluate(() => parlorActivity());
