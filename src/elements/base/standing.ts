// What the frame says of a game as a whole: whose it is, what it can earn, and the ways to others.
import type { Game } from '../../core/game.js';
import { localDay, untilMidnight, type WallClock } from '../../core/session/calendar.js';
import type { GameManager } from '../../core/session/game-manager.js';
import type { Session } from '../../core/session/session.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import type { Control } from '../templates/control.js';
import type { Remark } from '../templates/remarks.js';
import type { ControlName } from './controls.js';

export interface Standing<G extends Game> {
  say: Say<CommonKey>;
  language: string;
  session: Session<G>;
  manager: GameManager<G>;
  clock: WallClock;
  isStored: boolean;
}

/** Such as "24 December 2026". */
function dayText(day: string, language: string): string {
  const options = { dateStyle: 'long', timeZone: 'UTC' } as const;
  try {
    return new Date(day).toLocaleDateString(language, options);
  } catch {
    // A page may name its language by something that is no tag.
    return day;
  }
}

function whoseGame<G extends Game>({ say, language, manager, clock }: Standing<G>): Remark[] {
  const { day, isShared, linkState } = manager;
  const run = (): void => manager.showOwnGame();
  if (day && (isShared || day !== localDay(clock))) {
    const text = say('gameOfDay', { day: dayText(day, language) });
    return [
      { text, action: { label: say(day === localDay(clock) ? 'ownGame' : 'todaysGame'), run } },
    ];
  }
  if (isShared || manager.isGuest)
    return [{ text: say('sharedGame'), action: { label: say('ownGame'), run } }];
  if (linkState === 'refused') return [{ text: say('dayNotBegun') }];
  if (linkState !== 'left') return [];
  return [
    { text: '', action: { label: say('toSharedGame'), run: () => manager.showSharedGame() } },
  ];
}

function costOfHelp<G extends Game>({ say, session }: Standing<G>): Remark[] {
  if (session.gaveUp) return [{ text: say('noWin') }];
  return session.assisted && !session.isJudged && session.profile.isRanked(session.game)
    ? [{ text: say('noBest') }]
    : [];
}

/** Whether today's game has been played to its end, so that the wait for the next is shown. */
export const awaitsNextDay = <G extends Game>(standing: Standing<G>): boolean =>
  standing.isStored &&
  standing.session.status === 'over' &&
  standing.manager.day === localDay(standing.clock);

function nextGame<G extends Game>(standing: Standing<G>): Remark[] {
  if (!awaitsNextDay(standing)) return [];
  const { say, manager, clock } = standing;
  const { streak } = manager.score.stats;
  const wait = Math.ceil(untilMidnight(clock) / 60_000);
  const next = say('nextGame', { hours: Math.floor(wait / 60), minutes: wait % 60 });
  return [{ text: streak ? `${say('streakDays', { count: streak })} · ${next}` : next }];
}

export function remarksOf<G extends Game>(standing: Standing<G>): Remark[] {
  const { say, manager } = standing;
  const bringBack = { label: say('bringBack'), run: () => manager.bringBack() };
  const hasJustReplaced = manager.previous === 'unfinished' && !manager.score.isCounted;
  return [
    ...(hasJustReplaced ? [{ text: '', action: bringBack }] : []),
    ...whoseGame(standing),
    ...costOfHelp(standing),
    ...nextGame(standing),
    ...(manager.store.hasFailed ? [{ text: say('notKept') }] : []),
  ];
}

export interface StandingActions {
  /** Absent unless there is a prize that has been earned and is not on show. */
  showPrize?(): void;
  toggleStats(): void;
}

/** The first two go with `restart`, which is what makes them needed. */
export function standingControls<G extends Game>(
  { say, manager, isStored }: Standing<G>,
  { showPrize, toggleStats }: StandingActions,
): Control<ControlName>[] {
  const item = (name: ControlName, key: CommonKey, run: () => void): Control<ControlName> => ({
    kind: 'item',
    name,
    label: say(key),
    run,
  });
  return [
    ...(manager.previous ? [item('restart', 'bringBack', () => manager.bringBack())] : []),
    ...(showPrize ? [item('restart', 'showPrize', showPrize)] : []),
    ...(isStored ? [item('stats', 'stats', toggleStats)] : []),
  ];
}

/** The line that goes with a shared link. It tells how the game went, and nothing of its board. */
export function sharedLine<G extends Game>(
  standing: Standing<G>,
  name: string,
  result: string,
): string {
  const { say, session, manager } = standing;
  const title = [name, session.game.settings.size, manager.day].filter(Boolean).join(' ');
  const { streak } = manager.score.stats;
  const showsStreak = streak > 1 && awaitsNextDay(standing);
  return `${title}: ${result}${showsStreak ? ` · ${say('streakDays', { count: streak })}` : ''}`;
}
