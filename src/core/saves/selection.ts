// Which of the games that an element keeps for its reader is on show.
import { fingerprint } from '../session/fingerprint.js';
import type { AuthorSetup, Link } from './author-setup.js';
import { dayNumber, endOfDay, localDay, type WallClock } from './calendar.js';
import { type GameNotes, OWN_GAME, type SavedSetup } from './saved-page.js';

/** A day's game that was under way at midnight may be finished this much later. */
const GRACE_MILLISECONDS = 3_600_000;

export type Selected =
  /** Dealt to the reader. A daily game has the day on which it was, which may since have passed. */
  | { readonly kind: 'own'; readonly day?: string }
  /** A day that the reader has asked for. */
  | { readonly kind: 'day'; readonly day: string }
  /** The deal of a shared link. */
  | { readonly kind: 'link'; readonly link: Link; readonly day?: string }
  /** A friend's game, such as one played by sending links to and fro. `record` is how it came. */
  | { readonly kind: 'guest'; readonly record: string; readonly day?: undefined };

/** The game's key within a `SavedSetup`. */
export function keyOf(selected: Selected): string {
  if (selected.kind === 'link') return fingerprint(JSON.stringify(selected.link));
  if (selected.kind === 'guest') return fingerprint(selected.record);
  return selected.day ?? OWN_GAME;
}

export const ownGame = (author: AuthorSetup, clock: WallClock): Selected => ({
  kind: 'own',
  day: author.isDaily ? author.currentDay(clock) : undefined,
});

/** A link that names only a day leads to the same game as the reader has for that day. */
export function gameOfLink({ isDaily }: AuthorSetup, link: Link): Selected {
  if (!isDaily) return { kind: 'link', link };
  const day = link.seed;
  return Object.keys(link.picks).length ? { kind: 'link', link, day } : { kind: 'day', day };
}

/** Whether a day's game is today's, or was begun on its day and is still within its extra hour. */
export function isOnTime(day: string, notes: GameNotes | undefined, clock: WallClock): boolean {
  if (day === localDay(clock)) return true;
  const wasBegunInTime = notes !== undefined && notes.isCounted && !notes.isLate;
  return wasBegunInTime && day === localDay(clock, clock.now() - GRACE_MILLISECONDS);
}

/** How long the page is to open with the daily game that the reader is at. */
export function lastDayOf(
  selected: Selected,
  isOver: boolean,
  clock: WallClock,
): SavedSetup['lastDay'] {
  const { kind, day } = selected;
  if (!day || kind === 'link') return undefined;
  const today = localDay(clock);
  const graceEnd = endOfDay(clock, dayNumber(day)) + GRACE_MILLISECONDS;
  const hasGrace = day === today ? !isOver : kind === 'own' && clock.now() < graceEnd;
  return { kind, day, until: hasGrace ? graceEnd : endOfDay(clock, dayNumber(today)) };
}

/** The game that a page opens with, unless its address holds a link. */
export function gameOnArrival(author: AuthorSetup, saved: SavedSetup, clock: WallClock): Selected {
  if (!author.isDaily || !saved.lastDay) return ownGame(author, clock);
  const { kind, day, until } = saved.lastDay;
  // One that lasts longer than a day and its extra hour was stored under a wrong clock.
  const latest = endOfDay(clock, dayNumber(localDay(clock))) + GRACE_MILLISECONDS;
  const isCurrent = clock.now() < until && until <= latest && author.opens(day, clock);
  return isCurrent ? { kind, day } : ownGame(author, clock);
}

/** The latest day before today whose game was begun and not finished. */
export function unfinishedDayOf(
  author: AuthorSetup,
  games: SavedSetup['games'],
  clock: WallClock,
): string | undefined {
  const isUnfinished = (day: string): boolean =>
    author.opens(day, clock) && day < localDay(clock) && games[day].isCounted && !games[day].isOver;
  return Object.keys(games).filter(isUnfinished).sort().at(-1);
}
