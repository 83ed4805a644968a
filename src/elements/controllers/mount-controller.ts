import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { releaseHeldSpace } from '../browser/held-space.js';
import { HOLDER } from '../browser/page-watch.js';
import { peersOf } from '../browser/place.js';
import { nextTask } from '../browser/slices.js';

const MANY_GAMES = 4;

export interface MountOptions {
  /** Deals the game, or takes it from the store. */
  setUp(): void;
  renderNow(): void;
  /** Whether the page may depend on the game before its turn comes. */
  isUrgent(): boolean;
}

/** While a script starts: the height of what the page shows for each tag and `<div>` so far. */
let heightsBefore: Map<Element, number> | undefined;
/** The games that wait take their turns in the order in which they came. */
let lastTurn = Promise.resolve();

/** A `<div>` keeps its own reserved space until its game renders, but loses its picture. */
function heightShownBy(box: HTMLElement): number {
  const picture = box.querySelector('img')?.offsetHeight ?? 0;
  if (box.matches(HOLDER)) return picture;
  // A picture sticks out of the line of a tag that has no style.
  const isInline = getComputedStyle(box).display === 'inline';
  return Math.max(box.offsetHeight, isInline ? picture : 0);
}

/** The games that `start` brings to life render in later tasks, and keep their height until then. */
export function mountLater(tag: string, start: () => void): void {
  const boxes = document.querySelectorAll<HTMLElement>(`${tag},[data-parlor*="${tag}" i]`);
  heightsBefore = new Map([...boxes].map((box) => [box, heightShownBy(box)]));
  try {
    start();
  } finally {
    heightsBefore = undefined;
  }
}

/**
 * Schedules a game's first render. One that the script finds in the page, or one of many, takes a
 * short task for each step, so that the page stays responsive. Any other renders at once.
 */
export class MountController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: MountOptions;
  /** Set while the game waits for its turn. It holds the game's height. */
  #placeholder?: CSSStyleSheet;

  constructor(host: ReactiveControllerHost & Element, options: MountOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** Asked before each update. An urgent game leaves the queue. */
  admitUpdate(): boolean {
    if (this.#placeholder && this.#options.isUrgent()) this.#stopWaiting();
    return this.#host.isConnected && !this.#placeholder;
  }

  /** Renders without waiting for the game's turn. */
  renderNow(): void {
    if (!this.#placeholder) return;
    this.#stopWaiting();
    this.#options.renderNow();
  }

  hostConnected(): void {
    if (this.#placeholder) return;
    const height = heightsBefore?.get(this.#host) ?? heightsBefore?.get(this.#host.parentElement!);
    if (height === undefined && peersOf(this.#host).length < MANY_GAMES) return;
    const placeholder = new CSSStyleSheet();
    if (height)
      placeholder.replaceSync(`:host{box-sizing:border-box!important;min-height:${height}px}`);
    const root = this.#host.shadowRoot!;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, placeholder];
    this.#placeholder = placeholder;
    lastTurn = lastTurn.then(() => this.#takeTurn(placeholder)).catch(reportError);
  }

  hostUpdate(): void {
    releaseHeldSpace(this.#host);
  }

  hostDisconnected(): void {
    this.#stopWaiting();
  }

  async #takeTurn(placeholder: CSSStyleSheet): Promise<void> {
    for (const step of [this.#options.setUp, () => this.renderNow()]) {
      await nextTask();
      if (this.#placeholder !== placeholder) return;
      step();
    }
    await nextTask();
    // Left to the next frame, the layout of many games would be one long task.
    this.#host.getBoundingClientRect();
  }

  #stopWaiting(): void {
    const root = this.#host.shadowRoot!;
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((one) => one !== this.#placeholder);
    this.#placeholder = undefined;
  }
}
