import type { Parser } from '../../core/settings.js';

const CONTROLS =
  'none all restart pause undo hint solve open save size numbers borders opponent level speed replay share';

export const controlList: Parser<string[]> = [
  `any of: ${CONTROLS}`,
  (text: string): string[] | undefined => {
    const words = text.match(/[^\s,]+/g);
    return words?.every((word) => CONTROLS.split(' ').includes(word)) ? words : undefined;
  },
];

export const cssWidth: Parser<string> = [
  'pixels or a CSS length, as in 480 or 100%',
  (text: string): string | undefined => {
    const width = text.replace(/^([\d.]+)\s*(.*)/, (_, number, unit) => number + (unit || 'px'));
    // Inside calc() only lengths are valid; by itself, only what cannot end the rule.
    const isLength = CSS.supports('width', `calc(${width})`) && CSS.supports('width', width);
    return isLength && parseFloat(width) !== 0 ? width : undefined;
  },
];

/** A relative, http(s) or mailto link. Anything else could run script. */
export const safeLink = (href: string): Parser<string> => [
  'a relative, http(s): or mailto: link',
  () => {
    const base = 'http://localhost';
    const isSafe = URL.canParse(href, base) && /^(https?|mailto):/.test(new URL(href, base).href);
    // People leave the scheme off an address that begins with www.
    return isSafe ? href.replace(/^www\./, 'https://$&') : undefined;
  },
];
