import { Holders } from './holders.js';
import { canPlay, standInClass } from './stand-in.js';

type ElementClass = CustomElementConstructor & { observedAttributes: string[] };

/** Registers a game, unless there is no page or another copy of the script came first. */
export function define(tag: string, Class: ElementClass): void {
  if (!globalThis.document || customElements.get(tag)) return;
  customElements.define(tag, canPlay() ? Class : standInClass());
  new Holders(tag, Class.observedAttributes).watch();
}
