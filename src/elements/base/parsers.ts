import { withScheme } from '../../core/addresses.js';
import { wording } from '../../core/errors.js';
import type { Parser } from '../../core/settings.js';
import { schemeOf } from '../browser/url-scheme.js';
import { COUNTER_NAMES } from '../templates/counter.js';
import { type Controls, PORTABLE_WORDS } from './controls.js';

/** Some of these words, with spaces or commas between them. */
export const wordList = (known: readonly string[]): Parser<string[]> => ({
  accepts: wording('anyOf', { words: known.join(' ') }),
  parse(text) {
    const words = text.match(/[^\s,]+/g);
    return words?.every((word) => known.includes(word)) ? words : undefined;
  },
});

export const controlList = (controls: Controls): Parser<string[]> =>
  wordList([...new Set(['none', 'all', ...PORTABLE_WORDS, ...Object.keys(controls)])]);

export const counterList = wordList(['none', ...COUNTER_NAMES]);

/** A colour in the case that it was given, which matters in the name of a custom property. */
export const cssColor = (given: string): Parser<string> => ({
  accepts: wording('cssColor'),
  parse(text) {
    // In an iframe's address, people leave out the # that would end the query.
    const spellings = [given, text, `#${text}`];
    // Inside color-mix() only colours are valid, and not `inherit` or the like.
    return spellings.find(
      (color) =>
        CSS.supports('color', color) && CSS.supports('color', `color-mix(in srgb, ${color}, red)`),
    );
  },
});

/** The start of an entry, such as `board:`. No CSS colour holds a colon or an equals sign. */
const COLOR_NAME = /(?:^|[\s,;])(?:-*parlor-)?([\w-]+)\s*[:=]/;

/** Colours by name, as in `board:tan line:rgb(0 0 0)`, or as CSS would have them. */
export const colorList = (
  names: readonly string[],
  given: string,
): Parser<Record<string, string>> => ({
  accepts: wording('namedColors', { words: names.join(' ') }),
  parse(text) {
    const [before, ...pieces] = text.split(COLOR_NAME);
    const colors: Record<string, string> = {};
    for (let index = 0; index < pieces.length; index += 2) {
      const name = pieces[index];
      const value = pieces[index + 1].trim().replace(/[,;]$/, '').trim();
      const at = given.toLowerCase().indexOf(value);
      const color = cssColor(at < 0 ? value : given.slice(at, at + value.length)).parse(value);
      if (!color || !names.includes(name)) return undefined;
      colors[name] = color;
    }
    return before ? undefined : colors;
  },
});

export const cssWidth: Parser<string> = {
  accepts: wording('cssLength'),
  parse(text) {
    const width = text.replace(/^([\d.]+)\s*(.*)/, (_, number, unit) => number + (unit || 'px'));
    // Inside calc() only lengths are valid; by itself, only what cannot end the rule.
    const isLength = CSS.supports('width', `calc(${width})`) && CSS.supports('width', width);
    return isLength && parseFloat(width) !== 0 ? width : undefined;
  },
};

/** A relative, http(s) or mailto link, in the case that it was given. Any other could run script. */
export const safeLink = (href: string): Parser<string> => ({
  accepts: wording('safeLink'),
  parse() {
    const link = withScheme(href);
    return /^(https?|mailto):$/.test(schemeOf(link) ?? '') ? link : undefined;
  },
});
