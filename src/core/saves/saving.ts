// What a library's state puts into the store.
import type { WallClock } from './calendar.js';
import type { LibraryState } from './library-state.js';
import type { GameNotes, SavedSetup } from './saved-page.js';
import { keyOf, lastDayOf } from './selection.js';

/** The notes alone, from a state or a saved game. */
export function notesOf<Carried>(game: GameNotes<Carried>): GameNotes<Carried> {
  const { picks, carried, previous, isCounted, isLate, isImported } = game;
  const { pickedSettings, bestResult } = game;
  return { picks, carried, previous, isCounted, isLate, isImported, pickedSettings, bestResult };
}

/** Notes which game the page is to open with next, and how a new one is to be dealt. */
export function withSelection(
  saved: SavedSetup,
  { selected, shared, picks }: LibraryState<unknown>,
  game: { hasLeftSharedGame: boolean; isOver: boolean },
  clock: WallClock,
): SavedSetup {
  const sharedKey = shared && keyOf(shared);
  const others = saved.leftLinks.filter((key) => key !== sharedKey);
  const leftLinks = game.hasLeftSharedGame ? [...others, sharedKey!] : others;
  if (selected.kind === 'link' || selected.kind === 'guest') return { ...saved, leftLinks };
  // Without the link, the page must not open with the link's day.
  const isLinked = selected.kind === 'day' && keyOf(selected) === sharedKey;
  const lastDay = isLinked ? saved.lastDay : lastDayOf(selected, game.isOver, clock);
  return { ...saved, leftLinks, picks, lastDay };
}
