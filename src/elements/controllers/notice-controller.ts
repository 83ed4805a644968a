import type { ReactiveController, ReactiveControllerHost } from 'lit';

export interface Notice {
  /** A function, so that the text follows a change of language. */
  text(): string;
  /** Lets `clear` remove this notice and leave others. */
  topic?: string;
  /** Without this, it stays until the next move. */
  milliseconds?: number;
}

/** The temporary message below the board. */
export class NoticeController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #current?: Notice;
  #timer = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get current(): Notice | undefined {
    return this.#current;
  }

  show(notice: Notice): void {
    this.#set(notice);
    if (notice.milliseconds) this.#timer = setTimeout(() => this.clear(), notice.milliseconds);
  }

  /** Takes the notice away; given a topic, only a notice of that topic. */
  clear(topic?: string): void {
    if (!topic || this.#current?.topic === topic) this.#set(undefined);
  }

  hostDisconnected(): void {
    if (this.#current?.milliseconds) this.clear();
  }

  #set(notice: Notice | undefined): void {
    clearTimeout(this.#timer);
    this.#current = notice;
    this.#host.requestUpdate();
  }
}
