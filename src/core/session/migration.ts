// Reads what `persist` stored in version 1: an entry for each element, which is left where it is.
import { type Achievements, achievementsOf, addAchievements } from './achievements.js';
import type { AuthorSetup } from './author-setup.js';
import { dayNumber, isDay } from './calendar.js';
import { settingsFingerprint } from './fingerprint.js';
import { type Progress, resultOf } from './record.js';
import { OWN_GAME, type Picks, type SavedSetup, unseal } from './saved-page.js';

type Version1 = [
  setup: string,
  record: string,
  bests: Record<string, number>,
  picks: Picks,
  matchState: Record<string, unknown>,
  hasPrize: boolean,
];

/** The element that would take an old entry in. */
export interface Heir {
  author: AuthorSetup;
  /** The fingerprint of the author's set-up. */
  setupKey: string;
  /** A win may have been in another page of the same path, and this one has a prize to lose. */
  isInDoubt: boolean;
  /** Gives nothing for a record that it cannot read. */
  read(record: string): Progress | undefined;
}

export interface Inheritance {
  achievements: Achievements;
  /** Absent if the game was played under other attributes. */
  setup?: SavedSetup;
}

function wasPlayedUnder(
  { attributes, isDaily }: AuthorSetup,
  stored: AuthorSetup['attributes'],
): boolean {
  return Object.keys({ ...attributes, ...stored }).every((name) =>
    name === 'seed' && isDaily ? isDay(stored.seed ?? '') : attributes[name] === stored[name],
  );
}

function winOf(day: string | undefined, setupKey: string): Achievements {
  const win = achievementsOf(day, { prizes: [setupKey] });
  if (!day) return { ...win, played: 1, won: 1 };
  const number = dayNumber(day);
  return { ...win, streaks: [{ first: number, last: number, skipped: [], deadline: 0 }] };
}

/** Gives nothing for a text that is damaged, or that holds a record of a later release. */
export function migrate(text: string, heir: Heir): Inheritance | undefined {
  const entry = unseal(1, text) as Version1 | undefined;
  if (!entry) return undefined;
  const [attributes, record, ranks, picks, matchState, hasPrize] = entry;
  const progress = heir.read(record);
  if (!progress) return undefined;
  const bests = Object.fromEntries(
    Object.entries(ranks).map(([json, rank]) => [settingsFingerprint(JSON.parse(json)), rank]),
  );
  let achievements = achievementsOf(undefined, { bests });
  if (!wasPlayedUnder(heir.author, JSON.parse(attributes))) return { achievements };

  // The record's seed is the day on which it was dealt. The attributes' may be a later one.
  const { seed, result } = progress.game;
  const day = heir.author.isDaily && isDay(seed) ? seed : undefined;
  if (day) achievements = addAchievements(achievements, achievementsOf(day, { bests }));
  if (hasPrize && !heir.isInDoubt) {
    achievements = addAchievements(achievements, winOf(day, heir.setupKey));
  }
  const isWon = resultOf(progress) === 'win';
  const isOver = result !== null;
  const saved = { record, picks, matchState, hasWon: isWon, isOver, isCounted: isWon };
  const games = isWon && heir.isInDoubt ? {} : { [day ?? OWN_GAME]: saved };
  return { achievements, setup: { picks, games, leftLinks: [] } };
}
