import type { ReactiveController, ReactiveControllerHost } from 'lit';
import {
  type Catalog,
  createTranslator,
  type Packs,
  type PageMessages,
  type Say,
  type Translator,
} from '../../i18n/translate.js';
import { languagePacks } from '../browser/language-packs.js';
import { pageWatch } from '../browser/page-watch.js';

declare global {
  /** A page's own strings, by language and then by key. */
  var parlorMessages: PageMessages | undefined;
}

/** The nearest `lang`, looking out through shadow roots. */
function languageOf(element: Element | undefined): string {
  if (!element) return '';
  const own = element.closest('[lang]')?.getAttribute('lang')?.trim();
  return own ?? languageOf((element.getRootNode() as ShadowRoot).host);
}

/** A translator for the element's language, with the packs and messages that the page has now. */
export function translatorFor<Key extends string>(
  game: Element,
  catalog: Catalog<Key>,
): Translator<Key> {
  const own = globalThis.parlorMessages ?? undefined;
  return createTranslator(catalog, languageOf(game), own, languagePacks<Packs[string]>());
}

/** Translates into the host's inherited `lang`, and follows changes to it. */
export class LanguageController<Key extends string> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #catalog: Catalog<Key>;
  readonly #onChange = (): void => this.#host.requestUpdate();
  #translator: Translator<Key>;

  constructor(host: ReactiveControllerHost & Element, catalog: Catalog<Key>) {
    this.#host = host;
    this.#catalog = catalog;
    this.#translator = createTranslator(catalog, 'en');
    host.addController(this);
  }

  /** The language in use: English if there are no messages for the page's. */
  get tag(): string {
    return this.#translator.language;
  }

  readonly say: Say<Key> = (key, values) => this.#translator.say(key, values);

  explain(error: Error): string {
    return this.#translator.explain(error);
  }

  hostConnected(): void {
    const { observer, languageListeners } = pageWatch();
    languageListeners.add(this.#onChange);
    // The document's observer does not see into a shadow root.
    const root = this.#host.getRootNode();
    if (root instanceof ShadowRoot) {
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
  }

  hostUpdate(): void {
    this.#translator = translatorFor(this.#host, this.#catalog);
  }

  hostDisconnected(): void {
    pageWatch().languageListeners.delete(this.#onChange);
  }
}
