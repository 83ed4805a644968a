// eslint-disable-next-line no-restricted-imports
import { html as litHtml, svg as litSvg, type TemplateResult } from 'lit';

type Tag = (strings: TemplateStringsArray, ...values: unknown[]) => TemplateResult;

/**
 * Lit reads a listener's options off the listener itself. Sugar gives every function a `once`, so
 * each button would work one time. An object has no such options.
 */
const asListener = (value: unknown): unknown =>
  typeof value === 'function' ? { handleEvent: value } : value;

export const html: Tag = (strings, ...values) => litHtml(strings, ...values.map(asListener));

export const svg: Tag = (strings, ...values) => litSvg(strings, ...values.map(asListener));
