import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Editors add line breaks and empty paragraphs, which are no content. */
function isUnslottedContent(node: Node): boolean {
  if (node instanceof Text) return node.data.trim() !== '';
  return node instanceof Element && !node.slot && !node.matches('br,p:empty');
}

/** What an author has put between its host's tags. Children come late when the script is early. */
export class ChildrenController implements ReactiveController {
  /** An `<img>` that is the only unslotted content. */
  image?: HTMLImageElement;
  winSlot?: Element;
  /** Other content: most often the rest of an article, after a tag that was not closed. */
  hasStrays = false;
  readonly #host: ReactiveControllerHost & Element;
  readonly #observer = new MutationObserver(() => this.#host.requestUpdate());

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
    // A picture with a `srcset` knows its source once it has loaded.
    host.addEventListener('load', () => host.requestUpdate(), { capture: true });
  }

  hostConnected(): void {
    const changes = { childList: true, subtree: true, attributeFilter: ['src'] };
    this.#observer.observe(this.#host, changes);
  }

  hostUpdate(): void {
    const content = [...this.#host.childNodes].filter(isUnslottedContent);
    const [first] = content;
    this.image = content.length === 1 && first instanceof HTMLImageElement ? first : undefined;
    this.winSlot = [...this.#host.children].find((child) => child.slot === 'win');
    this.hasStrays = content.length > 0 && !this.image;
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
