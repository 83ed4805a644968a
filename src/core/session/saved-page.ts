// What `persist` keeps for the games of one kind in one page. docs/persist.md has the format.
import { type Achievements, noAchievements, trimAchievements } from './achievements.js';
import { dropOldest } from './recent.js';
import { checksum } from './record.js';
import type { Label, Labelled } from './slot-matching.js';

const VERSION = 2;
const MOST_SLOTS = 200;
const MOST_SETUPS = 4;
const MOST_GAMES = 8;

/** The key of the reader's own game. A daily game's key is its day. */
export const OWN_GAME = 'own';

export type Picks = Record<string, unknown>;

export interface SavedGame {
  record: string;
  picks: Picks;
  matchState: Record<string, unknown>;
  /** It has had its `win`, though that may since have been taken back. */
  hasWon: boolean;
  isOver: boolean;
  /** It is among the games played. */
  isCounted: boolean;
  /** The game that this one replaced, which the reader may bring back. */
  previous?: SavedGame;
}

/** What the reader has done under one set-up of the author's. */
export interface SavedSetup {
  /** For the next new game. */
  picks: Picks;
  games: Record<string, SavedGame>;
  /** The keys of the shared games that the reader has left for their own. */
  leftLinks: string[];
}

/** All that belongs to one element. It follows the element as the author edits the page. */
export interface Slot extends Labelled {
  key: string;
  achievements?: Achievements;
  /** By fingerprint. */
  setups?: Record<string, SavedSetup>;
}

export interface SavedPage {
  slots: Slot[];
  /** The keys of the entries of version 1 that have been taken in. */
  migrated: string[];
}

export const emptySetup = (): SavedSetup => ({ picks: {}, games: {}, leftLinks: [] });
export const emptyPage = (): SavedPage => ({ slots: [], migrated: [] });

export function addSlot(page: SavedPage, label: Label, key: string, isAbsent?: true): Slot {
  const slot = { key, label, isAbsent };
  page.slots.push(slot);
  return slot;
}

/** Notes the page as it is now: these slots' elements are in it with these labels, and no others. */
export function relabel(page: SavedPage, present: Slot[], labels: Label[]): void {
  present.forEach((slot, at) => Object.assign(slot, { label: labels[at], isAbsent: undefined }));
  for (const slot of page.slots) {
    if (!present.includes(slot) && slot.label.query === labels[0].query) slot.isAbsent = true;
  }
}

export const earnedIn = (slot: Slot | undefined): Achievements =>
  slot?.achievements ?? noAchievements();

export const seal = (version: number, json: string): string =>
  `${version}.${checksum(json)}.${json}`;

/** The data in a stored text, unless that is damaged or of another version. */
export function unseal(version: number, text: string): unknown {
  const json = text.replace(/^[^.]*\.[^.]*\./, '');
  return text === seal(version, json) ? JSON.parse(json) : undefined;
}

export const readPage = (text: string): SavedPage | undefined =>
  unseal(VERSION, text) as SavedPage | undefined;

/** Whether a later release wrote this text, so that it is not ours to replace. */
export function isLaterVersion(text: string): boolean {
  const version = parseInt(text);
  return version > VERSION && unseal(version, text) !== undefined;
}

function trimSetup(setup: SavedSetup): void {
  const own = setup.games[OWN_GAME];
  dropOldest(setup.games, MOST_GAMES);
  if (own) setup.games[OWN_GAME] = own;
  setup.leftLinks = setup.leftLinks.slice(-MOST_GAMES);
}

export function writePage(page: SavedPage): string {
  for (const { achievements, setups = {} } of page.slots) {
    if (achievements) trimAchievements(achievements);
    dropOldest(setups, MOST_SETUPS);
    Object.values(setups).forEach(trimSetup);
  }
  const slots = page.slots.filter(({ isAbsent, setups }) => setups || !isAbsent);
  return seal(VERSION, JSON.stringify({ ...page, slots: slots.slice(-MOST_SLOTS) }));
}
