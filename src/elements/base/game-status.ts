// What the frame says of a game as a whole: whose it is, what it can earn, and the ways to others.
import type { Game } from '../../core/game.js';
import { localDay, untilMidnight, type WallClock } from '../../core/saves/calendar.js';
import type { GameLibrary } from '../../core/saves/library.js';
import { isSamePrize, type Prize, type WonPrize } from '../../core/saves/prizes.js';
import type { Session } from '../../core/session/session.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import type { Action } from '../templates/buttons.js';
import type { Control } from '../templates/control.js';
import { dayText } from '../templates/day-text.js';
import type { Remark } from '../templates/remarks.js';
import type { ControlName } from './controls.js';

export interface StatusContext<G extends Game> {
  say: Say<CommonKey>;
  language: string;
  session: Session<G>;
  library: GameLibrary<G>;
  offer: { readonly current?: Prize; readonly hasEnded: boolean };
  clock: WallClock;
  isStored: boolean;
}

/** The won prizes that belong on the screen now, the latest first. */
export function prizesOnShow<G extends Game>({ session, library }: StatusContext<G>): WonPrize[] {
  const { prizesShown } = library.state;
  if (prizesShown === 'requested') return library.prizes;
  return prizesShown === 'on-arrival' || session.status === 'over' ? library.prizesOfGame : [];
}

/** Says whose game it is, if not the reader's own, with the way to that. */
function selectionRemark<G extends Game>(context: StatusContext<G>): Remark | undefined {
  const { say, language, library, clock } = context;
  const { kind, day } = library.state.selected;
  const isToday = day === localDay(clock);
  const run = (): void => library.showOwnGame();
  if (day && (kind === 'link' || !isToday)) {
    const text = say('gameOfDay', { day: dayText(day, language) });
    return { text, action: { label: say(isToday ? 'ownGame' : 'todaysGame'), run } };
  }
  if (library.isShared) return { text: say('sharedGame'), action: { label: say('ownGame'), run } };
  return library.state.isLinkRefused ? { text: say('dayNotBegun') } : undefined;
}

/** The same, with what the game can win of the prize on offer. */
function offerRemarks<G extends Game>(context: StatusContext<G>): Remark[] {
  const { say, session, library, offer } = context;
  const selection = selectionRemark(context);
  const remarks = selection ? [selection] : [];
  const { current } = offer;
  if (offer.hasEnded) return [...remarks, { text: say('offerEnded') }];
  if (!current || library.prizesOfGame.some((won) => isSamePrize(won, current))) return remarks;
  if (library.isShared) return [{ ...selection, text: `${selection!.text} ${say('noPrize')}` }];
  if (library.ineligibility) {
    const action = { label: say('playForPrize'), run: () => library.newGame() };
    return [...remarks, { text: say('noPrize'), action }];
  }
  return session.hasWon ? [...remarks, { text: say('stillToWin') }] : remarks;
}

function costOfHelp<G extends Game>({ say, session, library }: StatusContext<G>): Remark[] {
  if (session.gaveUp) return [{ text: say('noWin') }];
  return session.assisted && library.isRanked ? [{ text: say('noBest') }] : [];
}

/** Whether today's game has been played to its end, so that the wait for the next is shown. */
export const awaitsNextDay = <G extends Game>(context: StatusContext<G>): boolean =>
  context.isStored &&
  context.session.status === 'over' &&
  context.library.state.selected.day === localDay(context.clock);

function nextGame<G extends Game>(context: StatusContext<G>): Remark[] {
  if (!awaitsNextDay(context)) return [];
  const { say, library, clock } = context;
  const { streak } = library.stats;
  const wait = Math.ceil(untilMidnight(clock) / 60_000);
  const next = say('nextGame', { hours: Math.floor(wait / 60), minutes: wait % 60 });
  return [{ text: streak ? `${say('streakDays', { count: streak })} · ${next}` : next }];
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
    ...offerRemarks(context),
    ...costOfHelp(context),
    ...nextGame(context),
    ...(library.hasFailedToStore ? [{ text: say('notKept') }] : []),
  ];
}

export interface StatusActions {
  /** Absent unless a prize has been won and is not on show. */
  showPrizes?: Action;
  toggleStats(): void;
}

/** All but the statistics go with `restart`, which is what makes them needed. */
export function statusControls<G extends Game>(
  context: StatusContext<G>,
  { showPrizes, toggleStats }: StatusActions,
): Control<ControlName>[] {
  const { say, library, isStored } = context;
  const item = (name: ControlName, action?: Action | false): Control<ControlName>[] =>
    action ? [{ kind: 'item', name, ...action }] : [];
  return [
    ...item('restart', library.state.previous && bringBack(context)),
    ...item('restart', showPrizes),
    ...item('stats', isStored && { label: say('stats'), run: toggleStats }),
  ];
}

/** The line that goes with a shared link. It tells how the game went, and nothing of its board. */
export function sharedLine<G extends Game>(
  context: StatusContext<G>,
  name: string,
  result: string,
): string {
  const { say, session, library } = context;
  const { day } = library.state.selected;
  const title = [name, session.game.settings.size, day].filter(Boolean).join(' ');
  const { streak } = library.stats;
  const showsStreak = streak > 1 && awaitsNextDay(context);
  const facts = [
    result,
    session.assisted && !session.gaveUp && say('withHelp'),
    showsStreak && say('streakDays', { count: streak }),
  ];
  return `${title}: ${facts.filter(Boolean).join(' · ')}`;
}
