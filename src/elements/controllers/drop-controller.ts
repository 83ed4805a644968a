import type { ReactiveController, ReactiveControllerHost } from 'lit';

export interface DropOptions {
  isAllowed(): boolean;
  onFile(file: File): void;
}

/** Takes files that are dropped on a game's frame. */
export class DropController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: DropOptions;

  constructor(host: ReactiveControllerHost & Element, options: DropOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['dragover', 'drop']) this.#host.shadowRoot!.addEventListener(type, this);
  }

  handleEvent(event: DragEvent): void {
    const { types, files } = event.dataTransfer!;
    const isOnGame = (event.target as Element).closest('[part=frame]');
    if (!isOnGame || !types.includes('Files') || !this.#options.isAllowed()) return;
    event.preventDefault();
    if (event.type === 'drop' && files[0]) this.#options.onFile(files[0]);
  }
}
