import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { backgroundBehind } from '../browser/colors.js';

export interface FullscreenOptions {
  /** The box round the frame, which is what fills the screen. */
  shell(): HTMLElement;
  isPageDark(): boolean;
}

/** Fills the screen with the game; or the window, where the browser cannot or may not. */
export class FullscreenController implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #options: FullscreenOptions;
  /** Holds the listener of the stand-in, for as long as it is up. */
  #standIn?: AbortController;
  #isNative = false;
  /** Keeps the game's place in the page while the shell is away. */
  #placeholder?: HTMLElement;

  constructor(host: ReactiveControllerHost & HTMLElement, options: FullscreenOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get isOn(): boolean {
    return this.#isNative || this.#standIn !== undefined;
  }

  async enter(): Promise<void> {
    if (this.isOn) return;
    const shell = this.#options.shell();
    const height = shell.offsetHeight;
    try {
      await shell.requestFullscreen();
    } catch {
      if (this.#host.isConnected && !this.isOn) this.#raiseStandIn(shell);
    }
    this.#sync();
    if (this.isOn) this.#holdPlace(shell, height);
  }

  leave(): void {
    if (this.#isNative && document.fullscreenElement) void document.exitFullscreen();
    if (!this.#standIn) return;
    this.#standIn.abort();
    this.#standIn = undefined;
    this.#options.shell().removeAttribute('popover');
    this.#sync();
  }

  hostConnected(): void {
    document.addEventListener('fullscreenchange', this.#sync);
    // The page hears the key only if the focus is on none of the game's parts.
    this.#host.addEventListener('keydown', this.#onKey);
    document.addEventListener('keydown', this.#onKey);
  }

  hostDisconnected(): void {
    document.removeEventListener('fullscreenchange', this.#sync);
    document.removeEventListener('keydown', this.#onKey);
    this.#isNative = false;
    this.#placeholder?.remove();
    this.leave();
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented || !this.isOn) return;
    event.stopPropagation();
    this.leave();
  };

  #raiseStandIn(shell: HTMLElement): void {
    this.#standIn = new AbortController();
    const { signal } = this.#standIn;
    // The top layer escapes an ancestor's transform and its stacking order.
    if ('showPopover' in shell) {
      shell.setAttribute('popover', 'manual');
      shell.showPopover();
    }
    // The keyboard must not wander through a page that cannot be seen.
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

  /** The page may also have asked for the screen itself, for the game or for a box round it. */
  readonly #sync = (): void => {
    if (!this.#host.shadowRoot!.firstElementChild) return;
    const shell = this.#options.shell();
    const full = document.fullscreenElement;
    const root = this.#host.getRootNode() as Document | ShadowRoot;
    this.#isNative = root.fullscreenElement === this.#host;
    const needsBackground = this.isOn || full?.contains(this.#host);
    const lowest = this.#options.isPageDark() ? '#121212' : '#fff';
    shell.style.background = needsBackground ? backgroundBehind(this.#host, lowest) : '';
    if (!this.isOn) this.#placeholder?.remove();
    this.#host.requestUpdate();
  };
}
