import { GameError, type Wording, wording } from './errors.js';
import type { Size } from './grid.js';

/** Settings as they were given, by attribute name: text, numbers or nothing. */
export type Options = Readonly<Record<string, unknown>>;

/** Settings once read: checked, in one spelling, and with their defaults. */
export type Settings = Readonly<Record<string, string | number | undefined>>;

export interface Parser<T> {
  /** What the author is told to use instead of a bad value. */
  readonly accepts: Wording;
  /** Takes tidied text. Gives `undefined` for all that it does not accept. */
  readonly parse: (text: string) => T | undefined;
}

/** Both ends are allowed. */
export interface Limits {
  readonly least: number;
  readonly most: number;
}

/** Hears of a bad value. If it returns, the default is used. */
export type Report = (message: string, error: GameError) => void;

/** The `Report` of a caller that gives none. */
export const throwError: Report = (_message, error) => {
  throw error;
};

/** In bytes, or characters once decoded. */
export const MAX_FILE_SIZE = 5 * 2 ** 20;

export const SWITCH_WORDS = { on: ['on', 'true', 'yes', '1'], off: ['off', 'false', 'no', '0'] };

/** Undoes what editors do to a value: full-width forms, curly quotes, long dashes and case. */
export const tidy = (text: string): string =>
  text
    .replace(/["'\u2018-\u201f\u2032\u2033\u200b]/g, '')
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .trim()
    .toLowerCase();

/** Free text, less the spaces and curled quotes that editors put round it. */
export const freeText = (value: unknown): string =>
  `${value ?? ''}`.trim().replace(/^[\u201d\u2033](.*)[\u201d\u2033]$/s, '$1');

/** Reads one named option. A missing or blank one gives `undefined`, and so does a bad one. */
export type Read = <T>(name: string, parser: Parser<T>) => T | undefined;

export function reader(options: Options, report: Report = throwError): Read {
  return (name, { accepts, parse }) => {
    const given = `${options[name] ?? ''}`;
    const text = tidy(given);
    if (!text) return undefined;
    const value = parse(text);
    if (value === undefined) {
      const error = new GameError('invalidSetting', {
        attribute: name,
        value: given.slice(0, 80),
        accepts,
      });
      report(error.message, error);
    }
    return value;
  };
}

export const isWithin = ({ least, most }: Limits, value: number): boolean =>
  value >= least && value <= most;

export const wholeNumber = (least: number, most: number): Parser<number> => ({
  accepts: wording('wholeNumber', { least, most }),
  parse(text) {
    const value = Number(text);
    return /^\d+$/.test(text) && isWithin({ least, most }, value) ? value : undefined;
  },
});

export const keyword = <T extends string>(...words: T[]): Parser<T> => ({
  accepts: wording('oneOf', { words: words.join(', ') }),
  parse: (text) => words.find((word) => word === text),
});

export const gridSize = (least: number, most: number): Parser<Size> => ({
  accepts: wording('gridSize', { least, most }),
  parse(text) {
    const [, across, down = across] = /^(\d+)(?:\s*[x*\u00d7]\s*(\d+))?$/.exec(text) ?? [];
    const side = wholeNumber(least, most);
    const columns = side.parse(across);
    const rows = side.parse(down);
    return columns && rows ? { columns, rows } : undefined;
  },
});

/** XHTML and some editors spell a bare attribute as `numbers="numbers"`, so its name means on. */
export const onOrOff = (name: string): Parser<boolean> => ({
  accepts: wording('onOrOff'),
  parse(text) {
    if (text === name || SWITCH_WORDS.on.includes(text)) return true;
    return SWITCH_WORDS.off.includes(text) ? false : undefined;
  },
});

export const square = (side: number): Size => ({ columns: side, rows: side });

export const sizeText = ({ columns, rows }: Size): string => `${columns}x${rows}`;
