// Only the author's game pays: the settings on offer now, on the reader's own deal or today's.
import type { AuthorSetup } from './author-setup.js';
import type { WallClock } from './calendar.js';
import type { AuthorsTerms, Ineligibility, LibraryState } from './library-state.js';
import type { PickedSetting } from './picked-setting.js';
import type { Picks } from './saved-page.js';
import { isOnTime } from './selection.js';

/** The picks that change the game, and not only its look. */
export const settingsAmong = (picks: Picks, setupNames: readonly string[]): PickedSetting[] =>
  setupNames.filter((name) => name in picks).map((name) => [name, `${picks[name]}`]);

/** Whether each of these is the author's own setting, or one that the reader could pick now. */
export const areOnOffer = (
  picked: readonly PickedSetting[] | undefined,
  author: AuthorSetup,
  terms: AuthorsTerms,
): boolean =>
  (picked ?? []).every(
    ([name, value]) => value === `${author.settings[name] ?? ''}` || terms.mayPick(name, value),
  );

export function ineligibilityOf(
  state: LibraryState<unknown>,
  author: AuthorSetup,
  { terms, clock }: { terms: AuthorsTerms; clock: WallClock },
): Ineligibility | undefined {
  const { selected, isImported, pickedSettings } = state;
  if (selected.kind === 'link' || selected.kind === 'guest') return 'shared';
  if (selected.day && !isOnTime(selected.day, state, clock)) return 'past-day';
  return !isImported && areOnOffer(pickedSettings, author, terms) ? undefined : 'other-settings';
}
