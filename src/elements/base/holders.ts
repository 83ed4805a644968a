// The `<div data-parlor>` form, for editors that delete unknown tags.
import { findPictures } from '../browser/child-pictures.js';
import { detach } from '../browser/detach.js';
import { releaseHeldSpace } from '../browser/held-space.js';
import { HOLDER, pageWatch } from '../browser/page-watch.js';
import { canPlay } from './stand-in.js';

/** On a game whose holder has nothing else but pictures. They show only where no game can. */
const HIDES_PICTURES = 'data-hides-pictures';

let sheet: CSSStyleSheet | undefined;

interface Filling {
  game: HTMLElement;
  /** The holder's values as they were last passed on. What a script has set since then stays. */
  passed: Map<string, string | null>;
}

function hidePicturesBeside(game: HTMLElement, holder: Element): void {
  const others = [...holder.childNodes].filter((node) => node !== game && !(node as Element).slot);
  const { images, hasOther } = findPictures(others);
  const hides = game.toggleAttribute(HIDES_PICTURES, images.length > 0 && !hasOther);
  if (!hides || sheet) return;
  sheet = new CSSStyleSheet();
  // By a rule, because a page that redraws itself would take any mark off its own elements.
  sheet.replaceSync(`[${HIDES_PICTURES}]~:not([slot]){display:none!important}`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** Keeps a game in each holder that names its tag, with the holder's `data-` values. */
export class Holders {
  readonly #tag: string;
  readonly #names: string[];
  readonly #fillings = new WeakMap<Element, Filling>();

  /** Only the `attributes` pass: data-onclick must not become onclick. */
  constructor(tag: string, attributes: string[]) {
    this.#tag = tag;
    this.#names = [...attributes, 'id', 'lang', 'autofocus'];
  }

  watch(): void {
    pageWatch().holderListeners.add((holder) => this.#follow(holder));
    for (const holder of document.querySelectorAll<HTMLElement>(HOLDER)) this.#follow(holder);
  }

  #follow(holder: HTMLElement): void {
    if (holder.matches(`[data-parlor*="${this.#tag}" i]`)) {
      if (holder.isConnected) this.#fill(holder);
    } else {
      detach(this.#fillings.get(holder)?.game);
      this.#fillings.delete(holder);
    }
  }

  /** A page that redraws itself from the server's HTML empties a holder. The same game goes back. */
  #fill(holder: HTMLElement): void {
    const present = holder.querySelector<HTMLElement>(this.#tag);
    if (present && present !== this.#fillings.get(holder)?.game) this.#fillings.delete(holder);
    const { game, passed } = this.#fillings.get(holder) ?? this.#begin(holder, present);
    for (const name of this.#names) {
      const value = holder.getAttribute(`data-${name}`);
      if (value === (passed.get(name) ?? null)) continue;
      passed.set(name, value);
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
    if (!present) holder.prepend(game);
    if (canPlay()) hidePicturesBeside(game, holder);
    if (game.shadowRoot?.firstElementChild) releaseHeldSpace(game);
  }

  /** A holder has a game already when the page was restored from a copy of itself. */
  #begin(holder: HTMLElement, present: HTMLElement | null): Filling {
    const filling = { game: present ?? document.createElement(this.#tag), passed: new Map() };
    // Told so, Turbo leaves the game where it is, which also keeps its focus and its clock.
    filling.game.addEventListener('turbo:before-morph-element', (event) => event.preventDefault());
    this.#fillings.set(holder, filling);
    pageWatch().observer.observe(holder, { attributes: true });
    return filling;
  }
}
