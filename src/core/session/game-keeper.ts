import type { Game } from '../game.js';
import type { GameSelection } from './game-selection.js';
import type { GameStore } from './game-store.js';
import { setRecent } from './recent.js';
import { type Progress, readRecord } from './record.js';
import type { Picks, SavedGame, SavedSetup } from './saved-page.js';
import type { Scorekeeper } from './scorekeeper.js';
import type { Session } from './session.js';

export interface GameKeeperOptions<G extends Game> {
  session: Session<G>;
  store: GameStore;
  score: Scorekeeper<G>;
  selection: GameSelection;
  /** The fingerprint of the author's set-up. */
  setupKey(): string;
}

/** Carries the session's game, with all that goes with it, to the store and back. */
export class GameKeeper<G extends Game> {
  /** What the player picked in the menu, by attribute name. */
  picks: Picks = {};
  /** What a game carries from one round to the next, such as a tally. */
  matchState: Record<string, unknown> = {};
  /** The game that this one replaced. */
  previous?: SavedGame;
  /** Where the session's game came from. Only one that the reader has played here is written. */
  origin: 'dealt' | 'stored' | 'played' = 'dealt';
  readonly #options: GameKeeperOptions<G>;
  /** What the store held for this game when it was last looked at. */
  #seen: { setupKey?: string; stored?: string } = {};

  constructor(options: GameKeeperOptions<G>) {
    this.#options = options;
  }

  get savedSetup(): SavedSetup {
    return this.#options.store.setup(this.#options.setupKey());
  }

  get savedGame(): SavedGame | undefined {
    return this.savedSetup.games[this.#options.selection.key];
  }

  /** Whether another tab has written this game. */
  get hasChangedInStore(): boolean {
    return this.#stored !== this.#seen.stored;
  }

  /** Whether the game now belongs to another set-up, as when its picture has come late. */
  get hasMoved(): boolean {
    return this.#options.setupKey() !== this.#seen.setupKey;
  }

  markSeen(): void {
    this.#seen = { setupKey: this.#options.setupKey(), stored: this.#stored };
  }

  snapshot(): SavedGame {
    const { session, score } = this.#options;
    return {
      record: session.toRecord(),
      picks: { ...this.picks },
      matchState: { ...this.matchState },
      hasWon: session.hasWon,
      isOver: session.status === 'over',
      isCounted: score.isCounted,
      previous: this.previous,
    };
  }

  /** Returns false for a record of a later release, which stays stored until the reader plays. */
  resume(saved: SavedGame): boolean {
    const { session, score } = this.#options;
    const progress = this.read(saved.record);
    if (!progress || session.isReadOnly) return false;
    this.picks = { ...saved.picks };
    this.matchState = { ...saved.matchState };
    this.previous = saved.previous;
    session.replace(progress, saved.hasWon);
    score.isCounted = saved.isCounted;
    this.origin = 'stored';
    return true;
  }

  read(record: string): Progress<G> | undefined {
    try {
      return readRecord(this.#options.session.profile.Rules, record);
    } catch {
      return undefined;
    }
  }

  /** What to bring back if this game is replaced. One that was not played pushes no other out. */
  worthKeeping(): SavedGame | undefined {
    const { session, score } = this.#options;
    if (session.isJudged) return undefined;
    const isWorthIt = session.game.history.length > 0 && (score.isCounted || !this.previous);
    return isWorthIt ? { ...this.snapshot(), previous: undefined } : this.previous;
  }

  write(): void {
    const { session, store, selection, setupKey } = this.#options;
    const { key, linkKey, shared } = selection;
    if (selection.isGuest) return;
    store.write(setupKey(), (setup) => {
      const holdsGame = this.origin === 'played' && !session.isReadOnly;
      const stored = setup.games[key]?.matchState ?? {};
      this.matchState =
        session.profile.mergeMatchStates?.(this.matchState, stored) ?? this.matchState;
      if (holdsGame) setRecent(setup.games, key, this.snapshot());
      else if (setup.games[key]) setup.games[key].picks = this.picks;
      if (!shared) setup.picks = this.picks;
      setup.leftLinks = setup.leftLinks.filter((left) => left !== linkKey);
      if (linkKey && !shared) setup.leftLinks.push(linkKey);
    });
    this.markSeen();
  }

  /** The stored game, or else the picks that a new one would be dealt with. */
  get #stored(): string {
    return this.savedGame?.record ?? JSON.stringify(this.savedSetup.picks);
  }
}
