import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { FormerKey } from '../../core/saves/migration.js';
import type { Label } from '../../core/saves/saved-page.js';
import { isSameLabel } from '../../core/saves/slots.js';
import type { StoreAddress, TextStorage } from '../../core/saves/store.js';
import { fingerprint } from '../../core/session/fingerprint.js';
import { onOrOff, tidy } from '../../core/settings.js';
import type { PageIdentity } from '../browser/page-identity.js';
import { placeOf } from '../browser/place.js';

export interface PersistenceOptions {
  /** The value of `persist`, if there is one. */
  setting(): string | undefined;
  address: { readonly page: PageIdentity; readonly isSettled: boolean; follow(): void };
  /** The fingerprint of the author's settings and picture. */
  content(): string;
  /** The prize in words, or an empty text. */
  prize(): string;
  /** What is stored for the host, or the day, may have changed. */
  onChange(): void;
}

declare global {
  /** A page's own store, which the games then use in place of `localStorage`. */
  var parlorStorage: TextStorage | undefined;
}

/** Even a look at `localStorage` throws in a sandboxed frame, so each use looks anew. */
export const browserStorage: TextStorage = {
  getItem: (key) => (globalThis.parlorStorage ?? localStorage).getItem(key),
  setItem: (key, text) => (globalThis.parlorStorage ?? localStorage).setItem(key, text),
};

/** `true` for a bare or an "on" attribute, `false` for none or an "off" one, or else a key's name. */
function readPersist(setting: string | undefined): boolean | string {
  if (setting === undefined) return false;
  return setting === '' || (onOrOff('persist').parse(tidy(setting)) ?? setting);
}

/** Formats 1 and 2 took these words for names of keys. */
const wasKeyName = (setting: string): boolean => /^(yes|no|1|0)$/.test(tidy(setting));

/** The elements that share a key, in the order of the page. */
interface Roster {
  peers: PersistenceController[];
  labels: Label[];
}

const connected = new Set<PersistenceController>();
/** By key and query. Emptied whenever an element comes, goes or changes. */
const rosters = new Map<string, Roster>();

/** Says where its host's games are stored, and when that store may have changed. */
export class PersistenceController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: PersistenceOptions;
  /** The last one, for a host that has been removed and so has no place. */
  #address?: StoreAddress;
  /** The host's neighbours may come into the page in the same script. */
  #hasJustConnected = false;
  #lastSeen?: string;

  constructor(host: ReactiveControllerHost & Element, options: PersistenceOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get isOn(): boolean {
    return readPersist(this.#options.setting()) !== false;
  }

  locate(): StoreAddress | undefined {
    if (!this.isOn && !wasKeyName(this.#options.setting() ?? '')) return undefined;
    if (this.#host.isConnected) this.#address = this.#currentAddress();
    return this.#address;
  }

  hostConnected(): void {
    connected.add(this);
    rosters.clear();
    this.#hasJustConnected = true;
    queueMicrotask(() => {
      this.#hasJustConnected = false;
      if (!this.isOn || !this.#host.isConnected) return;
      this.#listen();
      this.#options.onChange();
    });
  }

  /** A picture or a prize among the children may come late, and a script may change anything. */
  hostUpdate(): void {
    if (this.isOn) this.#listen();
    const setting = this.#options.setting();
    const seen = this.isOn ? JSON.stringify([setting, this.#label('')]) : '';
    const hasChanged = this.#lastSeen !== undefined && seen !== this.#lastSeen;
    this.#lastSeen = seen;
    if (!hasChanged) return;
    if (document.readyState !== 'loading') this.#options.address.follow();
    this.#options.onChange();
  }

  hostDisconnected(): void {
    connected.delete(this);
    rosters.clear();
    removeEventListener('storage', this);
    removeEventListener('pageshow', this);
    document.removeEventListener('DOMContentLoaded', this);
  }

  handleEvent(event: Event): void {
    const isOthers = event instanceof StorageEvent && event.key !== this.#address?.key;
    if (this.isOn && !isOthers) this.#options.onChange();
  }

  /** Only under `persist`, as a listener for `storage` makes the browser open its store. */
  #listen(): void {
    addEventListener('storage', this);
    addEventListener('pageshow', this);
    document.addEventListener('DOMContentLoaded', this);
  }

  #label(query: string): Label {
    const prize = this.#options.prize();
    const content = this.#options.content();
    return { id: this.#host.id, content, prize: prize && fingerprint(prize), query };
  }

  /** The post that the host belongs to, where a page may show several or a post have many pages. */
  get #post(): string | undefined {
    return this.#host.getAttribute('data-persist-page') || undefined;
  }

  /** The keys still begin with the 2 of the format that introduced them. */
  get #pageKey(): string {
    const { name, route } = this.#options.address.page;
    return `parlor:2:${this.#host.localName}:${this.#post ?? name + route}`;
  }

  #namedKey(name: string): string {
    return `parlor:2:${this.#host.localName}#${name}`;
  }

  #roster(query: string): Roster {
    const key = this.#pageKey;
    const known = rosters.get(`${key} ${query}`);
    const ownLabel = known?.labels[known.peers.indexOf(this)];
    if (ownLabel && isSameLabel(ownLabel, this.#label(query))) return known;
    const peers = [...connected].filter((peer) => peer.#pageKey === key);
    peers.sort((one, other) => {
      const position = one.#host.compareDocumentPosition(other.#host);
      if (position & Node.DOCUMENT_POSITION_DISCONNECTED) return 0;
      return position & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
    });
    const roster = { peers, labels: peers.map((peer) => peer.#label(query)) };
    rosters.set(`${key} ${query}`, roster);
    return roster;
  }

  #currentAddress(): StoreAddress {
    const { page, isSettled } = this.#options.address;
    const name = readPersist(this.#options.setting());
    const isComplete = document.readyState !== 'loading' && !this.#hasJustConnected;
    const shared = { isComplete, isSettled: isComplete && isSettled, formerKeys: this.#formerKeys };
    if (!name || (name !== true && !this.#post)) {
      const key = name ? this.#namedKey(name) : undefined;
      return { ...shared, key, labels: [this.#label('')], index: 0, isNamed: true };
    }
    const { peers, labels } = this.#roster(this.#post ? '' : page.query);
    return { ...shared, key: this.#pageKey, labels, index: peers.indexOf(this), isNamed: false };
  }

  get #formerKeys(): FormerKey[] {
    const tag = this.#host.localName;
    const setting = this.#options.setting()!;
    const { name, query, route } = this.#options.address.page;
    const keys: FormerKey[] = [];
    if (wasKeyName(setting)) {
      keys.push({ format: 2, key: this.#namedKey(setting), isNamed: true });
    } else if (route && !this.#post && readPersist(setting) === true) {
      keys.push({ format: 2, key: `parlor:2:${tag}:${name}`, isNamed: false });
    }
    // Format 1 took any other spelling of "on" for the name of a key.
    if (!/^(true|persist|)$/.test(setting)) {
      return [...keys, { format: 1, key: `parlor:${tag}:${setting}`, mayBeAnotherPage: false }];
    }
    const [path, naming] = name.split('?');
    const mayBeAnotherPage = Boolean(naming || query || route);
    return [...keys, { format: 1, key: `parlor:${path}:${placeOf(this.#host)}`, mayBeAnotherPage }];
  }
}
