// Which days were played and won, in a form small enough to keep for ever.

/** A bit for each day of a month, the lowest for the first. No day is in both. */
export type MonthMarks = readonly [won: number, begun: number];

/** By month, as `2027-01`. */
export type DayMarks = Readonly<Record<string, MonthMarks>>;

export type DayMark = 'won' | 'begun';

const monthOf = (day: string): string => day.slice(0, 7);
const bitOf = (day: string): number => 1 << (Number(day.slice(8)) - 1);

export const marksOfDay = (day: string, isWon: boolean): DayMarks => ({
  [monthOf(day)]: isWon ? [bitOf(day), 0] : [0, bitOf(day)],
});

/** A day that any of them has as won is won. */
export function joinMarks(all: readonly DayMarks[]): DayMarks {
  const joined: Record<string, MonthMarks> = {};
  for (const [month, more] of all.flatMap((marks) => Object.entries(marks))) {
    const old = joined[month] ?? [0, 0];
    const won = old[0] | more[0];
    joined[month] = [won, (old[1] | more[1]) & ~won];
  }
  return joined;
}

export function markOn(marks: DayMarks, day: string): DayMark | undefined {
  const [won, begun] = marks[monthOf(day)] ?? [0, 0];
  if (won & bitOf(day)) return 'won';
  return begun & bitOf(day) ? 'begun' : undefined;
}

const countBits = (bits: number): number => bits.toString(2).replace(/0/g, '').length;

export function countMarks(marks: DayMarks): { played: number; won: number } {
  const counts = { played: 0, won: 0 };
  for (const [won, begun] of Object.values(marks)) {
    counts.played += countBits(won | begun);
    counts.won += countBits(won);
  }
  return counts;
}
