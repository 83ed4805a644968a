import { type Achievements, addAchievements, noAchievements } from './achievements.js';
import { type Heir, migrate } from './migration.js';
import { setRecent } from './recent.js';
import {
  addSlot,
  earnedIn,
  emptyPage,
  emptySetup,
  isLaterVersion,
  readPage,
  relabel,
  type SavedPage,
  type SavedSetup,
  type Slot,
  writePage,
} from './saved-page.js';
import { type Label, matchSlots } from './slot-matching.js';

/** As `localStorage` is. Either member may throw. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
}

/** Where an element's games are kept, and what tells them from those of the others there. */
export interface StoreAddress {
  key: string;
  /** The elements that share the key, in the order of the page, and which of them this one is. */
  labels: Label[];
  index: number;
  /** The author has named the key, so all that is under it belongs to this element. */
  isNamed: boolean;
  /** No more elements are on their way into the page. */
  isComplete: boolean;
  /** Where version 1 kept it, and whether other pages had the same key. */
  legacy: { key: string; isShared: boolean };
}

export interface GameStoreOptions {
  storage: TextStorage;
  /** Nothing where `persist` is off. */
  locate(): StoreAddress | undefined;
  heir(): Omit<Heir, 'isInDoubt'>;
  freshKey(): string;
}

/**
 * One element's part of the storage that all tabs share. Every write starts from what is stored at
 * that moment, and what could not be written is added to the next.
 */
export class GameStore {
  readonly #options: GameStoreOptions;
  #slot?: Slot;
  /** The key of the element's slot once the page is complete, and the page's labels at that time. */
  #pinned?: { slot: string; labels: string };
  #unsaved = noAchievements();
  #achievements = noAchievements();
  #hasFailed = false;

  constructor(options: GameStoreOptions) {
    this.#options = options;
  }

  /** As of the last read or write, with all that has been earned since. */
  get achievements(): Achievements {
    return this.#achievements;
  }

  /** Whether the last write did not reach the storage. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** As of the last read or write. */
  setup(key: string): SavedSetup {
    return this.#slot?.setups?.[key] ?? emptySetup();
  }

  /** Notes achievements for the next write. */
  earn(more: Achievements): void {
    this.#unsaved = addAchievements(this.#unsaved, more);
    this.#achievements = addAchievements(this.#achievements, more);
  }

  /** Writes only to note the author's edits, or to take in an entry of version 1. */
  read(): void {
    const address = this.#options.locate();
    if (!address) return this.#take(undefined);
    const { text, page, slot } = this.#open(address);
    this.#take(slot);
    // What is damaged, or from a later release, is left alone.
    const isOurs = text ? readPage(text) !== undefined : page.migrated.length > 0;
    const hasNews = isOurs && address.isComplete && writePage(page) !== text;
    if (!hasNews || this.#tryWrite(address.key, page)) this.#pin(address, slot);
  }

  /** Stores what has been earned, and lets `change` work on what is stored for one set-up. */
  write(setupKey: string, change: (setup: SavedSetup) => void): void {
    const address = this.#options.locate();
    if (!address) return;
    const { text, page, slot } = this.#open(address);
    const setup = slot.setups?.[setupKey] ?? emptySetup();
    change(setup);
    slot.setups ??= {};
    setRecent(slot.setups, setupKey, setup);
    slot.achievements = addAchievements(earnedIn(slot), this.#unsaved);
    this.#hasFailed = isLaterVersion(text) || !this.#tryWrite(address.key, page);
    if (this.#hasFailed) return this.#take(this.#open(address).slot);
    this.#unsaved = noAchievements();
    this.#take(slot);
    this.#pin(address, slot);
  }

  #open(address: StoreAddress): { text: string; page: SavedPage; slot: Slot } {
    const text = this.#textAt(address.key);
    const page = readPage(text) ?? emptyPage();
    const slot = this.#findSlot(page, address);
    this.#inherit(page, slot, address);
    return { text, page, slot };
  }

  #take(slot: Slot | undefined): void {
    this.#slot = slot;
    this.#achievements = addAchievements(earnedIn(slot), this.#unsaved);
  }

  #findSlot(page: SavedPage, address: StoreAddress): Slot {
    const { labels, index, isComplete } = address;
    const { freshKey } = this.#options;
    if (address.isNamed) return page.slots[0] ?? addSlot(page, labels[index], freshKey());
    const pinned = page.slots.find(({ key }) => key === this.#pinned?.slot);
    const others = labels.filter((_, at) => !pinned || at !== index);
    const free = page.slots.filter((slot) => slot !== pinned);
    const matches = matchSlots(others, free, isComplete);
    if (pinned) matches.splice(index, 0, pinned);
    // A tab that has been open for a while may hold an older page than the store has seen.
    const isNews = !page.slots.length || this.#pinned?.labels !== JSON.stringify(labels);
    if (!isNews || !isComplete) {
      return matches[index] ?? addSlot(page, labels[index], freshKey(), true);
    }
    const slots = labels.map((label, at) => matches[at] ?? addSlot(page, label, freshKey()));
    relabel(page, slots, labels);
    return slots[index];
  }

  #pin({ labels, isComplete }: StoreAddress, slot: Slot): void {
    if (isComplete) this.#pinned = { slot: slot.key, labels: JSON.stringify(labels) };
  }

  #inherit(page: SavedPage, slot: Slot, { legacy, labels, index }: StoreAddress): void {
    const heir = this.#options.heir();
    const isInDoubt = legacy.isShared && labels[index].prize !== '';
    // What was in doubt is looked at again, as the next visit may be by the page's plain address.
    const mark = isInDoubt ? `${legacy.key} in part` : legacy.key;
    if (page.migrated.includes(legacy.key) || page.migrated.includes(mark)) return;
    const inheritance = migrate(this.#textAt(legacy.key), { ...heir, isInDoubt });
    if (!inheritance) return;
    page.migrated.push(mark);
    slot.achievements = addAchievements(earnedIn(slot), inheritance.achievements);
    slot.setups ??= {};
    if (inheritance.setup) {
      const newer = slot.setups[heir.setupKey];
      const games = { ...inheritance.setup.games, ...newer?.games };
      slot.setups[heir.setupKey] = { ...inheritance.setup, ...newer, games };
    }
  }

  #textAt(key: string): string {
    try {
      return this.#options.storage.getItem(key) ?? '';
    } catch {
      // Storage is forbidden.
      return '';
    }
  }

  #tryWrite(key: string, page: SavedPage): boolean {
    try {
      this.#options.storage.setItem(key, writePage(page));
      return true;
    } catch {
      // Storage is forbidden or full.
      return false;
    }
  }
}
