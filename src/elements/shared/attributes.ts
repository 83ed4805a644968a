import type { Game } from '../../core/game.js';
import { type Parser, reader } from '../../core/settings.js';
import { emit } from './emit.js';
import type { Kit } from './kit.js';

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** What the author has asked for, by attribute or by property. Nothing is reflected. */
export class Attributes<G extends Game> {
  /** The last value of each, by attribute name. */
  readonly given: Record<string, unknown> = {};
  readonly #kit: Kit<G>;
  readonly #warnings = new Set<string>();

  constructor(kit: Kit<G>) {
    this.#kit = kit;
  }

  give(name: string, value: unknown): void {
    const old = this.given[name];
    if (`${old}` === `${(this.given[name] = value ?? undefined)}`) return;
    this.#kit.table.onAttribute(name);
    this.#kit.screen.redraw();
  }

  /** Takes over properties that a page set before the script came. */
  adoptProperties(): void {
    const properties = this.#kit.element as unknown as Record<string, unknown>;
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
    console.warn(`<${this.#kit.element.localName}> ${message}`);
    emit(this.#kit.element, 'error', { message });
  };

  parsed<T>(name: string, parser: Parser<T>): T | undefined {
    return reader(this.given, this.report)(name, parser);
  }

  /** Free text, less the spaces and curled quotes that editors put round it. */
  textOf(name: string): string {
    return `${this.given[name] ?? ''}`.trim().replace(/^[\u201d\u2033](.*)[\u201d\u2033]$/s, '$1');
  }
}
