import { dayNumber, type WallClock } from './calendar.js';
import {
  countMarks,
  type DayMark,
  type DayMarks,
  joinMarks,
  markOn,
  marksOfDay,
} from './day-marks.js';
import { addFieldWins, type FieldWins } from './field-wins.js';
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

export interface Counts {
  played: number;
  won: number;
}

/** What a reader has earned at one element. Two of these add up, so nothing is ever overwritten. */
export interface Achievements {
  /** Counts of games, without the daily ones that are in `days` or `marks`. */
  played: number;
  won: number;
  /** Of games that are not daily. */
  bests: Bests;
  /** The days whose games were played last. */
  days: Record<string, DayResults>;
  /** The days before those, and those from other devices. */
  marks?: DayMarks;
  streaks: Streak[];
  /** The longest of the streaks that are no longer kept. */
  bestStreak: number;
  prizes: WonPrize[];
  fieldWins?: FieldWins;
  /** The name that `played` and `won` go by on other devices. Set once they have been sent. */
  device?: string;
  /** The counts of other devices, kept apart so that none is added twice. */
  otherDevices?: Record<string, Counts>;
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

/** A device's counts only grow, so the higher are the later. */
function addDevices(old: Achievements, more: Achievements): Achievements['otherDevices'] {
  const devices = { ...old.otherDevices };
  for (const [name, counts] of Object.entries(more.otherDevices ?? {})) {
    if (name === old.device) continue;
    const { played, won } = devices[name] ?? counts;
    devices[name] = { played: Math.max(played, counts.played), won: Math.max(won, counts.won) };
  }
  return devices;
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
    marks: more.marks ? joinMarks([old.marks ?? {}, more.marks]) : old.marks,
    streaks: joinStreaks([...old.streaks, ...more.streaks]),
    bestStreak: Math.max(old.bestStreak, more.bestStreak),
    prizes: addPrizes(old.prizes, more.prizes),
    fieldWins: addFieldWins(old.fieldWins, more.fieldWins),
    device: old.device ?? more.device,
    otherDevices: more.otherDevices ? addDevices(old, more) : old.otherDevices,
  };
}

const withMarksOf = (marks: DayMarks | undefined, days: [string, DayResults][]): DayMarks =>
  joinMarks([marks ?? {}, ...days.map(([day, { isWon }]) => marksOfDay(day, isWon))]);

/** Of every day that has been played. */
export const marksOf = ({ marks, days }: Achievements): DayMarks =>
  withMarksOf(marks, Object.entries(days));

/** Gives the mark of any day. Of an old day, earlier formats may have kept only its streak. */
export function markerOf(achievements: Achievements): (day: string) => DayMark | undefined {
  const marks = marksOf(achievements);
  const isInStreak = (day: number): boolean =>
    achievements.streaks.some(
      ({ first, last, skipped }) => first <= day && day <= last && !skipped.includes(day),
    );
  return (day) => (isInStreak(dayNumber(day)) ? 'won' : markOn(marks, day));
}

export function statsOf(achievements: Achievements, clock: WallClock): Stats {
  const { streaks, bestStreak, otherDevices = {} } = achievements;
  const counts = [achievements, countMarks(marksOf(achievements)), ...Object.values(otherDevices)];
  const live = liveStreak(streaks, clock);
  return {
    played: counts.reduce((sum, { played }) => sum + played, 0),
    won: counts.reduce((sum, { won }) => sum + won, 0),
    streak: live ? lengthOf(live) : 0,
    bestStreak: Math.max(bestStreak, ...streaks.map(lengthOf)),
  };
}

/** Bounds their size over years of play. The stats stay as they are. */
export function trimAchievements(achievements: Achievements, mostDays = MOST_DAYS): Achievements {
  const { bests, days, marks, streaks, bestStreak } = achievements;
  const droppedDays = Object.entries(days).slice(0, -mostDays);
  return {
    ...achievements,
    marks: droppedDays.length ? withMarksOf(marks, droppedDays) : marks,
    bests: mostRecent(bests, MOST_BESTS),
    days: mostRecent(days, mostDays),
    streaks: streaks.slice(-MOST_STREAKS),
    bestStreak: Math.max(bestStreak, ...streaks.slice(0, -MOST_STREAKS).map(lengthOf)),
  };
}
