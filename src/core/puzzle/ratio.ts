import { isWithin, type Parser } from '../settings.js';
import { wording } from './errors.js';

/** Of a board's width to its height. */
export const RATIO_LIMITS = { least: 1 / 5, most: 5 };

/** `3:2`, `3/2`, `3x2` or `1.5`, as width over height. */
export function readRatio(text: string): number | undefined {
  const [, width, height = 1] = /^([\d.]+)(?:\s*[:/x*\u00d7]\s*([\d.]+))?$/.exec(text) ?? [];
  const ratio = Number(width) / Number(height);
  return isWithin(RATIO_LIMITS, ratio) ? ratio : undefined;
}

export const ratioOrAuto: Parser<number | 'auto'> = {
  accepts: wording('ratioOrAuto', { most: RATIO_LIMITS.most }),
  parse: (text) => (text === 'auto' ? text : readRatio(text)),
};

export const nearestRatio = (ratio: number): number =>
  Math.min(RATIO_LIMITS.most, Math.max(RATIO_LIMITS.least, ratio));
