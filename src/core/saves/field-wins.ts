// What a game that is a form's field sends: its last win under the author's present set-up.
import type { PickedSetting } from './picked-setting.js';
import { mostRecent, withRecent } from './recent.js';

const MOST_SETUPS = 4;

export interface FieldWin {
  record: string;
  /** Of a daily game. */
  day?: string;
  pickedSettings?: readonly PickedSetting[];
}

/** The last win under each set-up, by its key. */
export type FieldWins = Record<string, FieldWin>;

export function addFieldWins(old?: FieldWins, more: FieldWins = {}): FieldWins | undefined {
  let wins = old;
  for (const [setup, win] of Object.entries(more)) {
    wins = mostRecent(withRecent(wins ?? {}, setup, win), MOST_SETUPS);
  }
  return wins;
}

/** A server takes a daily game's win only on its day. */
export function recordToSend(win: FieldWin | undefined, dayOfPlay: string): string {
  if (typeof win?.record !== 'string') return '';
  return !win.day || win.day >= dayOfPlay ? win.record : '';
}
