import type { Game } from '../game.js';
import type { Options } from '../settings.js';
import type { Change } from './events.js';
import { freshProgress, type Progress, readRecord } from './record.js';
import type { SavedState } from './saved-state.js';
import type { Session } from './session.js';

/** The author's set-up attributes, by name. */
export type Setup = Record<string, string | undefined>;

export interface GameManagerOptions<G extends Game> {
  session: Session<G>;
  setupNames: readonly string[];
  readSetup(): Setup;
  createGame(options: Options, seed: string): G;
  freshSeed(): string;
  store(state: SavedState): void;
  /** The player is about to leave this game for another. */
  onLeave(): void;
}

/** Decides which game a session holds, and keeps what outlasts a game. */
export class GameManager<G extends Game> {
  /** What the player picked in the menu, by attribute name. */
  picks: Record<string, unknown> = {};
  /** What a game carries from one round to the next, such as a tally. */
  matchState: Record<string, unknown> = {};
  showsPrize = false;
  readonly #options: GameManagerOptions<G>;
  readonly #session: Session<G>;
  #bests: Record<string, number> = {};
  #hasPrize = false;
  /** Counts the times that another game was asked for. */
  #requests = 0;
  #isStale = true;
  /** Until the player acts, what is stored is left alone, even if it cannot be read. */
  #isTouched = false;
  #challenge = '';

  constructor(options: GameManagerOptions<G>) {
    this.#options = options;
    this.#session = options.session;
    this.#session.subscribe((change) => this.#follow(change));
  }

  /** The rank of the best result under this game's settings. */
  get best(): number | undefined {
    return this.#bests[this.#settingsKey];
  }

  /** The author has set an attribute, which beats the player's pick. */
  noteSetting(name: string): void {
    if (!this.#forget(name)) return;
    this.#isStale = true;
    this.#requests++;
  }

  applyPendingSetup(): void {
    if (this.#isStale) this.deal();
  }

  /** A new game from the attributes and the picks. */
  deal(): void {
    const { readSetup, createGame, freshSeed } = this.#options;
    const { seed = this.#challenge || freshSeed(), ...setup } = readSetup();
    this.#isStale = false;
    this.#session.replace(freshProgress(createGame({ ...setup, ...this.picks }, seed)));
  }

  restart(): void {
    this.#requests++;
    this.#options.onLeave();
    this.deal();
    this.#touch();
  }

  /** For a file that is slow to read. Returns a test of whether no other game was asked for since. */
  beginRequest(): () => boolean {
    this.#requests++;
    const request = this.#requests;
    return () => request === this.#requests;
  }

  /** Takes up a game that the player has opened. */
  open(progress: Progress<G>): void {
    this.#options.onLeave();
    this.#session.replace(progress);
    this.#touch();
  }

  /** The player's pick in the menu. It holds until the author sets that attribute. */
  pick(name: string, value: unknown): void {
    const isSetup = this.#forget(name);
    this.picks[name] = value;
    if (isSetup) this.deal();
    this.#touch();
  }

  /** Takes up a challenge or a stored game. Best results come back under any set-up. */
  restore(saved: SavedState | undefined, challenge: string): void {
    const setup = this.#options.readSetup();
    const isFresh = !this.#isTouched && this.#session.status === 'ready';
    const isOurs = isFresh && saved?.setup === JSON.stringify(setup);
    this.#challenge = setup.seed ? '' : challenge;
    if (saved) this.#bests = saved.bests;
    if (isOurs) {
      this.picks = saved.picks;
      this.matchState = saved.matchState;
      this.#hasPrize = saved.hasPrize;
    }
    if (isFresh && this.#challenge) this.deal();
    if (!isOurs) return;
    try {
      const progress = readRecord(this.#session.profile.Rules, saved.record);
      const isWanted = !this.#challenge || this.#challenge === progress.game.seed;
      if (isWanted) this.#session.replace(progress);
    } catch {
      // A record from a later release stays in the store until the player starts a game.
    }
    this.showsPrize = this.#hasPrize;
  }

  /** Stores the game, if the player has had a hand in it. */
  save(): void {
    if (!this.#isTouched || this.#isStale) return;
    this.#options.store({
      setup: JSON.stringify(this.#options.readSetup()),
      record: this.#session.toRecord(),
      bests: this.#bests,
      picks: this.picks,
      matchState: this.matchState,
      hasPrize: this.#hasPrize,
    });
  }

  get #settingsKey(): string {
    return JSON.stringify(this.#session.game.settings);
  }

  #follow(change: Change): void {
    if (change.type === 'replace') this.#isTouched = false;
    if (change.type === 'assist' || change.type === 'undo') this.#isTouched = true;
    if (change.type !== 'assist') this.showsPrize = false;
    if (change.type === 'move') {
      this.#isTouched ||= !change.isComputers;
      if (change.isRoutine) return;
      if (this.#session.result) this.#noteResult();
    }
    this.save();
  }

  #noteResult(): void {
    const rank = this.#session.profile.rankResult(this.#session.progress);
    if (rank !== undefined) this.#bests[this.#settingsKey] = Math.max(rank, this.best ?? rank);
    this.showsPrize = this.#session.result === 'win';
    this.#hasPrize ||= this.showsPrize;
    // A challenge may be retried until it has been played to its end.
    this.#challenge = '';
  }

  #touch(): void {
    this.#isTouched = true;
    this.save();
  }

  /** Drops what a new value for a setting outdates. Returns whether it sets up the game. */
  #forget(name: string): boolean {
    const isSetup = this.#options.setupNames.includes(name);
    delete this.picks[name];
    if (isSetup) {
      this.matchState = {};
      this.#hasPrize = false;
    }
    return isSetup;
  }
}
