import { checksum } from '../../core/record.js';
import type { AttributeElement } from './attribute-element.js';
import { placeOf } from './place.js';

/** What `persist` keeps. docs/records.md has the format. */
export interface Saved {
  /** The author's set-up attributes. A game saved under others is not brought back. */
  setup: string;
  record: string;
  /** What the player picked in the menu, by attribute name. */
  choices: Record<string, unknown>;
  /** The best result for each set of settings. */
  bests: Record<string, number>;
  /** Whether the prize has been earned, in this game or an earlier one. */
  hasWon?: boolean;
  /** What a game carries from one round to the next, such as a tally. */
  carried?: Record<string, string | number>;
}

const VERSION = 1;

const seal = (json: string): string => `${VERSION}.${checksum(json)}.${json}`;

/** Empty where nothing is to be stored. */
export function storageKey(element: AttributeElement): string {
  const { persist = false } = element.given;
  const name = element.readText('persist').replace(/^(true|persist)$/, '');
  if (persist === false || name === 'false') return '';
  return `parlor:${name ? `${element.localName}:${name}` : `${location.pathname}:${placeOf(element)}`}`;
}

/** Nothing, if storage is forbidden or its data is damaged or from a later version. */
export function readSaved(key: string): Saved | undefined {
  try {
    const text = key && localStorage.getItem(key)!;
    const json = text.slice(text.indexOf('{'));
    if (text === seal(json)) return JSON.parse(json);
  } catch {
    // Play goes on without storage.
  }
}

export function writeSaved(key: string, saved: Saved): void {
  try {
    localStorage.setItem(key, seal(JSON.stringify(saved)));
  } catch {
    // The store is forbidden or full; play goes on without it.
  }
}
