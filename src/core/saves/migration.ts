// Reads an entry of any released format, and copies in what is stored under earlier keys.
// - Version 2 has the same keys, and is upgraded in place. It kept only a prize's fingerprint.
// - The keys `yes`, `no`, `1` and `0`, and a hash route's games under its path's key, are copied in
//   once. Under `no` and `0` they open, and nothing more is stored.
// - Version 1, under `parlor:<path>:<tag>.<id or place>` or `parlor:<tag>:<key>`, is copied in once
//   with the page's prize. It did not tell `?p=1` from `?p=2`, so such a page's prize is still to win.
import { addAchievements, NO_ACHIEVEMENTS } from './achievements.js';
import { type MigrationTarget, readFormat1, type SlotContents } from './format-1.js';
import { readFormat2 } from './format-2.js';
import { type Prize, readPrize } from './prizes.js';
import { type Label, type SavedPage, type Slot, unseal, VERSION } from './saved-page.js';

/** A key that an earlier release used for this element. Its entry is left where it is. */
export type FormerKey =
  | { format: 1; key: string; mayBeAnotherPage: boolean }
  | { format: 2; key: string; isNamed: boolean };

export interface ClaimTarget extends MigrationTarget {
  /** What the page has now. */
  prize?: Prize;
  today: string;
}

/** An element's slot, and the marks of the entries that have been copied into its page. */
export interface Migrated {
  slot: Slot;
  migrated: SavedPage['migrated'];
}

function withCheckedPrizes(slot: Slot): Slot {
  const { achievements } = slot;
  if (!achievements) return slot;
  return { ...slot, achievements: { ...achievements, prizes: achievements.prizes.map(readPrize) } };
}

/** Gives nothing for a text that is damaged or of a later release. */
export function readPage(text: string, isNamed: boolean): SavedPage | undefined {
  const page = unseal(VERSION, text) as SavedPage | undefined;
  return page ? { ...page, slots: page.slots.map(withCheckedPrizes) } : readFormat2(text, isNamed);
}

/** Where both have a game, the slot's own is the newer. */
function mergeInto(slot: Slot, older: SlotContents): Slot {
  const setups = { ...older.setups };
  for (const [key, newer] of Object.entries(slot.setups ?? {})) {
    setups[key] = { ...newer, games: { ...setups[key]?.games, ...newer.games } };
  }
  return {
    ...slot,
    setups,
    achievements: addAchievements(slot.achievements ?? NO_ACHIEVEMENTS, older.achievements ?? {}),
    unclaimedWins: [...(slot.unclaimedWins ?? []), ...(older.unclaimedWins ?? [])],
  };
}

/** Copies one former entry in, once. Gives `state` itself if there is nothing to copy. */
export function migrate(
  state: Migrated,
  former: FormerKey,
  text: string,
  label: Label,
  target: MigrationTarget,
): Migrated {
  const { slot, migrated } = state;
  if (!text || migrated.includes(former.key)) return state;
  if (former.format === 1) {
    const omitsWin = former.mayBeAnotherPage && label.prize !== '';
    // An omitted win is looked at again, as the next visit may be by the page's plain address.
    const mark = omitsWin ? `${former.key} in part` : former.key;
    const older = !migrated.includes(mark) && readFormat1(text, target, omitsWin);
    return older ? { slot: mergeInto(slot, older), migrated: [...migrated, mark] } : state;
  }
  const page = readPage(text, former.isNamed);
  const markOf = ({ key }: Slot): string => `${former.key} ${key}`;
  const alike = (page?.slots ?? []).filter(
    (other) => other.isFromFormat2 && (former.isNamed || other.label.content === label.content),
  );
  const older = alike.find((other) => other.label.prize === label.prize) ?? alike[0];
  if (!page || !older || migrated.includes(markOf(older))) return state;
  return { slot: mergeInto(slot, older), migrated: [...migrated, ...page.migrated, markOf(older)] };
}

/**
 * Gives an old win the words of the page's prize, if that is still the prize that it earned. A past
 * day's win gets none, as the page may have been seen with a later day's prize since.
 */
export function claimWins(slot: Slot, label: Label, target: ClaimTarget): Slot {
  const { setupKey, prize, today } = target;
  const claimed = slot.unclaimedWins?.find(
    ({ setup, day = today, wording = label.prize }) =>
      setup === setupKey && day === today && wording === label.prize,
  );
  if (!claimed) return slot;
  const prizes = prize ? [{ ...prize, setup: setupKey, day: claimed.day }] : [];
  return {
    ...slot,
    achievements: addAchievements(slot.achievements ?? NO_ACHIEVEMENTS, { prizes }),
    unclaimedWins: slot.unclaimedWins!.filter(({ setup }) => setup !== setupKey),
  };
}
