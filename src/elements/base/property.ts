import type { PropertyDeclaration } from 'lit';
import { property as litProperty } from 'lit/decorators.js';

export interface PropertyOptions extends PropertyDeclaration {
  attribute: string;
  /** The text that it is read as when it is written without a value. */
  bare?: string;
}

/**
 * Declares an attribute and its property. The value stays as it was given, text, number or boolean,
 * and is parsed where it is used. Nothing is reflected.
 */
export const property = (options: PropertyOptions): ReturnType<typeof litProperty> =>
  litProperty({ ...options, converter: (text: string | null) => text ?? undefined, hasChanged });

/** `4` and `"4"` are one value, so a framework that sets both does not start two games. */
export const hasChanged = (value: unknown, old: unknown): boolean =>
  `${value ?? undefined}` !== `${old ?? undefined}`;

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export const attributeName = (property: string): string =>
  property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export type Switch = 'on' | 'off' | '' | boolean;
