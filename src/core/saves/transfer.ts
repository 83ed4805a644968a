// What of a reader's achievements moves to another device, and how it is added there.
import {
  type Achievements,
  addAchievements,
  type DayResults,
  marksOf,
  trimAchievements,
} from './achievements.js';

/** It has no prizes, as anyone can write one. Adding it twice is the same as adding it once. */
export type Transfer = Required<
  Pick<Achievements, 'bests' | 'days' | 'marks' | 'streaks' | 'bestStreak' | 'otherDevices'>
>;

/** @param device the name under which other devices keep this one's counts */
export function transferOf(achievements: Achievements, device: string): Transfer {
  const { played, won, bests, days, streaks, bestStreak, otherDevices } = achievements;
  return {
    bests,
    days,
    marks: marksOf(achievements),
    streaks,
    bestStreak,
    otherDevices: { ...otherDevices, ...(played + won > 0 && { [device]: { played, won } }) },
  };
}

/** What to add to these achievements. Where there is not room for all, it keeps the latest days. */
export function additionOf(own: Achievements, transfer: Transfer): Partial<Achievements> {
  const { days, bests } = addAchievements(own, transfer);
  const byDate = Object.entries<DayResults>(days).sort(([a], [b]) => (a < b ? -1 : 1));
  const ownLast = [
    ...Object.keys(bests).filter((key) => !(key in own.bests)),
    ...Object.keys(own.bests),
  ];
  return {
    ...transfer,
    days: Object.fromEntries(byDate),
    bests: Object.fromEntries(ownLast.map((key) => [key, bests[key]])),
  };
}

/** The same text for the same progress, in whatever order it was earned. */
function summaryOf(achievements: Achievements): string {
  const { days, ...rest } = transferOf(trimAchievements(achievements), '');
  const dayBests = Object.entries(days).flatMap(([day, { bests }]) =>
    Object.entries(bests).map((best) => `${day} ${best}`),
  );
  const entries = [rest.bests, rest.marks, rest.otherDevices].flatMap(Object.entries);
  const facts = [...entries, rest.streaks, rest.bestStreak].map((fact) => JSON.stringify(fact));
  return [...dayBests, ...facts].sort().join();
}

/** Whether it holds anything that these achievements lack. */
export const addsAnything = (own: Achievements, transfer: Transfer): boolean =>
  summaryOf(addAchievements(own, additionOf(own, transfer))) !== summaryOf(own);
