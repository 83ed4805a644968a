import { tidy } from '../../core/settings.js';
import type { Phrase } from './messages.js';
import { placeOf } from './place.js';

export const randomSeed = (): string => Math.random().toString(36).slice(2, 10);

/** `daily` becomes the visitor's calendar date, such as 2026-12-25. */
export function resolveSeed(seed: string): string {
  const now = new Date();
  const today = new Date(+now - now.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
  return tidy(seed) === 'daily' ? today : seed;
}

/** The seed that the page's address holds for this very element, if any. */
export const challengeFor = (element: Element): string =>
  new URL(location.href).searchParams.get(placeOf(element)) ?? '';

/**
 * Shares a line of result and a link that challenges the reader to the same seed.
 * @returns what is left to tell the player
 */
export async function share(
  element: Element,
  seed: string,
  text: string,
): Promise<Phrase | undefined> {
  const link = new URL(location.href);
  link.searchParams.set(placeOf(element), seed);
  const url = link.href;
  try {
    await navigator.share({ text, url });
    return;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
  }
  const line = `${text} ${url}`;
  try {
    await navigator.clipboard.writeText(line);
    return (say) => say('copied');
  } catch {
    return () => line;
  }
}
