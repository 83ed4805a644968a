import { type Achievements, addAchievements, NO_ACHIEVEMENTS } from './achievements.js';
import { claimWins, type ClaimTarget, type FormerKey, migrate, readPage } from './migration.js';
import {
  EMPTY_PAGE,
  EMPTY_SETUP,
  isLaterVersion,
  type Label,
  type SavedPage,
  type SavedSetup,
  type Slot,
  updateSlot,
  writePage,
} from './saved-page.js';
import { seat, sharedSeating, withSlot } from './slots.js';

/** As `localStorage` is. Either member may throw. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
}

/** Where an element's games are kept, and what tells them from those of the others there. */
export interface StoreAddress {
  /** Absent where `persist` is off, but a former key may hold something to open. */
  key?: string;
  /** The elements that share the key, in the page's order. The same array until one changes. */
  labels: readonly Label[];
  index: number;
  /** The author has named the key, so all that is under it belongs to this element. */
  isNamed: boolean;
  /** No more elements are on their way into the page. */
  isComplete: boolean;
  /** Nor is a router about to change the page's address. */
  isSettled: boolean;
  formerKeys: readonly FormerKey[];
}

export interface GameStoreOptions {
  storage: TextStorage;
  /** Nothing where there is nothing to read or write. */
  locate(): StoreAddress | undefined;
  target(): ClaimTarget;
  freshKey(): string;
}

interface Located {
  page: SavedPage;
  slot: Slot;
}

/** All the elements of a page read the same text, so it is parsed once. */
let lastParsed: { text: string; page?: SavedPage } = { text: '' };

function parse(text: string, isNamed: boolean): SavedPage | undefined {
  if (text !== lastParsed.text) lastParsed = { text, page: readPage(text, isNamed) };
  return lastParsed.page;
}

/**
 * One element's part of the storage that all tabs share. Every write starts from what is stored at
 * that moment, and what could not be written is added to the next.
 */
export class GameStore {
  readonly #options: GameStoreOptions;
  #slot?: Slot;
  /** The element's slot once it is stored, and the page's labels at that time. */
  #known?: { slotKey: string; labels: readonly Label[] };
  #unsaved = NO_ACHIEVEMENTS;
  #achievements = NO_ACHIEVEMENTS;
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
    return this.#slot?.setups?.[key] ?? EMPTY_SETUP;
  }

  /** By key, as of the last read or write. */
  get setups(): Readonly<Record<string, SavedSetup>> {
    return this.#slot?.setups ?? {};
  }

  /** Notes achievements for the next write. */
  earn(more: Partial<Achievements>): void {
    this.#unsaved = addAchievements(this.#unsaved, more);
    this.#achievements = addAchievements(this.#achievements, more);
  }

  /** Writes only to note the author's edits or a migration. */
  read(): void {
    const address = this.#options.locate();
    if (!address) return this.#take(undefined);
    const { text, stored, page, slot } = this.#open(address);
    this.#take(slot);
    // A damaged entry, or one of a later release, is left alone.
    const mayWrite = address.isSettled && (text ? stored !== undefined : page.migrated.length > 0);
    const isStored = page === stored || (mayWrite && this.#tryWrite(address, page));
    if (isStored) this.#remember(address, slot);
  }

  /** Stores what has been earned, and a change to what is stored for one set-up. */
  write(setupKey: string, change: (setup: SavedSetup) => SavedSetup): void {
    const address = this.#options.locate();
    if (!address?.key) return;
    const { text, page, slot } = this.#open(address);
    const achievements = addAchievements(slot.achievements ?? NO_ACHIEVEMENTS, this.#unsaved);
    const setup = change(slot.setups?.[setupKey] ?? EMPTY_SETUP);
    const updated = updateSlot(slot, setupKey, setup, achievements);
    this.#hasFailed = isLaterVersion(text) || !this.#tryWrite(address, withSlot(page, updated));
    if (this.#hasFailed) return this.#take(slot);
    this.#unsaved = NO_ACHIEVEMENTS;
    this.#take(updated);
    this.#remember(address, updated);
  }

  #open(address: StoreAddress): Located & { text: string; stored?: SavedPage } {
    const text = this.#textAt(address.key);
    const stored = parse(text, address.isNamed);
    return { text, stored, ...this.#migrate(this.#find(stored ?? EMPTY_PAGE, address), address) };
  }

  #take(slot: Slot | undefined): void {
    this.#slot = slot;
    this.#achievements = addAchievements(slot?.achievements ?? NO_ACHIEVEMENTS, this.#unsaved);
  }

  /** The element's slot, in a page that has the labels of all its elements as they now are. */
  #find(page: SavedPage, { labels, index, isNamed, isComplete }: StoreAddress): Located {
    const { freshKey } = this.#options;
    if (isNamed) return { page, slot: page.slots[0] ?? { key: freshKey(), label: labels[index] } };
    const known = page.slots.find(({ key }) => key === this.#known?.slotKey);
    // A tab that has long been open may show an older page than the stored labels describe.
    if (known && this.#known?.labels === labels) return { page, slot: known };
    const roster = { labels, isComplete, freshKey };
    let seating = sharedSeating(page, roster);
    if (known && seating.slots[index].key !== known.key) {
      seating = seat(page, roster, { index, slot: known });
    }
    return { page: seating.page, slot: seating.slots[index] };
  }

  #migrate({ page, slot: found }: Located, address: StoreAddress): Located {
    const target = this.#options.target();
    const label = address.labels[address.index];
    let state = { slot: found, migrated: page.migrated };
    for (const former of address.formerKeys) {
      state = migrate(state, former, this.#textAt(former.key), label, target);
    }
    const slot = claimWins(state.slot, label, target);
    if (slot === found) return { page, slot };
    return { page: withSlot({ ...page, migrated: state.migrated }, slot), slot };
  }

  #remember({ labels, isSettled }: StoreAddress, slot: Slot): void {
    if (isSettled) this.#known = { slotKey: slot.key, labels };
  }

  #textAt(key: string | undefined): string {
    try {
      return (key && this.#options.storage.getItem(key)) ?? '';
    } catch {
      // Storage is forbidden.
      return '';
    }
  }

  #tryWrite({ key }: StoreAddress, page: SavedPage): boolean {
    try {
      if (key) this.#options.storage.setItem(key, writePage(page));
      return key !== undefined;
    } catch {
      // Storage is forbidden or full.
      return false;
    }
  }
}
