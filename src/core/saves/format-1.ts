// Format 1 of `persist` kept an entry for each element, under a key of its own.
import { settingsFingerprint } from '../session/fingerprint.js';
import { type Progress, resultOf } from '../session/record.js';
import { addAchievements, dayPlayed, NO_ACHIEVEMENTS } from './achievements.js';
import type { AuthorSetup } from './author-setup.js';
import { dayNumber, isDay } from './calendar.js';
import { OWN_GAME, type Picks, type Slot, unseal } from './saved-page.js';

type Entry = [
  attributes: string,
  record: string,
  bests: Record<string, number>,
  picks: Picks,
  carried: unknown,
  hasPrize: boolean,
];

/** The element that an old entry is read for. */
export interface MigrationTarget {
  author: AuthorSetup;
  setupKey: string;
  /** Gives nothing for a record that it cannot read. */
  readRecord(record: string): Progress | undefined;
}

export type SlotContents = Pick<Slot, 'achievements' | 'setups' | 'unclaimedWins'>;

function wasPlayedUnder(
  { attributes, isDaily }: AuthorSetup,
  stored: AuthorSetup['attributes'],
): boolean {
  return Object.keys({ ...attributes, ...stored }).every((name) =>
    name === 'seed' && isDaily ? isDay(stored.seed ?? '') : attributes[name] === stored[name],
  );
}

function winOf(day: string | undefined): Partial<typeof NO_ACHIEVEMENTS> {
  if (!day) return { played: 1, won: 1 };
  const last = dayNumber(day);
  const streaks = [{ first: last, last, skipped: [], deadline: 0 }];
  return { ...dayPlayed(day, { isWon: true }), streaks };
}

/**
 * Gives nothing for a text that is damaged, or that holds a record of a later release.
 * @param omitsWin the win may be that of another page with the same path
 */
export function readFormat1(
  text: string,
  { author, setupKey, readRecord }: MigrationTarget,
  omitsWin: boolean,
): SlotContents | undefined {
  const entry = unseal(1, text) as Entry | undefined;
  const progress = entry && readRecord(entry[1]);
  if (!progress) return undefined;
  const [attributes, record, ranks, picks, carried, hasPrize] = entry;
  const bests = Object.fromEntries(
    Object.entries(ranks).map(([json, rank]) => [settingsFingerprint(JSON.parse(json)), rank]),
  );
  let achievements = { ...NO_ACHIEVEMENTS, bests };
  if (!wasPlayedUnder(author, JSON.parse(attributes))) return { achievements, setups: {} };

  // The record's seed is the day on which it was dealt. The attributes' may be a later one.
  const { seed, result } = progress.game;
  const day = author.isDaily && isDay(seed) ? seed : undefined;
  const keepsWin = hasPrize && !omitsWin;
  if (day) achievements = addAchievements(achievements, dayPlayed(day, { bests }));
  if (keepsWin) achievements = addAchievements(achievements, winOf(day));
  const hasWon = resultOf(progress) === 'win';
  const saved = { record, picks, carried, hasWon, isOver: result !== null, isCounted: hasWon };
  const games = hasWon && omitsWin ? {} : { [day ?? OWN_GAME]: saved };
  return {
    achievements,
    setups: { [setupKey]: { picks, games, leftLinks: [] } },
    unclaimedWins: keepsWin ? [{ setup: setupKey, day }] : [],
  };
}
