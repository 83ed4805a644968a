import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import { untilMidnight } from '../../core/saves/calendar.js';
import { findPart } from '../browser/parts.js';
import type { StatsPanel } from '../templates/stats-panel.js';
import { Archive } from './archive.js';
import {
  awaitsNextDay,
  dayLineOf,
  prizesOnShow,
  remarksOf,
  statusControls,
} from './game-status.js';
import type { FrameState } from './game-view.js';
import type { PrizeOffer } from './prize-offer.js';
import { ProgressLink } from './progress-link.js';
import type { StatusContext } from './status-context.js';

export interface StatusPanelOptions<G extends Game> {
  context(): StatusContext<G>;
  offer: PrizeOffer;
  sendProgress(): void;
}

type StatusView = Pick<
  FrameState,
  | 'prizes'
  | 'isNewBest'
  | 'remarks'
  | 'controls'
  | 'statsPanel'
  | 'dialog'
  | 'day'
  | 'hasCompletedDay'
>;

/** The frame's view of the library: prizes, statistics, and the ways to other games. */
export class StatusPanel<G extends Game> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: StatusPanelOptions<G>;
  readonly #archive: Archive<G>;
  readonly #progressLink: ProgressLink<G>;
  #showsStats = false;

  constructor(host: ReactiveControllerHost & Element, options: StatusPanelOptions<G>) {
    this.#host = host;
    this.#options = options;
    // First, as the archive can focus a day only in a dialog that is on show.
    host.addController(this);
    this.#archive = new Archive(host);
    this.#progressLink = new ProgressLink(host);
  }

  /** The wait for a daily game changes each minute, and its day at midnight. */
  get untilChange(): number | undefined {
    const context = this.#options.context();
    if (!context.library.state.selected.day) return undefined;
    const wait = untilMidnight(context.clock);
    return 1 + (awaitsNextDay(context) ? wait % 60_000 : wait);
  }

  view(): StatusView {
    const { offer } = this.#options;
    const context = this.#options.context();
    const { say, session, library, showsControl } = context;
    offer.noteWon(library.earnings.prizesOfSetup);
    const prizes = offer.cardsOf(prizesOnShow(context));
    const hasMore = offer.cardsOf(library.earnings.prizes).length > prizes.length;
    const showPrizes = hasMore ? { label: say('showPrize'), run: this.#showPrizes } : undefined;
    const needsLine = showPrizes && !showsControl('restart') && session.status !== 'playing';
    const actions = { showPrizes, openArchive: this.#openArchive, toggleStats: this.#toggleStats };
    const received = this.#progressLink.view(context);
    return {
      prizes,
      isNewBest: library.state.bestResult === 'beaten',
      day: dayLineOf(context),
      hasCompletedDay: library.earnings.hasCompletedDay,
      remarks: [
        ...remarksOf(context),
        ...(received.remark ? [received.remark] : []),
        ...(needsLine ? [{ text: '', action: showPrizes }] : []),
      ],
      controls: statusControls(context, actions),
      statsPanel: this.#showsStats ? this.#statsPanel(context) : undefined,
      dialog: received.dialog ?? this.#archive.view(context),
    };
  }

  /** The dialog of a hidden game waits, as it would block the page and not be seen. */
  hostUpdated(): void {
    const dialog = findPart(this.#host, 'dialog') as HTMLDialogElement | null;
    if (dialog && !dialog.open && this.#host.getClientRects().length) dialog.showModal();
  }

  #statsPanel({ say, library, showsControl }: StatusContext<G>): StatsPanel {
    const { stats } = library.earnings;
    const { author } = library;
    const mayTransfer = stats.played > 0 && showsControl('transfer');
    return {
      stats,
      hasStreaks: author.isDaily,
      transfer: mayTransfer
        ? { label: say('transfer'), run: this.#options.sendProgress }
        : undefined,
      close: this.#toggleStats,
    };
  }

  readonly #showPrizes = (): void => {
    this.#options.context().library.showPrizes();
    this.#host.requestUpdate();
  };

  readonly #openArchive = (): void => {
    const { library, clock } = this.#options.context();
    this.#archive.open(library.state.selected.day ?? library.author.currentDay(clock));
  };

  readonly #toggleStats = (): void => {
    this.#showsStats = !this.#showsStats;
    this.#host.requestUpdate();
  };
}
