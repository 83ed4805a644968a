import type { WallClock } from '../../core/saves/calendar.js';

/** A monotonic clock, in whole milliseconds. */
export const monotonicNow = (): number => Math.ceil(performance.now());

export const wallClock: WallClock = {
  now: () => Date.now(),
  utcOffset: (at) => -60_000 * new Date(at).getTimezoneOffset(),
};

export const randomSeed = (): string => Math.random().toString(36).slice(2, 10);
