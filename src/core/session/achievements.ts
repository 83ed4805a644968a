import type { WallClock } from './calendar.js';
import { dropOldest, setRecent } from './recent.js';
import { joinStreaks, lengthOf, liveStreak, type Streak } from './streaks.js';

const MOST_DAYS = 100;
const MOST_STREAKS = 50;
const MOST_RESULTS = 200;

export interface Results {
  /** The rank of the best result, by the fingerprint of a game's settings. */
  bests: Record<string, number>;
  /** The fingerprints of the set-ups that have been won. */
  prizes: string[];
}

/** What a reader has earned at one element. Two of these add up, so nothing is ever overwritten. */
export interface Achievements {
  /** Counts of games, less the daily ones that are still in `days`. */
  played: number;
  won: number;
  undated: Results;
  /** The days whose games have been played. */
  days: Record<string, Results>;
  streaks: Streak[];
  /** The longest of the streaks that are no longer kept. */
  bestStreak: number;
}

export interface Stats {
  /** Games begun. A day's game counts once. */
  readonly played: number;
  readonly won: number;
  /** The days in a row, up to today or yesterday, on which that day's game was won. */
  readonly streak: number;
  readonly bestStreak: number;
}

const noResults = (): Results => ({ bests: {}, prizes: [] });

export const noAchievements = (): Achievements => ({
  played: 0,
  won: 0,
  undated: noResults(),
  days: {},
  streaks: [],
  bestStreak: 0,
});

/** Achievements that hold these results alone, for a day's game or an undated one. */
export function achievementsOf(day: string | undefined, results: Partial<Results>): Achievements {
  const whole = { ...noResults(), ...results };
  return { ...noAchievements(), ...(day ? { days: { [day]: whole } } : { undated: whole }) };
}

export const resultsOf = (achievements: Achievements, day: string | undefined): Results =>
  (day ? achievements.days[day] : achievements.undated) ?? noResults();

function addResults(old: Results, more: Results): Results {
  const bests = { ...old.bests };
  for (const [key, rank] of Object.entries(more.bests)) {
    setRecent(bests, key, Math.max(rank, bests[key] ?? rank));
  }
  return { bests, prizes: [...new Set([...old.prizes, ...more.prizes])] };
}

export function addAchievements(old: Achievements, more: Achievements): Achievements {
  const days = { ...old.days };
  for (const [day, results] of Object.entries(more.days)) {
    setRecent(days, day, addResults(resultsOf(old, day), results));
  }
  return {
    played: old.played + more.played,
    won: old.won + more.won,
    undated: addResults(old.undated, more.undated),
    days,
    streaks: joinStreaks([...old.streaks, ...more.streaks]),
    bestStreak: Math.max(old.bestStreak, more.bestStreak),
  };
}

const countWon = (days: Results[]): number => days.filter(({ prizes }) => prizes.length).length;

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
export function trimAchievements(achievements: Achievements): void {
  const { days, streaks, undated } = achievements;
  const dropped = dropOldest(days, MOST_DAYS);
  achievements.played += dropped.length;
  achievements.won += countWon(dropped);
  const ended = streaks.splice(0, streaks.length - MOST_STREAKS);
  achievements.bestStreak = Math.max(achievements.bestStreak, ...ended.map(lengthOf));
  dropOldest(undated.bests, MOST_RESULTS);
  undated.prizes = undated.prizes.slice(-MOST_RESULTS);
}
