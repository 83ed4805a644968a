import { propertyName } from './attributes.js';
import type { Game } from '../../core/game.js';
import type { GameElement } from './game-element.js';
import type { Driver } from './kit.js';

type AnyGame = GameElement<Game, Driver<Game>>;
type ElementClass = CustomElementConstructor & { observedAttributes: string[] };

/** Puts the real element into each `<div data-parlor>`, for editors that delete unknown tags. */
function fillPlaceholders(tag: string, attributes: string[]): void {
  for (const holder of document.querySelectorAll<HTMLElement>(`[data-parlor*="${tag}" i]`)) {
    if (holder.querySelector(tag)) continue;
    const element = document.createElement(tag);
    // Only documented names pass: data-onclick must not become onclick.
    for (const name of [...attributes, 'id', 'lang', 'autofocus']) {
      const value = holder.getAttribute(`data-${name}`);
      if (value !== null) element.setAttribute(name, value);
    }
    holder.prepend(element);
  }
}

/** Registers a game, unless there is no page or another copy of the script came first. */
export function define(tag: string, Class: ElementClass): void {
  if (!globalThis.document || customElements.get(tag)) return;
  for (const name of Class.observedAttributes) {
    Object.defineProperty(Class.prototype, propertyName(name), {
      get(this: AnyGame) {
        return this.kit.attributes.given[name];
      },
      set(this: AnyGame, value) {
        this.attributeChangedCallback(name, null, value);
      },
    });
  }
  customElements.define(tag, Class);
  const fill = (): void => fillPlaceholders(tag, Class.observedAttributes);
  new MutationObserver(fill).observe(document, { childList: true, subtree: true });
  fill();
}
