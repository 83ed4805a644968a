// The tasks of a page's main thread, read from a trace.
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

/** Milliseconds by the clock, and of the thread's own CPU time. */
export interface TaskTime {
  wall: number;
  cpu: number;
}

type Work = () => Promise<unknown>;

async function tasksDuring(page: Page, work: Work): Promise<TraceEvent[]> {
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
  return tasks;
}

function combine(tasks: TraceEvent[], reducer: (one: number, other: number) => number): TaskTime {
  const of = (key: 'dur' | 'tdur') =>
    tasks.map((task) => task[key] ?? 0).reduce((one, other) => reducer(one, other)) / 1000;
  return { wall: of('dur'), cpu: of('tdur') };
}

/** The longest task while `work` runs. */
export const longestTask = async (page: Page, work: Work): Promise<TaskTime> =>
  combine(await tasksDuring(page, work), Math.max);

/** All the tasks while `work` runs, added up. */
export const totalTaskTime = async (page: Page, work: Work): Promise<TaskTime> =>
  combine(await tasksDuring(page, work), (sum, time) => sum + time);
