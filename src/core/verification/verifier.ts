// Compares a record's game with the one that a page's attributes ask for.
import { GameError, wordingFrom } from '../errors.js';
import type { Game, GameClass, Result } from '../game.js';
import { DAY_MILLISECONDS, dayNumber, hasBegunAnywhere, isDay } from '../saves/calendar.js';
import { type Settings, tidy } from '../settings.js';

/** A page's attributes as text, by name. A bare one is blank. */
export type Attributes = Readonly<Record<string, string | undefined>>;

/** The game that a page asks for. */
export interface Expectation<G extends Game = Game> {
  readonly settings: Settings;
  /** Any seed is allowed without it. */
  readonly seed?: string;
  /** Throws at a move that the page would not have made. Gives a result that the rules do not. */
  checkMoves?(game: G): Result | undefined;
}

/** A page whose game differs by the day in more than its seed. */
export interface DailyExpectation<G extends Game = Game> {
  /** `daily`, or one day. */
  readonly seed: string;
  onDay(day: string): Expectation<G>;
}

/** When a page pays. */
export interface Offer {
  /** A daily game's first day. */
  readonly since?: string;
  /** The last day. */
  readonly until?: string;
}

/** What `verify` needs to know of one kind of game. */
export interface Verifier<G extends Game = Game> {
  readonly Rules: GameClass<G>;
  /** Its element's attributes, besides those that all games have. */
  readonly attributes: readonly string[];
  /** For a game whose attributes are more than its rules' settings and a seed. */
  expect?(attributes: Attributes): Expectation<G> | DailyExpectation<G>;
}

/** A day's game may be finished an hour after midnight, in the last zone, 12 hours behind UTC. */
const DAY_OPEN_MILLISECONDS = (24 + 12 + 1) * 3_600_000;
const LONGEST_QUOTE = 80;

/** Only a server meets it, so it is in no page's script or language pack. */
const wording = wordingFrom({
  mismatch: "The record's {name} is {found}, but should be {expected}",
  offerOver: 'The offer ended on {day}',
} as const);

const mismatch = (name: string, found: string, expected: string): GameError =>
  new GameError(wording('mismatch', { name, found, expected }));

const quoted = (value: string | number | undefined): string =>
  value === undefined ? 'unset' : JSON.stringify(`${value}`.slice(0, LONGEST_QUOTE));

export function checkValue(
  name: string,
  found?: string | number,
  expected?: string | number,
): void {
  if (found !== expected) throw mismatch(name, quoted(found), quoted(expected));
}

const hasEndedEverywhere = (day: string, now: number): boolean =>
  now >= dayNumber(day) * DAY_MILLISECONDS + DAY_OPEN_MILLISECONDS;

function isTodayAnywhere(day: string, now: number): boolean {
  const clock = { now: () => now, utcOffset: () => 0 };
  return isDay(day) && hasBegunAnywhere(clock, day) && !hasEndedEverywhere(day, now);
}

function checkSeed(found: string, expected: string, now: number): void {
  if (tidy(expected) !== 'daily') return checkValue('seed', found, expected);
  if (!isTodayAnywhere(found, now)) throw mismatch('seed', quoted(found), "today's date");
}

/** Throws once the offer has ended, and for a daily game of a day outside it. */
export function checkOffer(game: Game, page: Offer & { seed?: string }, now: number): void {
  const { since, until, seed = '' } = page;
  const day = tidy(seed) === 'daily' && isDay(game.seed) ? game.seed : undefined;
  if (day && since && day < since) throw mismatch('seed', quoted(day), `${since} or later`);
  if (until && (hasEndedEverywhere(until, now) || (day && day > until))) {
    throw new GameError(wording('offerOver', { day: until }));
  }
}

/** Throws at the first difference. The moves come last, as only they are slow to check. */
export function checkGame(
  game: Game,
  expected: Expectation | DailyExpectation,
  now: number,
): Result | undefined {
  if ('onDay' in expected) {
    checkSeed(game.seed, expected.seed, now);
    return checkGame(game, expected.onDay(game.seed), now);
  }
  for (const name of Object.keys({ ...expected.settings, ...game.settings })) {
    checkValue(name, game.settings[name], expected.settings[name]);
  }
  if (expected.seed !== undefined) checkSeed(game.seed, expected.seed, now);
  return expected.checkMoves?.(game);
}
