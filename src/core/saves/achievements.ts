import type { WallClock } from './calendar.js';
import { addPrizes, type WonPrize } from './prizes.js';
import { mostRecent, withRecent } from './recent.js';
import { joinStreaks, lengthOf, liveStreak, type Streak } from './streaks.js';

const MOST_DAYS = 100;
const MOST_STREAKS = 50;
const MOST_BESTS = 200;

/** The rank of the best result, by the fingerprint of a game's settings. */
export type Bests = Record<string, number>;

export interface DayResults {
  bests: Bests;
  isWon: boolean;
}

/** What a reader has earned at one element. Two of these add up, so nothing is ever overwritten. */
export interface Achievements {
  /** Counts of games, without the daily ones that are still in `days`. */
  played: number;
  won: number;
  /** Of games that are not daily. */
  bests: Bests;
  /** The days whose games have been played. */
  days: Record<string, DayResults>;
  streaks: Streak[];
  /** The longest of the streaks that are no longer kept. */
  bestStreak: number;
  prizes: WonPrize[];
}

export interface Stats {
  /** Games begun. A day's game counts once. */
  readonly played: number;
  readonly won: number;
  /** The days in a row, up to today or yesterday, on which that day's game was won. */
  readonly streak: number;
  readonly bestStreak: number;
}

export const NO_ACHIEVEMENTS: Achievements = {
  played: 0,
  won: 0,
  bests: {},
  days: {},
  streaks: [],
  bestStreak: 0,
  prizes: [],
};

export const dayPlayed = (day: string, results?: Partial<DayResults>): Partial<Achievements> => ({
  days: { [day]: { bests: {}, isWon: false, ...results } },
});

function addBests(old: Bests, more: Bests): Bests {
  let bests = old;
  for (const [key, rank] of Object.entries(more)) {
    bests = withRecent(bests, key, Math.max(rank, bests[key] ?? rank));
  }
  return bests;
}

export function addAchievements(old: Achievements, added: Partial<Achievements>): Achievements {
  const more = { ...NO_ACHIEVEMENTS, ...added };
  let { days } = old;
  for (const [day, results] of Object.entries(more.days)) {
    const { bests, isWon } = days[day] ?? results;
    days = withRecent(days, day, {
      bests: addBests(bests, results.bests),
      isWon: isWon || results.isWon,
    });
  }
  return {
    played: old.played + more.played,
    won: old.won + more.won,
    bests: addBests(old.bests, more.bests),
    days,
    streaks: joinStreaks([...old.streaks, ...more.streaks]),
    bestStreak: Math.max(old.bestStreak, more.bestStreak),
    prizes: addPrizes(old.prizes, more.prizes),
  };
}

const countWon = (days: DayResults[]): number => days.filter(({ isWon }) => isWon).length;

export function statsOf(achievements: Achievements, clock: WallClock): Stats {
  const { played, won, streaks, bestStreak } = achievements;
  const days = Object.values(achievements.days);
  const live = liveStreak(streaks, clock);
  return {
    played: played + days.length,
    won: won + countWon(days),
    streak: live ? lengthOf(live) : 0,
    bestStreak: Math.max(bestStreak, ...streaks.map(lengthOf)),
  };
}

/** Bounds their size over years of play. The stats stay as they are. */
export function trimAchievements(achievements: Achievements): Achievements {
  const { played, won, bests, days, streaks, bestStreak } = achievements;
  const droppedDays = Object.values(days).slice(0, -MOST_DAYS);
  return {
    ...achievements,
    played: played + droppedDays.length,
    won: won + countWon(droppedDays),
    bests: mostRecent(bests, MOST_BESTS),
    days: mostRecent(days, MOST_DAYS),
    streaks: streaks.slice(-MOST_STREAKS),
    bestStreak: Math.max(bestStreak, ...streaks.slice(0, -MOST_STREAKS).map(lengthOf)),
  };
}
