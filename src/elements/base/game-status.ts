// The remarks under a board: which game this is, what it can win, and links to other games.
import type { Game } from '../../core/game.js';
import { markerOf } from '../../core/saves/achievements.js';
import { localDay, untilMidnight } from '../../core/saves/calendar.js';
import { isSamePrize, type WonPrize } from '../../core/saves/prizes.js';
import type { Action } from '../templates/buttons.js';
import type { Control } from '../templates/control.js';
import type { DayLine } from '../templates/day-line.js';
import { dayText, shortDayText } from '../templates/day-text.js';
import type { Remark } from '../templates/remarks.js';
import type { ControlName } from './controls.js';
import { challengeRemarks } from './sharing.js';
import type { StatusContext } from './status-context.js';

/** A weekly code would otherwise pile up under the board. The others are shown on request. */
const LATEST_PRIZES_SHOWN = 2;

/** The won prizes that belong on the screen now, the latest first. */
export function prizesOnShow<G extends Game>(context: StatusContext<G>): WonPrize[] {
  const { session, library, offer } = context;
  const { prizesShown } = library.state;
  if (prizesShown === 'requested') return library.earnings.prizes;
  if (prizesShown !== 'on-arrival' && session.status !== 'over') return [];
  const { current } = offer;
  return library.earnings.prizesOfGame.filter(
    (won, place) => place < LATEST_PRIZES_SHOWN || (current && isSamePrize(won, current)),
  );
}

/** Says whose game it is, if not the reader's own, with the way to that. */
function selectionRemark<G extends Game>(context: StatusContext<G>): Remark | undefined {
  const { say, language, library, clock } = context;
  const { kind, day } = library.state.selected;
  const run = (): void => library.showOwnGame();
  if (day && day !== localDay(clock)) {
    const text = say('gameOfDay', { day: dayText(day, language) });
    // Until `since` has come, the first day's game is the only one.
    if (kind !== 'link' && day === library.author.currentDay(clock)) return { text };
    return { text, action: { label: say('todaysGame'), run } };
  }
  if (library.isShared) return { text: say('sharedGame'), action: { label: say('ownGame'), run } };
  if (!library.state.isLinkRefused) return undefined;
  const { since } = library.author;
  return {
    text: since ? say('dayOutOfRange', { day: dayText(since, language) }) : say('dayNotBegun'),
  };
}

/** The same, with what the game can win of the prize on offer. */
function offerRemarks<G extends Game>(context: StatusContext<G>): Remark[] {
  const { say, session, library, offer } = context;
  const selection = selectionRemark(context);
  const remarks = selection ? [selection] : [];
  const { current } = offer;
  if (offer.hasEnded) return [...remarks, { text: say('offerEnded') }];
  const isWon = current
    ? library.earnings.prizesOfGame.some((won) => isSamePrize(won, current))
    : library.earnings.fieldValue !== '';
  if (!offer.hasStakes || isWon) return remarks;
  if (library.isShared) return [{ ...selection, text: `${selection!.text} ${say('noPrize')}` }];
  if (library.earnings.ineligibility) {
    const action = { label: say('playForPrize'), run: () => library.newGame() };
    return [...remarks, { text: say('noPrize'), action }];
  }
  return session.hasWon ? [...remarks, { text: say('stillToWin') }] : remarks;
}

function costOfHelp<G extends Game>({ say, session, library }: StatusContext<G>): Remark[] {
  if (session.gaveUp) return [{ text: say('noWin') }];
  return session.assisted && library.earnings.isRanked ? [{ text: say('noBest') }] : [];
}

/** Whether to show the wait for the next game. Not while today is still to be won by another try. */
export function awaitsNextDay<G extends Game>(context: StatusContext<G>): boolean {
  const { isStored, session, library, clock } = context;
  const today = localDay(clock);
  if (!isStored || session.status !== 'over' || library.state.selected.day !== today) return false;
  return markerOf(library.earnings.achievements)(today) === 'won';
}

function waitText<G extends Game>({ say, clock }: StatusContext<G>): string {
  const wait = Math.ceil(untilMidnight(clock) / 60_000);
  return say('nextGame', { hours: Math.floor(wait / 60), minutes: wait % 60 });
}

/** Any other day than today is named by a remark. */
export function dayLineOf<G extends Game>(context: StatusContext<G>): DayLine | undefined {
  const { say, language, session, library, clock } = context;
  const { day } = library.state.selected;
  if (day !== localDay(clock) || !session.allowsMoves) return undefined;
  const count = context.isStored ? library.earnings.stats.streak : 0;
  return {
    day: shortDayText(day, language),
    streak: count ? say('streakDays', { count }) : undefined,
    next: awaitsNextDay(context) ? waitText(context) : undefined,
  };
}

const bringBack = <G extends Game>({ say, library }: StatusContext<G>): Action => ({
  label: say('bringBack'),
  run: () => library.bringBack(),
});

function finishEarlierDay<G extends Game>(context: StatusContext<G>): Action | undefined {
  const { say, language, library } = context;
  const day = library.unfinishedDay;
  if (!day) return undefined;
  return {
    label: say('finishDay', { day: dayText(day, language) }),
    run: () => library.showDay(day),
  };
}

/** The ways to other games that are worth a line under the board. */
function waysToOtherGames<G extends Game>(context: StatusContext<G>): Remark[] {
  const { say, session, library } = context;
  const { previous, isCounted } = library.state;
  const toShared = { label: say('toSharedGame'), run: () => library.showSharedGame() };
  const isBetweenGames = !isCounted || session.status === 'over';
  const actions = [
    previous && !previous.isOver && !isCounted && bringBack(context),
    library.hasLeftSharedGame && toShared,
    isBetweenGames && !library.isShared && finishEarlierDay(context),
  ];
  return actions.flatMap((action) => (action ? [{ text: '', action }] : []));
}

export function remarksOf<G extends Game>(context: StatusContext<G>): Remark[] {
  const { say, library } = context;
  return [
    ...waysToOtherGames(context),
    ...challengeRemarks(context),
    ...offerRemarks(context),
    ...costOfHelp(context),
    ...(library.hasFailedToStore ? [{ text: say('notKept') }] : []),
  ];
}

export interface StatusActions {
  /** Absent unless a prize has been won and is not on show. */
  showPrizes?: Action;
  openArchive(): void;
  toggleStats(): void;
}

/** The way back to the last game and to a won prize. Both are offered only with `restart`. */
export function statusControls<G extends Game>(
  context: StatusContext<G>,
  { showPrizes, openArchive, toggleStats }: StatusActions,
): Control<ControlName>[] {
  const { say, session, library, isStored } = context;
  const hasDays = library.author.isDaily && session.allowsMoves;
  const item = (name: ControlName, action?: Action | false): Control<ControlName>[] =>
    action ? [{ kind: 'item', name, ...action }] : [];
  return [
    ...item('restart', library.state.previous && bringBack(context)),
    ...item('restart', showPrizes),
    ...item('archive', hasDays && { label: say('archive'), run: openArchive }),
    ...item('stats', isStored && { label: say('stats'), run: toggleStats }),
  ];
}
