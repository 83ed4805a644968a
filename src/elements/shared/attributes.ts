import { type Parser, reader } from '../../core/settings.js';
import { emit } from './emit.js';

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** What the author has asked for, by attribute or by property. Nothing is reflected. */
export class Attributes {
  /** The last value of each, by attribute name. */
  readonly given: Record<string, unknown> = {};
  readonly element: HTMLElement;
  readonly #warnings = new Set<string>();

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** Returns whether the value is a new one. */
  give(name: string, value: unknown): boolean {
    const old = this.given[name];
    return `${old}` !== `${(this.given[name] = value ?? undefined)}`;
  }

  /** Takes over properties that a page set before the script came. */
  adoptProperties(): void {
    const properties = this.element as unknown as Record<string, unknown>;
    const { observedAttributes } = properties.constructor as { observedAttributes?: string[] };
    for (const property of observedAttributes!.map(propertyName)) {
      const value = properties[property];
      delete properties[property];
      properties[property] = value;
    }
  }

  /** Tells the author of a mistake in the page, once. */
  readonly report = (message: string): void => {
    if (this.#warnings.has(message)) return;
    this.#warnings.add(message);
    console.warn(`<${this.element.localName}> ${message}`);
    emit(this.element, 'error', { message });
  };

  parsed<T>(name: string, parser: Parser<T>): T | undefined {
    return reader(this.given, this.report)(name, parser);
  }

  /** Free text, less the spaces and curled quotes that editors put round it. */
  textOf(name: string): string {
    return `${this.given[name] ?? ''}`.trim().replace(/^[\u201d\u2033](.*)[\u201d\u2033]$/s, '$1');
  }
}
