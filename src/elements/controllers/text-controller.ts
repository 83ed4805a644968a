import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { detach } from '../browser/detach.js';

const CHANGES = { childList: true, characterData: true, subtree: true };

const removesText = ({ removedNodes }: MutationRecord): boolean =>
  [...removedNodes].some((node) => node instanceof Text);

/** Puts `added` in the place of `removed`, where a record says that they changed places. */
function exchange(record: MutationRecord, removed: NodeList, added: NodeList): void {
  const parent = record.target as Element;
  const { previousSibling } = record;
  for (const node of removed) detach(node);
  if (previousSibling?.parentNode === parent) (previousSibling as ChildNode).after(...added);
  else parent.prepend(...added);
}

/**
 * Page translators replace text nodes, and Lit would then write to detached ones. This undoes their
 * changes before each update, and redoes them where the text has not changed.
 */
export class TextController implements ReactiveController {
  readonly #frame: () => Element | null;
  readonly #observer = new MutationObserver((records) => this.#foreign.push(...records));
  /** What others have changed since the last update, in order. */
  #foreign: MutationRecord[] = [];

  constructor(host: ReactiveControllerHost, frame: () => Element | null) {
    this.#frame = frame;
    host.addController(this);
  }

  hostUpdate(): void {
    const records = [...this.#foreign, ...this.#observer.takeRecords()];
    const translated = new Set(records.filter(removesText).map(({ target }) => target));
    this.#foreign = records.filter(({ target }) => translated.has(target));
    for (const record of this.#foreign.toReversed()) {
      exchange(record, record.addedNodes, record.removedNodes);
    }
    // Lit's changes need recording only if there are translations to restore.
    if (this.#foreign.length) this.#observer.takeRecords();
    else this.#observer.disconnect();
  }

  hostUpdated(): void {
    const own = this.#observer.takeRecords();
    const rewritten = new Set(
      own.map(({ type, target }) => (type === 'childList' ? target : target.parentNode)),
    );
    for (const record of this.#foreign.splice(0)) {
      if (!rewritten.has(record.target)) exchange(record, record.removedNodes, record.addedNodes);
    }
    const frame = this.#frame();
    if (frame) this.#observer.observe(frame, CHANGES);
  }
}
