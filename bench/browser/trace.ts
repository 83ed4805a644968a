// The longest task of a page's main thread, read from a trace.
import type { Page } from 'puppeteer-core';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** Microseconds by the clock, and of the thread's own CPU time. */
  dur?: number;
  tdur?: number;
  args: { data?: { message?: string } };
}

export interface Longest {
  wall: number;
  cpu: number;
}

/** The longest task while `work` runs, in milliseconds. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<Longest> {
  await page.tracing.start({
    categories: ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await work();
  // The mark tells the page's main thread from all the others in the trace.
  await page.evaluate(() => console.timeStamp('parlor'));
  const trace = new TextDecoder().decode(await page.tracing.stop());
  const events: TraceEvent[] = JSON.parse(trace).traceEvents;
  const { pid, tid } = events.find((event) => event.args.data?.message === 'parlor')!;
  const tasks = events.filter(
    (event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid,
  );
  if (!tasks.length) throw new Error('The trace holds no task.');
  const longest = (key: 'dur' | 'tdur') =>
    tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { wall: longest('dur'), cpu: longest('tdur') };
}
