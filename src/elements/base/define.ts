import { mountLater } from '../controllers/mount-controller.js';
import { Holders } from './holders.js';
import { canPlay, standInClass } from './stand-in.js';

type ElementClass = CustomElementConstructor & { observedAttributes: string[] };

/**
 * Registers a game, unless there is no page or another copy of the script came first.
 * @param pictureAttribute names a picture that an old browser shows in place of the game
 */
export function define(tag: string, Class: ElementClass, pictureAttribute?: string): void {
  if (!globalThis.document || customElements.get(tag)) return;
  mountLater(tag, () => {
    customElements.define(tag, canPlay() ? Class : standInClass(pictureAttribute));
    new Holders(tag, Class.observedAttributes).watch();
  });
}
