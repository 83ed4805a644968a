import type { ReactiveController, ReactiveControllerHost } from 'lit';
import {
  type Catalog,
  createTranslator,
  type PageMessages,
  type Say,
  type Translator,
} from '../../i18n/translate.js';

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

/** Speaks the language of the page round its host, and follows it when it changes. */
export class LanguageController<Key extends string> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #catalog: Catalog<Key>;
  readonly #observer = new MutationObserver(() => this.#host.requestUpdate());
  #translator: Translator<Key>;

  constructor(host: ReactiveControllerHost & Element, catalog: Catalog<Key>) {
    this.#host = host;
    this.#catalog = catalog;
    this.#translator = createTranslator(catalog, 'en');
    host.addController(this);
  }

  /** The language that is spoken, which is English where the page's is not known. */
  get tag(): string {
    return this.#translator.language;
  }

  readonly say: Say<Key> = (key, values) => this.#translator.say(key, values);

  explain(error: Error): string {
    return this.#translator.explain(error);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, { attributeFilter: ['lang'] });
    this.#observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
  }

  hostUpdate(): void {
    const wanted = languageOf(this.#host);
    this.#translator = createTranslator(this.#catalog, wanted, globalThis.parlorMessages);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
