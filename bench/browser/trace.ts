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

/** A task blocks the page for what it takes beyond this, as Lighthouse counts. */
const LONG_TASK_MILLISECONDS = 50;

export async function tasksDuring(page: Page, work: Work): Promise<TaskTime[]> {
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
  return tasks.map(({ dur = 0, tdur = 0 }) => ({ wall: dur / 1000, cpu: tdur / 1000 }));
}

const combine = (tasks: TaskTime[], reducer: (one: number, other: number) => number): TaskTime =>
  tasks.reduce((one, other) => ({
    wall: reducer(one.wall, other.wall),
    cpu: reducer(one.cpu, other.cpu),
  }));

export const sumOf = (tasks: TaskTime[]): TaskTime => combine(tasks, (sum, time) => sum + time);

/** Total blocking time, by the clock. */
export const blockingTime = (tasks: TaskTime[]): number =>
  tasks.reduce((sum, { wall }) => sum + Math.max(0, wall - LONG_TASK_MILLISECONDS), 0);

/** The longest task while `work` runs. */
export const longestTask = async (page: Page, work: Work): Promise<TaskTime> =>
  combine(await tasksDuring(page, work), Math.max);

/** All the tasks while `work` runs, added up. */
export const totalTaskTime = async (page: Page, work: Work): Promise<TaskTime> =>
  sumOf(await tasksDuring(page, work));
