// What a browser that is too old for the games shows in their place.
import { commonCatalog } from '../../i18n/catalogs.js';
import { HOLDER } from '../browser/page-watch.js';
import { translatorFor } from '../controllers/language-controller.js';

/** Each engine gained one of these last, in iOS 16.4, Chrome 111 and Firefox 115. */
export const canPlay = (): boolean =>
  'adoptedStyleSheets' in document &&
  CSS.supports('color', 'color-mix(in oklab, red, red)') &&
  'toSorted' in [];

function sentenceFor(element: Element): HTMLElement {
  const { say } = translatorFor(element, commonCatalog);
  return Object.assign(document.createElement('p'), { textContent: say('oldBrowser') });
}

/** Shows the author's children without the prize, or else the game's picture, and says why. */
function standInFor(element: HTMLElement, pictureAttribute?: string): void {
  const slot = document.createElement('slot');
  const src = pictureAttribute && element.getAttribute(pictureAttribute);
  const root = element.attachShadow({ mode: 'open' });
  if (src && !(element.closest(HOLDER) ?? element).querySelector('img')) {
    const alt = element.getAttribute('alt') ?? '';
    const image = Object.assign(document.createElement('img'), { src, alt });
    image.style.maxWidth = 'min(100%, 360px)';
    root.append(image);
  }
  root.append(slot, sentenceFor(element));
  element.style.setProperty('--parlor-ready', '0');
}

/** A class can be registered only once, so each tag gets its own. */
export const standInClass = (pictureAttribute?: string): CustomElementConstructor =>
  class extends HTMLElement {
    connectedCallback(): void {
      if (!this.shadowRoot) standInFor(this, pictureAttribute);
    }
  };
