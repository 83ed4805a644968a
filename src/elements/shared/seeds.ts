import type { Game } from '../../core/game.js';
import { tidy } from '../../core/settings.js';
import type { Kit } from './kit.js';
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

const COPIED_MILLISECONDS = 2000;

/** Shares a line of result and a link that challenges the reader to the same seed. */
export async function share<G extends Game>(
  { element, table, voice }: Kit<G>,
  result: string,
): Promise<void> {
  const { say, tell } = voice;
  const { settings, seed } = table.game;
  const text = `${say(element.localName)} ${settings.size}: ${result}`;
  const link = new URL(location.href);
  link.searchParams.set(placeOf(element), seed);
  const url = link.href;
  const line = `${text} ${url}`;
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(line);
    tell(() => say('copied'));
    setTimeout(tell, COPIED_MILLISECONDS);
  } catch {
    // The player can copy it by hand.
    tell(() => line);
  }
}
