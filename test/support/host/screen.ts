// What a browser does to a page: frames, tabs and time.
import type { Page } from 'puppeteer-core';

/** Lets the page lay out, paint and tell its observers. */
export async function nextFrames(page: Page, count = 3): Promise<void> {
  await page.evaluate(async (frames) => {
    while (frames--) await new Promise(requestAnimationFrame);
  }, count);
}

/** Puts another tab in front. Returns a function that undoes it. */
export async function hideTab(page: Page): Promise<() => Promise<void>> {
  const until = (hidden: boolean) =>
    page.waitForFunction((wanted) => document.hidden === wanted, { polling: 20 }, hidden);
  const other = await page.browserContext().newPage();
  await other.bringToFront();
  await until(true);
  return async () => {
    await other.close();
    await page.bringToFront();
    await until(false);
  };
}

interface Passage {
  /** The frame callbacks that ran. */
  callbacks: number;
  /** The frames of the screen in which a canvas was painted. */
  painted: number;
}

declare const parlorAdvance: (milliseconds: number) => Promise<Passage>;

function installClock(hertz: number) {
  let now = Math.ceil(performance.now());
  let lastId = 1e6;
  const due = new Map<number, { at: number; isFrame: boolean; run(): void }>();
  const plan = (at: number, isFrame: boolean, run: () => void) => {
    due.set(++lastId, { at, isFrame, run });
    return lastId;
  };
  const period = 1000 / hertz;
  const frameAt = (time: number) => Math.floor(time / period + 1e-6);
  const painted = new Set<number>();
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (...box) {
    painted.add(frameAt(now));
    fillRect.apply(this, box);
  };
  performance.now = () => now;
  Object.assign(window, {
    setTimeout: (run: (...args: unknown[]) => void, wait = 0, ...args: unknown[]) =>
      plan(now + Math.max(wait, 0), false, () => run(...args)),
    requestAnimationFrame: (run: FrameRequestCallback) =>
      plan((frameAt(now) + 1) * period, true, () => run(now)),
    clearTimeout: (id: number) => due.delete(id),
    cancelAnimationFrame: (id: number) => due.delete(id),
    async parlorAdvance(milliseconds: number) {
      const end = now + milliseconds;
      let callbacks = 0;
      painted.clear();
      for (;;) {
        const [next] = [...due].sort((one, other) => one[1].at - other[1].at);
        if (!next || next[1].at > end) break;
        const [id, { at, isFrame, run }] = next;
        due.delete(id);
        now = at;
        callbacks += +isFrame;
        run();
        await Promise.resolve();
      }
      now = end;
      return { callbacks, painted: painted.size };
    },
  });
}

/**
 * Stops the page's timers, frames and clock, as on a screen of that rate. Time then passes only
 * by the function that it returns, which resolves to what happened in that time.
 * Puppeteer's own waits stop too.
 */
export async function holdTime(page: Page, hertz = 60) {
  await page.evaluate(installClock, hertz);
  return (milliseconds: number): Promise<Passage> =>
    page.evaluate((span) => parlorAdvance(span), milliseconds);
}
