import type { Game } from '../game.js';
import type { Change } from '../session/events.js';
import { settingsFingerprint } from '../session/fingerprint.js';
import type { Session } from '../session/session.js';
import { type Achievements, type Stats, statsOf } from './achievements.js';
import type { AuthorSetup } from './author-setup.js';
import { localDay } from './calendar.js';
import { areOnOffer, ineligibilityOf } from './eligibility.js';
import { recordToSend } from './field-wins.js';
import type { Ineligibility, LibraryOptions, LibraryState } from './library-state.js';
import type { WonPrize } from './prizes.js';
import { bestOf, type Score, scorePlay, scoreWin, type ScoringContext } from './scoring.js';
import { isOnTime } from './selection.js';
import type { SetupStore } from './setup-store.js';

interface Library<Carried> {
  readonly state: LibraryState<Carried>;
  readonly author: AuthorSetup;
}

/** What a library's games have earned, and what the one on show can earn: bests, days and prizes. */
export class Earnings<G extends Game, Carried> {
  readonly #options: LibraryOptions<G, Carried>;
  readonly #session: Session<G>;
  readonly #store: SetupStore<G, Carried>;
  readonly #library: Library<Carried>;

  constructor(
    options: LibraryOptions<G, Carried>,
    store: SetupStore<G, Carried>,
    library: Library<Carried>,
  ) {
    this.#options = options;
    this.#session = options.session;
    this.#store = store;
    this.#library = library;
  }

  /** The rank of the best result under this game's settings; for a daily game, that day's. */
  get best(): number | undefined {
    return bestOf(this.#store.achievements, this.#scoredDay, this.#settingsKey);
  }

  /** Whether this game would set a best result if it were played without help. */
  get isRanked(): boolean {
    return (
      !this.#options.dealer().isOneGame?.() && this.#options.profile.isRanked(this.#session.game)
    );
  }

  /** Whether this is a daily game that has been won, or has no goal and is at its end. */
  get hasCompletedDay(): boolean {
    const { result, game, profile } = this.#session;
    const isComplete = result === 'win' || (result !== null && profile.isEndless?.(game) === true);
    return isComplete && this.#scoredDay !== undefined;
  }

  get achievements(): Achievements {
    return this.#store.achievements;
  }

  get stats(): Stats {
    return statsOf(this.#store.achievements, this.#options.clock);
  }

  /** All that the reader has won at this element, the latest first. */
  get prizes(): WonPrize[] {
    return this.#store.achievements.prizes.toReversed();
  }

  /** Those that were won under the author's present set-up. */
  get prizesOfSetup(): WonPrize[] {
    return this.prizes.filter((won) => won.setup === this.#store.key);
  }

  /** Of those, the ones that go with the game on show: a daily game has only its day's. */
  get prizesOfGame(): WonPrize[] {
    const { kind, day } = this.#state.selected;
    if (kind === 'link' || kind === 'guest') return [];
    return this.prizesOfSetup.filter((won) => !day || won.day === day);
  }

  /** The day that a win would count for: today, or yesterday in a daily game's extra hour. */
  get dayOfPlay(): string {
    const { clock } = this.#options;
    const { day } = this.#state.selected;
    return day && isOnTime(day, this.#state, clock) ? day : localDay(clock);
  }

  /** The record that a form is sent. Empty until there is a win that would earn a prize. */
  get fieldValue(): string {
    const win = this.#store.achievements.fieldWins?.[this.#store.key];
    if (!areOnOffer(win?.pickedSettings, this.#library.author, this.#options.terms)) return '';
    return recordToSend(win, this.dayOfPlay);
  }

  get ineligibility(): Ineligibility | undefined {
    return ineligibilityOf(this.#state, this.#library.author, this.#options);
  }

  /** Counts the game as played, and notes a best result. Returns the game's new notes. */
  scorePlay(change: Change): Score['notes'] {
    const { earned, notes } = scorePlay(change, this.#context);
    for (const more of earned) this.#store.earn(more);
    return notes;
  }

  /** Notes a first win with what it pays, or a day that was played to its end. */
  scoreEnd(change: Change): void {
    if ('isFirstWin' in change && change.isFirstWin) this.#scoreWin();
    else if (change.type === 'move' && this.hasCompletedDay && !this.#session.hasWon) {
      this.#store.earn(scoreWin(this.#context, undefined));
    }
  }

  get #state(): LibraryState<Carried> {
    return this.#library.state;
  }

  get #settingsKey(): string {
    return settingsFingerprint(this.#session.game.settings);
  }

  /** A file that is opened on a daily board is not that day's game. */
  get #scoredDay(): string | undefined {
    return this.#state.isImported ? undefined : this.#state.selected.day;
  }

  get #context(): ScoringContext {
    const { profile, clock } = this.#options;
    return {
      notes: this.#state,
      achievements: this.achievements,
      clock,
      day: this.#scoredDay,
      settingsKey: this.#settingsKey,
      rank: this.isRanked ? profile.rankResult(this.#session.progress) : undefined,
    };
  }

  #scoreWin(): void {
    const { terms } = this.#options;
    const setup = this.#store.key;
    const pays = !this.ineligibility && !terms.hasEnded?.();
    const prize = pays ? terms.prize() : undefined;
    this.#store.earn(scoreWin(this.#context, prize && { ...prize, setup }));
    if (!pays || !terms.isField?.()) return;
    const { pickedSettings } = this.#state;
    const win = { record: this.#session.toRecord(), day: this.#scoredDay, pickedSettings };
    this.#store.earn({ fieldWins: { [setup]: win } });
  }
}
