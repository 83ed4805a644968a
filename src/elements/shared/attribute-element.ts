import { render, type TemplateResult } from 'lit/html.js';
import { type Parser, reader } from '../../core/settings.js';

// Node has no HTMLElement, and importing a game there must do no harm.
const Base = globalThis.HTMLElement ?? Object;

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/**
 * Attributes in, a Lit template out. It stands in for LitElement, whose typed and reflected
 * properties the games do not use and whose bytes the bundles cannot spare.
 */
export abstract class AttributeElement extends Base {
  /** @internal */
  declare static readonly observedAttributes: string[];

  /** @internal The last value of each attribute or of its property, by attribute name. */
  readonly given: Record<string, unknown> = {};
  /** @internal */
  readonly root = this.attachShadow({ mode: 'open' });
  readonly #warnings = new Set<string>();
  #connection?: AbortController;
  #needsUpdate = false;

  /** @internal */
  protected abstract template(): TemplateResult;
  /** @internal */
  protected abstract onAttribute(name: string): void;
  /** @internal The signal drops every listener and observer when the element is removed. */
  protected abstract onConnect(signal: AbortSignal): void;

  /** @internal */
  connectedCallback(): void {
    this.#connection?.abort();
    this.#connection = new AbortController();
    this.onConnect(this.#connection.signal);
  }

  /** @internal */
  disconnectedCallback(): void {
    if (!this.isConnected) this.#connection?.abort();
  }

  /** @internal Properties come this way too. */
  attributeChangedCallback(name: string, _: unknown, value: unknown): void {
    const old = this.given[name];
    this.given[name] = value ?? undefined;
    if (`${old}` !== `${this.given[name]}`) {
      this.onAttribute(name);
      this.invalidate();
    }
  }

  /** @internal Renders once the running script is done. */
  invalidate(): void {
    if (this.#needsUpdate) return;
    this.#needsUpdate = true;
    queueMicrotask(() => this.#needsUpdate && this.update());
  }

  /** @internal */
  protected update(): void {
    this.#needsUpdate = false;
    if (this.isConnected) render(this.template(), this.root);
  }

  /** @internal Takes over properties that a page set before the script came. */
  protected adoptProperties(): void {
    const properties = this as unknown as Record<string, unknown>;
    for (const name of (this.constructor as typeof AttributeElement).observedAttributes) {
      const property = propertyName(name);
      const value = properties[property];
      delete properties[property];
      properties[property] = value;
    }
  }

  /** @internal */
  emit(type: string, detail: object): void {
    const bubbles = type !== 'error';
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
  }

  /** @internal Tells the author of a mistake in the page, once. */
  readonly warn = (message: string): void => {
    if (this.#warnings.has(message)) return;
    this.#warnings.add(message);
    console.warn(`<${this.localName}> ${message}`);
    this.emit('error', { message });
  };

  /** @internal */
  read<T>(name: string, parser: Parser<T>): T | undefined {
    return reader(this.given, this.warn)(name, parser);
  }

  /** @internal Free text, less the spaces and curled quotes that editors put round it. */
  readText(name: string): string {
    return `${this.given[name] ?? ''}`.trim().replace(/^[\u201d\u2033](.*)[\u201d\u2033]$/s, '$1');
  }
}
