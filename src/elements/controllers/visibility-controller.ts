import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A game keeps its pixels this long out of view, so that it does not flash during a resize. */
const RELEASE_MILLISECONDS = 200;

export interface VisibilityOptions {
  /** What is watched. It exists once the host has rendered. */
  target(): Element | null;
  renderNow(): void;
}

/** Tracks whether the host is visible, or near the viewport. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: VisibilityOptions;
  readonly #viewObserver = new IntersectionObserver((entries) => this.#onView(entries));
  readonly #nearObserver = new IntersectionObserver((entries) => this.#onNear(entries), {
    rootMargin: '50%',
  });
  readonly #subscribers: (() => void)[] = [];
  #watched: Element | null = null;
  #isNear = false;
  #isPrinting = false;
  /** Assumed until the observer says otherwise. */
  #isInView = true;
  #timer = 0;

  constructor(host: ReactiveControllerHost & Element, options: VisibilityOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** Within half a screen of the viewport, or being printed. */
  get isNear(): boolean {
    return this.#isNear || this.#isPrinting;
  }

  get isPrinting(): boolean {
    return this.#isPrinting;
  }

  get isInView(): boolean {
    return this.#isInView;
  }

  /** Whether the host is connected and its tab is visible. */
  get isAttended(): boolean {
    return this.#host.isConnected && !document.hidden;
  }

  get isWatched(): boolean {
    return this.#isInView && this.isAttended;
  }

  /** Hears when the game has come near or into view or has left, or its tab has. */
  subscribe(subscriber: () => void): void {
    this.#subscribers.push(subscriber);
  }

  /** Assumes the game is in view and asks again, as a script may just have scrolled to it. */
  recheck(): void {
    this.#isInView = true;
    this.#viewObserver.disconnect();
    if (this.#watched) this.#viewObserver.observe(this.#watched);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#changed);
    addEventListener('beforeprint', this.#onPrint);
    addEventListener('afterprint', this.#onPrint);
  }

  hostUpdated(): void {
    if (this.#watched || !this.#host.isConnected) return;
    this.#watched = this.#options.target();
    if (!this.#watched) return;
    this.#viewObserver.observe(this.#watched);
    this.#nearObserver.observe(this.#watched);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#changed);
    removeEventListener('beforeprint', this.#onPrint);
    removeEventListener('afterprint', this.#onPrint);
    this.#isPrinting = false;
    clearTimeout(this.#timer);
    this.#viewObserver.disconnect();
    this.#nearObserver.disconnect();
    this.#watched = null;
    this.#setNear(false);
  }

  readonly #changed = (): void => {
    for (const subscriber of this.#subscribers) subscriber();
    this.#host.requestUpdate();
  };

  /** Updates at once, because `print()` lays out the pages before an asynchronous update runs. */
  readonly #onPrint = ({ type }: Event): void => {
    this.#isPrinting = type === 'beforeprint';
    this.#options.renderNow();
  };

  #onView(entries: IntersectionObserverEntry[]): void {
    this.#isInView = entries.at(-1)!.isIntersecting;
    this.#changed();
  }

  /** Each game first paints in a task of its own, so that a page of many stays responsive. */
  #onNear(entries: IntersectionObserverEntry[]): void {
    const isNear = entries.at(-1)!.isIntersecting;
    clearTimeout(this.#timer);
    if (isNear === this.#isNear) return;
    this.#timer = setTimeout(() => this.#setNear(isNear), isNear ? 0 : RELEASE_MILLISECONDS);
  }

  #setNear(isNear: boolean): void {
    this.#isNear = isNear;
    this.#changed();
  }
}
