import type { Parser } from '../../core/settings.js';
import type { AttributeElement } from './attribute-element.js';

export type Switch = 'on' | 'off' | '' | boolean;

/** XHTML and some editors spell a bare attribute as `numbers="numbers"`. */
const onOrOff = (name: string): Parser<boolean> => [
  'on or off',
  (text) => ['on', 'true', name].includes(text) || (/^(off|false)$/.test(text) ? false : undefined),
];

/** An attribute that is `on` or `off`; bare means on. */
export const readSwitch = (element: AttributeElement, name: string): boolean | undefined =>
  `${element.given[name]}`.trim() ? element.read(name, onOrOff(name)) : true;
