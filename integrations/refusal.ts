import { type ErrorCode, type ErrorValues, inEnglish } from '../src/core/errors.js';

/** An attribute's value that a game would not take. */
export interface Refusal {
  attribute: string;
  /** Its first 80 characters. */
  value: string;
  /** In English, such as `use on or off`. */
  reason: string;
}

/** The refusal that the `error` of an `error` event tells of, if it tells of one. */
export function refusalIn(error: { code?: ErrorCode; values: ErrorValues }): Refusal | undefined {
  const { code, values } = error;
  if (code !== 'invalidSetting' && code !== 'invalidSource') return undefined;
  const reason =
    code === 'invalidSetting'
      ? `use ${inEnglish(values.accepts as ErrorCode, values)}`
      : `${values.cause}`;
  return { attribute: `${values.attribute}`, value: `${values.value}`, reason };
}
