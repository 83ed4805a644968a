import type { Game } from '../game.js';
import {
  achievementsOf,
  noAchievements,
  type Results,
  resultsOf,
  type Stats,
  statsOf,
} from './achievements.js';
import { localDay, type WallClock } from './calendar.js';
import type { Change } from './events.js';
import { settingsFingerprint } from './fingerprint.js';
import type { GameSelection } from './game-selection.js';
import type { GameStore } from './game-store.js';
import type { Session } from './session.js';
import { streakForWin } from './streaks.js';

/** A day's game that was under way at midnight may be finished this much later. */
const GRACE_MILLISECONDS = 3_600_000;

export interface ScorekeeperOptions<G extends Game> {
  session: Session<G>;
  store: Pick<GameStore, 'achievements' | 'earn'>;
  clock: WallClock;
  selection: Pick<GameSelection, 'day' | 'shared' | 'isGuest'>;
  /** The fingerprint of the author's set-up, whose prize a win earns. */
  setupKey(): string;
}

/** Turns play into achievements, and reads them back for the game in the session. */
export class Scorekeeper<G extends Game> {
  /** Whether the game is among the games played. */
  isCounted = false;
  readonly #options: ScorekeeperOptions<G>;
  /** The best result before this game first beat it. */
  #beaten?: number;
  #hasSetBest = false;

  constructor(options: ScorekeeperOptions<G>) {
    this.#options = options;
  }

  /** The rank of the best result under this game's settings; for a daily game, that day's. */
  get best(): number | undefined {
    return this.#results.bests[this.#settingsKey];
  }

  /** Whether this game has beaten an earlier best. */
  get isNewBest(): boolean {
    return this.#beaten !== undefined;
  }

  get hasPrize(): boolean {
    const { selection, setupKey } = this.#options;
    return !selection.isGuest && this.#results.prizes.includes(setupKey());
  }

  get stats(): Stats {
    return statsOf(this.#options.store.achievements, this.#options.clock);
  }

  follow(change: Change): void {
    if (change.type === 'replace' || change.type === 'undo') this.#beaten = undefined;
    if (change.type === 'replace') {
      this.isCounted = false;
      this.#hasSetBest = false;
    }
    if (this.#options.selection.isGuest) return;
    if (change.type === 'start' || (change.type === 'move' && !change.isComputers)) this.#count();
    if (change.type === 'end-try' && change.isFirstWin) this.#countWin();
    if (change.type !== 'move' || this.#options.session.isJudged) return;
    this.#rank();
    if (change.isFirstWin) this.#countWin();
  }

  get #results(): Results {
    return resultsOf(this.#options.store.achievements, this.#options.selection.day);
  }

  get #settingsKey(): string {
    return settingsFingerprint(this.#options.session.game.settings);
  }

  #count(): void {
    if (this.isCounted) return;
    this.isCounted = true;
    const { day } = this.#options.selection;
    this.#options.store.earn(day ? achievementsOf(day, {}) : { ...noAchievements(), played: 1 });
  }

  #rank(): void {
    const { session, store, selection } = this.#options;
    const rank = session.profile.rankResult(session.progress);
    const { best } = this;
    if (rank === undefined || rank <= (best ?? -Infinity)) return;
    if (!this.#hasSetBest) this.#beaten = best;
    this.#hasSetBest = true;
    store.earn(achievementsOf(selection.day, { bests: { [this.#settingsKey]: rank } }));
  }

  #countWin(): void {
    const { store, clock, selection, setupKey } = this.#options;
    const { day, shared } = selection;
    const win = achievementsOf(day, { prizes: [setupKey()] });
    if (!day) return store.earn({ ...win, won: 1 });
    const isOnTime = day >= localDay(clock, shared ? 0 : GRACE_MILLISECONDS);
    const streaks = isOnTime ? [streakForWin(store.achievements.streaks, day, clock)] : [];
    store.earn({ ...win, streaks });
  }
}
