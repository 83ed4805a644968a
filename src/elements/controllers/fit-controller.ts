import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A phone that is held sideways is no taller than this. */
const SHORT_PIXELS = 500;
/** A narrower frame has no room for both a board and a column of bars. */
const LEAST_WIDTH_BESIDE = 440;

export interface FitOptions {
  /** Whether the author wants the game to fit the window's height. */
  isWanted(): boolean;
  isFull(): boolean;
  frame(): HTMLElement | null;
  stage(): HTMLElement | null;
}

/**
 * CSS shrinks a board to fit the window. This decides when the toolbar and the strip move beside
 * the board, and detects an iframe that is resized to its content.
 */
export class FitController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #options: FitOptions;
  readonly #short = matchMedia(`screen and (max-height: ${SHORT_PIXELS}px)`);
  readonly #wide = matchMedia('screen and (min-aspect-ratio: 5/4)');
  /** `narrow` is stacked, because `beside` was tried and did not fit. */
  #layout: 'stacked' | 'beside' | 'narrow' = 'stacked';
  /** Not read before it is needed, as reading it can force a layout. */
  #window?: { width: number; height: number };
  #isFollowed = false;

  constructor(host: ReactiveControllerHost, options: FitOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** `followed`: an iframe takes its height from the game, so only the page can set a limit. */
  get limit(): 'fits' | 'followed' | 'unlimited' {
    if (this.#options.isFull()) return 'fits';
    if (!this.#options.isWanted()) return 'unlimited';
    return this.#isFollowed ? 'followed' : 'fits';
  }

  get isBeside(): boolean {
    return this.#layout === 'beside';
  }

  hostConnected(): void {
    if (parent !== window) this.#noteWindow();
    addEventListener('resize', this.#onResize);
  }

  hostDisconnected(): void {
    removeEventListener('resize', this.#onResize);
  }

  hostUpdate(): void {
    if (this.#layout !== 'stacked' && !this.#mayStandBeside) this.#layout = 'stacked';
  }

  hostUpdated(): void {
    if (this.#layout === 'narrow' || !this.#mayStandBeside) return;
    const width = this.#options.frame()?.offsetWidth;
    if (!width) return;
    if (this.isBeside) {
      if (width < LEAST_WIDTH_BESIDE) this.#change('narrow');
    } else if (this.#options.stage()!.offsetWidth < this.#innerWidth - 1) {
      this.#change('beside');
    }
  }

  /** A page may have given the frame some padding. */
  get #innerWidth(): number {
    return parseFloat(getComputedStyle(this.#options.frame()!).width);
  }

  get #mayStandBeside(): boolean {
    if (this.limit === 'unlimited') return false;
    if (this.#options.isFull()) return this.#wide.matches;
    // On a large screen, a short iframe is probably still waiting for its height.
    const isPhone = parent === window || Math.min(screen.width, screen.height) <= SHORT_PIXELS;
    return isPhone && this.#short.matches && this.#wide.matches;
  }

  #change(layout: 'beside' | 'narrow'): void {
    this.#layout = layout;
    this.#noteWindow();
    queueMicrotask(() => this.#host.requestUpdate());
  }

  #noteWindow(): void {
    this.#window = { width: innerWidth, height: innerHeight };
  }

  readonly #onResize = (): void => {
    const last = this.#window;
    const before = `${this.#layout} ${this.limit}`;
    this.#noteWindow();
    const isSameWidth = last?.width === innerWidth;
    // Keep the layout when only the height changes, as it does with a phone's address bar.
    if (!isSameWidth || parent !== window) this.#layout = 'stacked';
    const hasNewHeight = isSameWidth && last.height > 0 && last.height !== innerHeight;
    if (hasNewHeight && parent !== window && !this.#options.isFull()) this.#isFollowed = true;
    const hasChanged = before !== `${this.#layout} ${this.limit}`;
    if (hasChanged || this.isBeside || this.#mayStandBeside) this.#host.requestUpdate();
  };
}
