import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { decodeFile } from '../../core/gomoku/formats/encoding.js';
import { type GameFile, readingGames } from '../../core/gomoku/formats/index.js';
import type { Size } from '../../core/grid.js';
import { readFileText } from '../browser/file-text.js';
import { inSlices } from '../browser/slices.js';

export interface FileOptions {
  /** The board for a list of moves, which names none. */
  size(): Size;
  onStart(): void;
  onRead(file: GameFile): void;
  onError(error: Error): void;
}

export const isTextField = (element: Element | null): boolean =>
  Boolean(element?.matches('textarea, input:not([type=radio])'));

/** Reads what the author opens or pastes, in slices. The last one asked for wins. */
export class FileController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: FileOptions;
  #reading?: AbortController;

  constructor(host: ReactiveControllerHost & Element, options: FileOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  async open(source: string | Blob): Promise<void> {
    this.cancel();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.#options.onStart();
    try {
      const text = typeof source === 'string' ? source : await readFileText(source, decodeFile);
      const file = await inSlices(readingGames(text, this.#options.size()), signal);
      if (file) this.#options.onRead(file);
    } catch (error) {
      if (!signal.aborted) this.#options.onError(error as Error);
    }
  }

  cancel(): void {
    this.#reading?.abort();
  }

  /** Outside a text field, some browsers send a paste to the body, wherever the focus is. */
  hostConnected(): void {
    document.addEventListener('paste', this.#onPaste);
  }

  hostDisconnected(): void {
    document.removeEventListener('paste', this.#onPaste);
  }

  readonly #onPaste = (event: ClipboardEvent): void => {
    const focused = this.#host.shadowRoot!.activeElement;
    if (!focused || isTextField(focused) || !event.clipboardData) return;
    event.preventDefault();
    void this.open(event.clipboardData.files[0] ?? event.clipboardData.getData('text/plain'));
  };
}
