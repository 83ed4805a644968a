import { checksum } from './record.js';

/** What `persist` keeps. docs/records.md has the format. */
export interface SavedState {
  /** The author's set-up attributes, as JSON. */
  setup: string;
  record: string;
  /** The rank of the best result, by the game's settings as JSON. */
  bests: Record<string, number>;
  picks: Record<string, unknown>;
  matchState: Record<string, unknown>;
  hasPrize: boolean;
}

const VERSION = 1;

const seal = (json: string): string => `${VERSION}.${checksum(json)}.${json}`;

export function writeSavedState(state: SavedState): string {
  const { setup, record, bests, picks, matchState, hasPrize } = state;
  return seal(JSON.stringify([setup, record, bests, picks, matchState, hasPrize]));
}

/** Gives nothing for a text that is damaged, or from a later version. */
export function readSavedState(text: string): SavedState | undefined {
  const json = text.slice(text.indexOf('['));
  if (text !== seal(json)) return undefined;
  const [setup, record, bests, picks, matchState, hasPrize] = JSON.parse(json);
  return { setup, record, bests, picks, matchState, hasPrize };
}
