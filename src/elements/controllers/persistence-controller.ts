import {
  readSavedState,
  type SavedState,
  writeSavedState,
} from '../../core/session/saved-state.js';
import { placeOf } from '../browser/place.js';

/** Its host's entry in `localStorage`. Play goes on where that is forbidden or full. */
export class PersistenceController {
  readonly #host: Element;
  readonly #setting: () => string | undefined;
  /** Fixed by `read`, as an element that is being removed has no place to be named by. */
  #key = '';

  /** @param setting the value of `persist`, if there is one */
  constructor(host: Element, setting: () => string | undefined) {
    this.#host = host;
    this.#setting = setting;
  }

  read(): SavedState | undefined {
    this.#key = this.#currentKey();
    try {
      return this.#key ? readSavedState(localStorage.getItem(this.#key) ?? '') : undefined;
    } catch {
      return undefined;
    }
  }

  write(state: SavedState): void {
    try {
      if (this.#key) localStorage.setItem(this.#key, writeSavedState(state));
    } catch {
      // The store is forbidden or full.
    }
  }

  #currentKey(): string {
    const name = this.#setting();
    if (name === undefined || name === 'false') return '';
    return /^(true|persist|)$/.test(name)
      ? `parlor:${location.pathname}:${placeOf(this.#host)}`
      : `parlor:${this.#host.localName}:${name}`;
  }
}
