import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { backgroundBehind } from '../browser/colors.js';
import { detach } from '../browser/detach.js';

export interface FullscreenOptions {
  /** The box round the frame, which is what fills the screen. */
  shell(): HTMLElement;
  isPageDark(): boolean;
}

/**
 * An iPad leaves full screen at a downward swipe, which is a move in a game. It calls itself a Mac,
 * but no Mac has a touch screen. In an iframe the cover would fill only the frame.
 */
const prefersWindowCover = (): boolean =>
  /iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 && parent === window;

/** Resolves to false where the browser has no full screen, or forbids it. */
async function requestNative(shell: HTMLElement): Promise<boolean> {
  try {
    await shell.requestFullscreen();
    return true;
  } catch {
    return false;
  }
}

/** Shows the game in full screen, or over the whole window where that is not available. */
export class FullscreenController implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #options: FullscreenOptions;
  /** Set while the game covers the window in place of real full screen. Removes its listener. */
  #windowCover?: AbortController;
  #isNative = false;
  /** Holds the game's space in the page during full screen. */
  #placeholder?: HTMLElement;

  constructor(host: ReactiveControllerHost & HTMLElement, options: FullscreenOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get isOn(): boolean {
    return this.#isNative || this.#windowCover !== undefined;
  }

  async enter(): Promise<void> {
    if (this.isOn) return;
    const shell = this.#options.shell();
    const height = shell.offsetHeight;
    const isNative = !prefersWindowCover() && (await requestNative(shell));
    if (!isNative && this.#host.isConnected && !this.isOn) this.#raiseWindowCover(shell);
    this.#sync();
    if (this.isOn) this.#holdPlace(shell, height);
  }

  leave(): void {
    if (this.#isNative && document.fullscreenElement) void document.exitFullscreen();
    if (!this.#windowCover) return;
    this.#windowCover.abort();
    this.#windowCover = undefined;
    this.#options.shell().removeAttribute('popover');
    this.#sync();
  }

  hostConnected(): void {
    document.addEventListener('fullscreenchange', this.#sync);
    // Escape reaches the page only when the focus is outside the game.
    this.#host.addEventListener('keydown', this.#onKey);
    document.addEventListener('keydown', this.#onKey);
  }

  hostDisconnected(): void {
    document.removeEventListener('fullscreenchange', this.#sync);
    document.removeEventListener('keydown', this.#onKey);
    this.#isNative = false;
    detach(this.#placeholder);
    this.leave();
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented || !this.isOn) return;
    event.stopPropagation();
    this.leave();
  };

  #raiseWindowCover(shell: HTMLElement): void {
    this.#windowCover = new AbortController();
    const { signal } = this.#windowCover;
    // The top layer escapes an ancestor's transform and its stacking order.
    if ('showPopover' in shell) {
      shell.setAttribute('popover', 'manual');
      shell.showPopover();
    }
    // Keep the focus in the game while it covers the page.
    const onFocus = (event: Event): void => {
      if (!event.composedPath().includes(this.#host)) this.leave();
    };
    document.addEventListener('focusin', onFocus, { signal });
  }

  #holdPlace(shell: HTMLElement, height: number): void {
    this.#placeholder ??= document.createElement('div');
    this.#placeholder.style.height = `${height}px`;
    shell.after(this.#placeholder);
  }

  /** The page itself may have requested full screen, for the game or an ancestor. */
  readonly #sync = (): void => {
    if (!this.#host.shadowRoot!.firstElementChild) return;
    const shell = this.#options.shell();
    const full = document.fullscreenElement;
    const root = this.#host.getRootNode() as Document | ShadowRoot;
    this.#isNative = root.fullscreenElement === this.#host;
    const needsBackground = this.isOn || full?.contains(this.#host);
    const lowest = this.#options.isPageDark() ? '#121212' : '#fff';
    shell.style.background = needsBackground ? backgroundBehind(this.#host, lowest) : '';
    if (!this.isOn) detach(this.#placeholder);
    this.#host.requestUpdate();
  };
}
