// Which of a daily series' items runs on which day. A place is an index into them.

/** The items, rotated to start at this index. */
export function startingAt<T>(items: readonly T[], place: number): T[] {
  const first = ((place % items.length) + items.length) % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

/**
 * The places to try on a day, best first: that day's own, the undated in their turn, past dates
 * from the latest, and then those to come. All days are counted from 1970.
 *
 * @param days each item's own day, if it has one
 * @param since the day of the first undated item's turn
 */
export function dailyOrder(
  days: readonly (number | undefined)[],
  today: number,
  since = 0,
): number[] {
  const places = [...days.keys()];
  const dated = places.filter((place) => days[place] !== undefined);
  const undated = places.filter((place) => days[place] === undefined);
  const past = dated.filter((place) => days[place]! < today).sort((a, b) => days[b]! - days[a]!);
  const coming = dated.filter((place) => days[place]! > today).sort((a, b) => days[a]! - days[b]!);
  const takenDays = new Set(past.map((place) => days[place]!).filter((day) => day >= since)).size;
  const own = dated.filter((place) => days[place] === today);
  return [...own, ...startingAt(undated, today - since - takenDays), ...past, ...coming];
}
