import type { Game } from '../../core/game.js';
import type { Kit } from './kit.js';

/** What an author has put between an element's tags, as of the last `read`. */
export class Children<G extends Game> {
  /** An `<img>` that is the only unslotted content. */
  image?: HTMLImageElement;
  winSlot?: Element;
  /** Other content: most often the rest of an article, after a tag that was not closed. */
  hasStrays?: boolean;
  readonly #kit: Kit<G>;

  constructor(kit: Kit<G>) {
    this.#kit = kit;
  }

  read(): void {
    const nodes = [...this.#kit.element.childNodes] as Element[];
    // Editors add line breaks and empty paragraphs.
    const [first, second] = nodes.filter((node) =>
      node instanceof Text ? node.data.trim() : node.slot === '' && !node.matches('br,p:empty'),
    );
    this.image = !second && first instanceof HTMLImageElement ? first : undefined;
    this.winSlot = nodes.find((node) => node.slot === 'win');
    this.hasStrays = first !== this.image;
  }
}
