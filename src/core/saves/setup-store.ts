import type { Game } from '../game.js';
import { fingerprint } from '../session/fingerprint.js';
import { type Progress, readRecord } from '../session/record.js';
import type { Achievements } from './achievements.js';
import type { AuthorSetup } from './author-setup.js';
import { localDay } from './calendar.js';
import type { LibraryOptions } from './library-state.js';
import type { SavedGame, SavedSetup } from './saved-page.js';
import { GameStore } from './store.js';

/** The part of an element's store that belongs to the author's present set-up. */
export class SetupStore<G extends Game, Carried> {
  readonly #options: LibraryOptions<G, Carried>;
  readonly #author: () => AuthorSetup;
  readonly #store: GameStore;
  /** The games that were left for another in this tab, by key, as the store may not have them. */
  readonly #setAside = new Map<string, SavedGame>();
  /** What was stored for the game on show when it was last looked at. */
  #seen = { setupKey: '', stored: '' };

  constructor(options: LibraryOptions<G, Carried>, author: () => AuthorSetup) {
    const { storage, locate, freshSeed, terms, clock } = options;
    this.#options = options;
    this.#author = author;
    this.#store = new GameStore({
      storage,
      locate: () => (this.#contentVersion === undefined ? undefined : locate()),
      freshKey: freshSeed,
      target: () => ({
        author: author(),
        setupKey: this.key,
        prize: terms.prize(),
        today: localDay(clock),
        readRecord: (record) => this.readRecord(record),
      }),
    });
  }

  /** The fingerprint of all that the author has set up. */
  get key(): string {
    return this.#keyAt(this.storedAddress);
  }

  /** The fingerprint of the author's settings and of the picture's or the file's address. */
  get content(): string {
    return this.#contentAt(this.#contentAddress);
  }

  /** The address that the games are stored under: the content's own, or one that it had before. */
  get storedAddress(): string {
    const { formerAddress } = this.#options.dealer();
    const { setups } = this.#store;
    const address = this.#contentAddress;
    if (!formerAddress || this.#keyAt(address) in setups) return address;
    const former = Object.values(setups)
      .flatMap(({ games }) => Object.values(games))
      .map(({ carried }) => formerAddress(this.readCarried(carried)));
    return former.find((old) => old && this.#keyAt(old) in setups) ?? address;
  }

  get saved(): SavedSetup {
    return this.#store.setup(this.key);
  }

  /** The stored games and those set aside in this tab, by key. Where both have one, the newer. */
  get games(): Record<string, SavedGame> {
    const [stored, setAside] = [this.saved.games, Object.fromEntries(this.#setAside)];
    return this.hasFailed ? { ...stored, ...setAside } : { ...setAside, ...stored };
  }

  get achievements(): Achievements {
    return this.#store.achievements;
  }

  /** Whether a write would now go to this element's own place in the storage. */
  get isOpen(): boolean {
    const address = this.#contentVersion === undefined ? undefined : this.#options.locate();
    return address?.key !== undefined && address.isComplete && address.isSettled;
  }

  get hasFailed(): boolean {
    return this.#store.hasFailed;
  }

  /** Whether the set-up has changed since `markSeen`, as it does when its picture comes late. */
  get hasMoved(): boolean {
    return this.key !== this.#seen.setupKey;
  }

  /** Whether another tab has written this game since `markSeen`. */
  hasChanged(gameKey: string): boolean {
    return this.#storedFor(gameKey) !== this.#seen.stored;
  }

  markSeen(gameKey: string): void {
    this.#seen = { setupKey: this.key, stored: this.#storedFor(gameKey) };
  }

  setAside(gameKey: string, game: SavedGame): void {
    this.#setAside.set(gameKey, game);
  }

  /** Forgets one game that was set aside, or all. */
  forget(gameKey?: string): void {
    if (gameKey) this.#setAside.delete(gameKey);
    else this.#setAside.clear();
  }

  earn(more: Partial<Achievements>): void {
    this.#store.earn(more);
  }

  read(): void {
    this.#store.read();
  }

  write(change: (saved: SavedSetup) => SavedSetup): void {
    this.#store.write(this.key, change);
  }

  readCarried(stored: unknown): Carried {
    return this.#options.profile.readCarried?.(stored) as Carried;
  }

  /** Gives nothing for a record that is damaged or of a later release. */
  readRecord(record: string): Progress<G> | undefined {
    try {
      return readRecord(this.#options.profile.Rules, record);
    } catch {
      return undefined;
    }
  }

  get #contentAddress(): string {
    return this.#options.dealer().contentAddress?.() ?? '';
  }

  get #contentVersion(): string | undefined {
    const dealer = this.#options.dealer();
    return dealer.contentVersion ? dealer.contentVersion() : '';
  }

  #contentAt(address: string): string {
    return fingerprint(`${this.#author().fingerprint} ${address}`);
  }

  #keyAt(address: string): string {
    return fingerprint(`${this.#contentAt(address)} ${this.#contentVersion}`);
  }

  /** The stored game, or else the picks that a new one would be dealt with. */
  #storedFor(gameKey: string): string {
    const { games, picks } = this.saved;
    return JSON.stringify(games[gameKey] ?? picks);
  }
}
