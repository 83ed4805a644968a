import type { ReactiveElement } from 'lit';
import { freeText, onOrOff, type Parser, reader, type Report } from '../../core/settings.js';
import { propertyName, type PropertyOptions } from './property.js';

/** Reads what the author has asked of an element, by attribute or by property. */
export class AttributeReader {
  readonly #element: Element;
  readonly #report: Report;

  constructor(element: Element, report: Report) {
    this.#element = element;
    this.#report = report;
  }

  has(name: string): boolean {
    return this.#valueOf(name) !== undefined;
  }

  /** Free text, less the spaces and curled quotes that editors put round it. */
  text(name: string): string {
    return freeText(this.#valueOf(name));
  }

  /** The same, but nothing for an attribute that is not there. */
  textIfPresent(name: string): string | undefined {
    return this.has(name) ? this.text(name) : undefined;
  }

  /** A bad value is reported, and gives nothing. */
  parsed<T>(name: string, parser: Parser<T>): T | undefined {
    return reader({ [name]: this.#valueOf(name) }, this.#report)(name, parser);
  }

  /** An attribute that is `on` or `off`. Bare, it is on. */
  switch(name: string): boolean | undefined {
    const isBare = this.has(name) && !`${this.#valueOf(name)}`.trim();
    return isBare || this.parsed(name, onOrOff(name));
  }

  #valueOf(name: string): unknown {
    const key = propertyName(name);
    const value = Reflect.get(this.#element, key) ?? undefined;
    if (value === undefined || freeText(value)) return value;
    const { elementProperties } = this.#element.constructor as typeof ReactiveElement;
    return (elementProperties.get(key) as PropertyOptions | undefined)?.bare ?? value;
  }
}
