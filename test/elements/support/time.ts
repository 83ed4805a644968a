// A clock that moves only when a test says so. Frames and the helpers' own waits stay real.
import { stub } from './page.js';

export interface Time {
  /** Runs each timer at the moment that it is due. */
  pass(milliseconds: number): void;
  /** Moves on without running any, as on a busy page. */
  stall(milliseconds: number): void;
}

export function freezeTime(): Time {
  const timers = new Map<number, { due: number; run: () => void }>();
  let now = Math.ceil(performance.now());
  let lastId = 1e6;
  stub(performance, 'now', () => now);
  stub(window, 'clearTimeout', (id: number) => timers.delete(id));
  stub(
    window,
    'setTimeout',
    (run: (...values: unknown[]) => void, wait = 0, ...values: unknown[]) => {
      timers.set(++lastId, { due: now + wait, run: () => run(...values) });
      return lastId;
    },
  );
  return {
    pass(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        const [next] = [...timers].sort(([, one], [, other]) => one.due - other.due);
        if (!next || next[1].due > end) break;
        timers.delete(next[0]);
        now = Math.max(now, next[1].due);
        next[1].run();
      }
      now = end;
    },
    stall(milliseconds) {
      now += milliseconds;
    },
  };
}
