import type { ReactiveController, ReactiveControllerHost } from 'lit';
import {
  addressOf,
  type Findings,
  findPictures,
  PICTURE_ATTRIBUTES,
} from '../browser/child-pictures.js';
import { HOLDER } from '../browser/page-watch.js';

const CHANGES = {
  childList: true,
  characterData: true,
  subtree: true,
  attributeFilter: [...PICTURE_ATTRIBUTES, 'slot', 'data-date'],
};

const NONE: readonly never[] = [];

export interface ChildrenOptions {
  /** Whether the game takes several pictures. If not, they count as stray content. */
  takesSeries(): boolean;
}

/** Watches the host's children, which may be parsed after the element is upgraded. */
export class ChildrenController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: ChildrenOptions;
  readonly #observer = new MutationObserver(() => {
    this.#findings = undefined;
    this.#host.requestUpdate();
  });
  /** Kept until the children change, as there may be hundreds. */
  #findings?: Findings;

  constructor(host: ReactiveControllerHost & Element, options: ChildrenOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** Other content: most often the rest of an article, after a tag that was not closed. */
  get hasStrays(): boolean {
    const { hasOther, images } = this.#found;
    return hasOther || (images.length > 1 && !this.#options.takesSeries());
  }

  /**
   * The pictures, or none if there is stray content. The array is reused until the children change.
   */
  get images(): readonly HTMLImageElement[] {
    return this.hasStrays ? NONE : this.#found.images;
  }

  get image(): HTMLImageElement | undefined {
    return this.images[0];
  }

  /** The first picture's address as the author wrote it, or an empty text. */
  get address(): string {
    return this.image ? addressOf(this.image) : '';
  }

  get captions(): readonly Element[] {
    return this.hasStrays ? NONE : this.#found.captions;
  }

  get winSlot(): Element | undefined {
    return this.#host.querySelector(':scope > [slot=win]') ?? undefined;
  }

  hostConnected(): void {
    this.#findings = undefined;
    this.#observer.observe(this.#holder ?? this.#host, CHANGES);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** The `<div>` of the `<div>` form. */
  get #holder(): Element | undefined {
    const parent = this.#host.parentElement;
    return parent?.matches(HOLDER) ? parent : undefined;
  }

  get #found(): Findings {
    if (this.#observer.takeRecords().length) {
      this.#findings = undefined;
      this.#host.requestUpdate();
    }
    this.#findings ??= this.#search();
    return this.#findings;
  }

  #search(): Findings {
    const contentOf = (parent: Element): Node[] =>
      [...parent.childNodes].filter((node) => node !== this.#host && !(node as Element).slot);
    const own = findPictures(contentOf(this.#host));
    if (own.images.length || own.hasOther || !this.#holder) return own;
    // Only the `<div>`'s pictures matter: its other content is already shown.
    const beside = findPictures(contentOf(this.#holder));
    return beside.hasOther ? own : beside;
  }
}
