import { tidy } from '../../core/settings.js';

export const randomSeed = (): string => Math.random().toString(36).slice(2, 10);

/** `daily` becomes the visitor's calendar date, such as 2026-12-25. */
export function resolveSeed(seed: string): string {
  if (tidy(seed) !== 'daily') return seed;
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
