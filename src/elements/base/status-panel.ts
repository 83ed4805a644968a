import type { ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import { untilMidnight } from '../../core/saves/calendar.js';
import {
  awaitsNextDay,
  prizesOnShow,
  remarksOf,
  type StatusContext,
  statusControls,
} from './game-status.js';
import type { FrameState } from './game-view.js';
import type { PrizeOffer } from './prize-offer.js';

export interface StatusPanelOptions<G extends Game> {
  context(): StatusContext<G>;
  offer: PrizeOffer;
  /** Whether the menu can hold the way to a won prize. */
  hasMenuItems(): boolean;
}

type StatusView = Pick<FrameState, 'prizes' | 'isNewBest' | 'remarks' | 'controls' | 'statsPanel'>;

/** The frame's view of the library: prizes, statistics, and the ways to other games. */
export class StatusPanel<G extends Game> {
  readonly #host: ReactiveControllerHost;
  readonly #options: StatusPanelOptions<G>;
  #showsStats = false;

  constructor(host: ReactiveControllerHost, options: StatusPanelOptions<G>) {
    this.#host = host;
    this.#options = options;
  }

  /** The wait for a daily game changes each minute, and its day at midnight. */
  get untilChange(): number | undefined {
    const context = this.#options.context();
    if (!context.library.state.selected.day) return undefined;
    const wait = untilMidnight(context.clock);
    return 1 + (awaitsNextDay(context) ? wait % 60_000 : wait);
  }

  view(): StatusView {
    const { offer, hasMenuItems } = this.#options;
    const context = this.#options.context();
    const { say, session, library } = context;
    offer.noteWon(library.prizes);
    const prizes = offer.cardsOf(prizesOnShow(context));
    const hasMore = offer.cardsOf(library.prizes).length > prizes.length;
    const showPrizes = hasMore ? { label: say('showPrize'), run: this.#showPrizes } : undefined;
    const needsLine = showPrizes && !hasMenuItems() && session.status !== 'playing';
    const toggleStats = this.#toggleStats;
    return {
      prizes,
      isNewBest: library.state.bestResult === 'beaten',
      remarks: [...remarksOf(context), ...(needsLine ? [{ text: '', action: showPrizes }] : [])],
      controls: statusControls(context, { showPrizes, toggleStats }),
      statsPanel: this.#showsStats
        ? { stats: library.stats, hasStreaks: library.author.isDaily, close: toggleStats }
        : undefined,
    };
  }

  readonly #showPrizes = (): void => {
    this.#options.context().library.showPrizes();
    this.#host.requestUpdate();
  };

  readonly #toggleStats = (): void => {
    this.#showsStats = !this.#showsStats;
    this.#host.requestUpdate();
  };
}
