import type { GameError } from '../src/core/errors.js';

/** An attribute's value that a game would not take. */
export interface Refusal {
  attribute: string;
  /** Its first 80 characters. */
  value: string;
  /** In English, such as `use on or off`. */
  reason: string;
}

/** The refused value that an `error` event's error reports, if it is such an error. */
export function refusalIn({ code, values, message }: GameError): Refusal | undefined {
  if (code !== 'invalidSetting' && code !== 'invalidSource') return undefined;
  const attribute = `${values.attribute}`;
  const value = `${values.value}`;
  // The English of both codes gives the reason after these words.
  const opening = `${attribute}="${value}" is not valid: `;
  return { attribute, value, reason: message.slice(opening.length) };
}
