import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** How long a game says that it has copied something. */
export const COPIED_MILLISECONDS = 2000;

/** Copies a prize's code, or selects it if the clipboard is not allowed. */
export class CopyController implements ReactiveController {
  hasCopied = false;
  readonly #host: ReactiveControllerHost;
  readonly #shownCode: () => Element | null;
  #timer = 0;

  constructor(host: ReactiveControllerHost, shownCode: () => Element | null) {
    this.#host = host;
    this.#shownCode = shownCode;
    host.addController(this);
  }

  async copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
    } catch {
      const shown = this.#shownCode();
      if (shown) getSelection()?.selectAllChildren(shown);
      return;
    }
    this.#show(true);
    this.#timer = setTimeout(() => this.#show(false), COPIED_MILLISECONDS);
  }

  hostDisconnected(): void {
    if (this.hasCopied) this.#show(false);
  }

  #show(hasCopied: boolean): void {
    clearTimeout(this.#timer);
    this.hasCopied = hasCopied;
    this.#host.requestUpdate();
  }
}
