import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fingerprint } from '../../core/session/fingerprint.js';
import type { StoreAddress, TextStorage } from '../../core/session/game-store.js';
import type { Label } from '../../core/session/slot-matching.js';
import { onOrOff, tidy } from '../../core/settings.js';
import { pageIdentity } from '../browser/page-identity.js';
import { placeOf } from '../browser/place.js';

export interface PersistenceOptions {
  /** The value of `persist`, if there is one. */
  setting(): string | undefined;
  /** The fingerprint of the author's settings and picture. */
  content(): string;
  /** The prize in words, or an empty text. */
  prize(): string;
  /** What is stored for the host, or the day, may be other than it was. */
  onChange(): void;
}

/** Even a look at `localStorage` throws in a sandboxed frame, so each use looks anew. */
export const browserStorage: TextStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
};

/** `true` for a bare or an "on" attribute, `false` for none or an "off" one, or else a key's name. */
function readPersist(setting: string | undefined): boolean | string {
  if (setting === undefined) return false;
  return setting === '' || (onOrOff('persist').parse(tidy(setting)) ?? setting);
}

const connected = new Set<PersistenceController>();

/** Says where its host's games are stored, and when that store may have changed. */
export class PersistenceController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: PersistenceOptions;
  /** As the host came into the page: an app's address may change before its games are removed. */
  #href = '';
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
    if (!this.isOn) return undefined;
    if (this.#host.isConnected) this.#address = this.#currentAddress();
    return this.#address;
  }

  hostConnected(): void {
    this.#href = location.href;
    connected.add(this);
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
    if (hasChanged) this.#options.onChange();
  }

  hostDisconnected(): void {
    connected.delete(this);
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
    return this.#host.getAttribute('data-persist-page') ?? undefined;
  }

  /** The elements of the host's kind in its page or post, in their order. */
  #peers(): PersistenceController[] {
    const peers = [...connected].filter(
      (peer) => peer.#host.localName === this.#host.localName && peer.#post === this.#post,
    );
    return peers.sort((one, other) => {
      const position = one.#host.compareDocumentPosition(other.#host);
      if (position & Node.DOCUMENT_POSITION_DISCONNECTED) return 0;
      return position & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
    });
  }

  #currentAddress(): StoreAddress {
    const tag = this.#host.localName;
    const name = readPersist(this.#options.setting());
    const isComplete = document.readyState !== 'loading' && !this.#hasJustConnected;
    const shared = { isComplete, legacy: this.#addressInVersion1() };
    if (typeof name === 'string' && !this.#post) {
      const labels = [this.#label('')];
      return { ...shared, key: `parlor:2:${tag}#${name}`, labels, index: 0, isNamed: true };
    }
    const page = this.#post ? { name: this.#post, query: '' } : pageIdentity(this.#href);
    const peers = this.#peers();
    return {
      ...shared,
      key: `parlor:2:${tag}:${page.name}`,
      labels: peers.map((peer) => peer.#label(page.query)),
      index: peers.indexOf(this),
      isNamed: false,
    };
  }

  #addressInVersion1(): StoreAddress['legacy'] {
    const setting = this.#options.setting()!;
    // It took any other spelling of "on" for the name of a key.
    if (!/^(true|persist|)$/.test(setting)) {
      return { key: `parlor:${this.#host.localName}:${setting}`, isShared: false };
    }
    const { pathname } = new URL(this.#href);
    const { name, query } = pageIdentity(this.#href);
    const isShared = name !== pathname || query !== '';
    return { key: `parlor:${pathname}:${placeOf(this.#host)}`, isShared };
  }
}
