import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type PageIdentity, pageIdentity } from '../browser/page-identity.js';

/** The pauses between looks at the address. No event tells of `pushState` in every browser. */
const LOOK_MILLISECONDS = [0, 50, 200, 750];

export interface AddressOptions {
  /** Whether a slow router is worth waiting for, as the page decides what is stored. */
  isStored(): boolean;
  onSettled(): void;
  onMove(): void;
}

/**
 * The address of the page that its host belongs to. Some routers change the address just after they
 * insert a page, and others just before they remove one. So it is followed only for a moment.
 */
export class AddressController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: AddressOptions;
  #href = '';
  #page: PageIdentity = { name: '', query: '', route: '' };
  #isSettled = false;
  #timer = 0;

  constructor(host: ReactiveControllerHost & Element, options: AddressOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get href(): string {
    return this.#href;
  }

  get page(): PageIdentity {
    return this.#page;
  }

  /** False until a router that has just inserted the host has had its turn. */
  get isSettled(): boolean {
    return this.#isSettled;
  }

  /** Whether the reader has since gone to another page, which has kept the host. */
  get isOutdated(): boolean {
    const { name, route } = pageIdentity(location.href, this.#host);
    return name !== this.#page.name || route !== this.#page.route;
  }

  /** Follows the address again, as a router may be using the host for another page. */
  follow(): void {
    this.#isSettled = false;
    this.#lookAfter(LOOK_MILLISECONDS);
  }

  hostConnected(): void {
    this.#href = location.href;
    this.#page = pageIdentity(this.#href, this.#host);
    if (document.readyState !== 'loading') this.follow();
    this.#isSettled = document.readyState !== 'complete';
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  #lookAfter([pause, ...later]: number[]): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (later.length && this.#options.isStored()) this.#lookAfter(later);
      this.#look();
    }, pause);
  }

  #look(): void {
    const page = pageIdentity(location.href, this.#host);
    const hasMoved = JSON.stringify(page) !== JSON.stringify(this.#page);
    const wasSettled = this.#isSettled;
    this.#isSettled = true;
    if (hasMoved) {
      this.#href = location.href;
      this.#page = page;
      this.#options.onMove();
    } else if (!wasSettled && this.#options.isStored()) {
      this.#options.onSettled();
    }
  }
}
