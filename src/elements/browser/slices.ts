import type { Search } from '../../core/search.js';

const SLICE_MILLISECONDS = 6;

/** Lets the page take input and paint. Unlike a timer, it is neither clamped nor throttled. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

function runSlice<T>(search: Search<T>): IteratorResult<void, T> {
  const end = performance.now() + SLICE_MILLISECONDS;
  let step = search.next();
  while (!step.done && performance.now() < end) step = search.next();
  return step;
}

/** Runs a search a few milliseconds at a time. Gives null once the signal is aborted. */
export async function inSlices<T>(search: Search<T>, signal: AbortSignal): Promise<T | null> {
  for (;;) {
    await nextTask();
    if (signal.aborted) return null;
    const step = runSlice(search);
    if (step.done) return step.value;
  }
}

/** For work that is never called off. It begins at once, so a short one ends within the click. */
export async function finishInSlices<T>(search: Search<T>): Promise<T> {
  for (;;) {
    const step = runSlice(search);
    if (step.done) return step.value;
    await nextTask();
  }
}

/** Resolves after this time, or as soon as the signal aborts. */
export const delay = (milliseconds: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => resolve(clearTimeout(timer)));
  });
