// What `persist` keeps for the games of one kind in one page. docs/persist.md has the format.
import { checksum } from '../session/record.js';
import { type Achievements, trimAchievements } from './achievements.js';
import type { PickedSetting } from './picked-setting.js';
import type { UnclaimedWin } from './prizes.js';
import { mostRecent, withRecent } from './recent.js';

export const VERSION = 3;
const MOST_SETUPS = 4;
const MOST_FINISHED_GAMES = 8;
const MOST_UNFINISHED_GAMES = 32;

/** The key of the reader's own game. A daily game's key is its day. */
export const OWN_GAME = 'own';

/** What the reader chose in the menu, by attribute name. */
export type Picks = Readonly<Record<string, unknown>>;

/** What is known of a game besides its record. */
export interface GameNotes<Carried = unknown> {
  readonly picks: Picks;
  /** What the game carries from one round to the next, such as a tally. */
  readonly carried: Carried;
  /** The game that this one replaced, which the reader may bring back. */
  readonly previous?: SavedGame;
  /** It counts among the games played. */
  readonly isCounted: boolean;
  /** A daily game that was begun after its day. */
  readonly isLate?: boolean;
  /** It came from a file or a record, and not from a deal under the author's settings. */
  readonly isImported?: boolean;
  /** Every setting that the reader picked for this board, also those changed since. */
  readonly pickedSettings?: readonly PickedSetting[];
  /** It has set the reader's first best result, or beaten an earlier one. */
  readonly bestResult?: 'first' | 'beaten';
}

export interface SavedGame extends GameNotes {
  readonly record: string;
  /** It has fired `win`, though the win may since have been taken back. */
  readonly hasWon: boolean;
  readonly isOver: boolean;
  /** Play has begun, though every move may since have been taken back. */
  readonly isBegun?: boolean;
}

/** What the reader has done under one set-up of the author's. */
export interface SavedSetup {
  /** For the next new game. */
  readonly picks: Picks;
  readonly games: Record<string, SavedGame>;
  /** The keys of the shared games that the reader has left for their own. */
  readonly leftLinks: readonly string[];
  /** The daily game that the reader was last at, and until when the page opens with it. */
  readonly lastDay?: { kind: 'own' | 'day'; day: string; until: number };
}

/** What an element is known by within its page. All but `id` and `query` are fingerprints. */
export interface Label {
  readonly id: string;
  /** Its settings as parsed, and its picture or file. */
  readonly content: string;
  /** Empty where there is none. */
  readonly prize: string;
  /** The part of the page's address that may or may not tell one page from another. */
  readonly query: string;
}

/** All that belongs to one element. It follows the element as the author edits the page. */
export interface Slot {
  readonly key: string;
  readonly label: Label;
  /** Its element was not in the page when the page was last seen. */
  readonly isAbsent?: boolean;
  /** It dates from format 2, which kept all the hash routes of a page under one key. */
  readonly isFromFormat2?: boolean;
  readonly achievements?: Achievements;
  /** By fingerprint. */
  readonly setups?: Record<string, SavedSetup>;
  readonly unclaimedWins?: readonly UnclaimedWin[];
}

export interface SavedPage {
  readonly slots: readonly Slot[];
  /** Names the entries under earlier keys that have been copied in. */
  readonly migrated: readonly string[];
}

export const EMPTY_SETUP: SavedSetup = { picks: {}, games: {}, leftLinks: [] };
export const EMPTY_PAGE: SavedPage = { slots: [], migrated: [] };

export const seal = (version: number, json: string): string =>
  `${version}.${checksum(json)}.${json}`;

/** The data in a stored text, unless that is damaged or of another version. */
export function unseal(version: number, text: string): unknown {
  if (parseInt(text) !== version) return undefined;
  const json = text.replace(/^[^.]*\.[^.]*\./, '');
  return text === seal(version, json) ? JSON.parse(json) : undefined;
}

/** Whether a later release wrote this text, so that it must not be replaced. */
export function isLaterVersion(text: string): boolean {
  const version = parseInt(text);
  return version > VERSION && unseal(version, text) !== undefined;
}

export const writePage = (page: SavedPage): string => seal(VERSION, JSON.stringify(page));

/** Finished games never push out one that is still going on. */
function trimSetup(setup: SavedSetup): SavedSetup {
  const games = Object.entries(setup.games);
  const dropped = [
    ...games.filter(([, { isOver }]) => isOver).slice(0, -MOST_FINISHED_GAMES),
    ...games.filter(([, { isOver }]) => !isOver).slice(0, -MOST_UNFINISHED_GAMES),
  ];
  const kept = games.filter((game) => game[0] === OWN_GAME || !dropped.includes(game));
  const leftLinks = setup.leftLinks.slice(-MOST_UNFINISHED_GAMES);
  return { ...setup, games: Object.fromEntries(kept), leftLinks };
}

/** The slot with one set-up and its achievements replaced, within the limits on size. */
export const updateSlot = (
  slot: Slot,
  setupKey: string,
  setup: SavedSetup,
  achievements: Achievements,
): Slot => ({
  ...slot,
  setups: mostRecent(withRecent(slot.setups ?? {}, setupKey, trimSetup(setup)), MOST_SETUPS),
  achievements: trimAchievements(achievements),
});
