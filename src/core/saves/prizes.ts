// A won prize is stored with its own words, so it can be shown without trusting the page's.
import { isDay } from './calendar.js';

const MOST_PRIZES = 200;

/** What an author gives for a win. Any part may be empty. */
export interface Prize {
  text: string;
  code: string;
  href: string;
  /** The words of the link. Changing them makes no new prize. */
  label: string;
  /** The fingerprint of the `win` slot, whose markup is not stored. */
  slot: string;
}

export interface WonPrize extends Prize {
  /** The key of the set-up that it was won under. */
  setup: string;
  /** The day of the win; in a daily game, that game's day. Earlier formats did not always keep it. */
  day?: string;
}

/** A win stored by format 1 or 2, which did not keep the prize's words. */
export interface UnclaimedWin {
  setup: string;
  day?: string;
  /** The fingerprint of the prize that the page had then. Absent where the format did not say. */
  wording?: string;
}

export const isSamePrize = (one: Prize, other: Prize): boolean =>
  (['text', 'code', 'href', 'slot'] as const).every((field) => one[field] === other[field]);

/** Oldest first. A prize that is won again is kept once, with the later day. */
export function addPrizes(old: readonly WonPrize[], more: readonly WonPrize[]): WonPrize[] {
  let prizes = [...old];
  for (const prize of more) {
    const same = prizes.find((other) => other.setup === prize.setup && isSamePrize(other, prize));
    if (same && (same.day ?? '') > (prize.day ?? '')) continue;
    prizes = [...prizes.filter((other) => other !== same), prize];
  }
  return prizes.slice(-MOST_PRIZES);
}

/** Takes only text from a stored prize. The element checks its link before showing it. */
export function readPrize(stored: Partial<Record<keyof WonPrize, unknown>> | null): WonPrize {
  const text = (field: keyof WonPrize): string =>
    typeof stored?.[field] === 'string' ? stored[field] : '';
  return {
    text: text('text'),
    code: text('code'),
    href: text('href'),
    label: text('label'),
    slot: text('slot'),
    setup: text('setup'),
    day: isDay(text('day')) ? text('day') : undefined,
  };
}
