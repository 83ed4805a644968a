import type { Attribute } from './catalog.js';

/** The builder and WordPress give such a number a control of its own, and not a text field. */
export const hasFewValues = ({ limits }: Attribute): boolean =>
  limits !== undefined && limits.most - limits.least < 10;
