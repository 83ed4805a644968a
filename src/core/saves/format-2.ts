// Format 2 of `persist` kept which set-ups had been won, but not the words of their prizes.
import { fingerprint } from '../session/fingerprint.js';
import type { Achievements, Bests } from './achievements.js';
import type { UnclaimedWin } from './prizes.js';
import { type SavedGame, type SavedPage, type Slot, unseal } from './saved-page.js';
import { keyOf } from './selection.js';

interface OldResults {
  bests: Bests;
  /** The keys of the set-ups that were won. */
  prizes: string[];
}

type OldAchievements = Omit<Achievements, 'bests' | 'days' | 'prizes'> & {
  undated: OldResults;
  days: Record<string, OldResults>;
};

type OldSlot = Omit<Slot, 'achievements'> & { achievements?: OldAchievements };

const mapValues = <T, U>(record: Record<string, T>, change: (value: T) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function upgradeGame({ matchState, ...game }: SavedGame & { matchState?: unknown }): SavedGame {
  return { ...game, carried: matchState, previous: game.previous && upgradeGame(game.previous) };
}

/** A day's game that was reached by a link was kept under the link's key, not the day's. */
function withLinkedDays(games: Record<string, SavedGame>): Record<string, SavedGame> {
  const linked = Object.entries(games).flatMap(([key, game]) => {
    const seed = /\.seed_(\d{4}-\d\d-\d\d)\./.exec(game.record)?.[1];
    const isLinked = seed && key === keyOf({ kind: 'link', link: { seed, picks: {} } });
    return isLinked ? [[seed, { ...game, isLate: true }]] : [];
  });
  return { ...Object.fromEntries(linked), ...games };
}

function upgradeSlot({ achievements: old, setups, ...slot }: OldSlot, isNamed: boolean): Slot {
  if (!old || !setups) return slot;
  const { undated, days, ...counts } = old;
  const { content, prize } = slot.label;
  // Under a named key the label is that of the first element played, and says nothing of others.
  const isLabelled = (setup: string): boolean => !isNamed || setup === fingerprint(`${content} `);
  const winsOf = ({ prizes }: OldResults, day?: string): UnclaimedWin[] =>
    prizes.map((setup) => ({ setup, day, wording: isLabelled(setup) ? prize : undefined }));
  const lastDays = Object.entries(days).slice(-2);
  return {
    ...slot,
    isFromFormat2: true,
    setups: mapValues(setups, (setup) => ({
      ...setup,
      games: withLinkedDays(mapValues(setup.games, upgradeGame)),
    })),
    achievements: {
      ...counts,
      bests: undated.bests,
      days: mapValues(days, ({ bests, prizes }) => ({ bests, isWon: prizes.length > 0 })),
      prizes: [],
    },
    unclaimedWins: [...winsOf(undated), ...lastDays.flatMap(([day, won]) => winsOf(won, day))],
  };
}

export function readFormat2(text: string, isNamed: boolean): SavedPage | undefined {
  const page = unseal(2, text) as { slots: OldSlot[]; migrated: string[] } | undefined;
  return page && { ...page, slots: page.slots.map((slot) => upgradeSlot(slot, isNamed)) };
}
