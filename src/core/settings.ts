import type { Size } from './grid.js';

/** Settings as they were given, by attribute name: text, numbers or nothing. */
export type Options = Readonly<Record<string, unknown>>;

/** Settings once read: checked, in one spelling, and with their defaults. */
export type Settings = Readonly<Record<string, string | number | undefined>>;

/** What a setting accepts, in words, and a function that gives `undefined` for all else. */
export type Parser<T> = readonly [accepts: string, parse: (text: string) => T | undefined];

/** Hears of a bad value. If it returns, the default is used. */
export type Report = (message: string) => void;

export function fail(message: string): never {
  throw Error(message);
}

/** Undoes what editors do to a value: full-width forms, curly quotes, long dashes and case. */
export const tidy = (text: string): string =>
  text
    .replace(/["'\u2018-\u201f\u2032\u2033\u200b]/g, '')
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .trim()
    .toLowerCase();

/** Reads one named option. A missing or blank one gives `undefined`, and so does a bad one. */
export type Read = <T>(name: string, parser: Parser<T>) => T | undefined;

export const reader =
  (options: Options, report: Report = fail): Read =>
  (name, [accepts, parse]) => {
    const given = `${options[name] ?? ''}`;
    const text = tidy(given);
    if (!text) return;
    const value = parse(text);
    if (value === undefined) report(`${name}="${given.slice(0, 80)}" is not valid: use ${accepts}`);
    return value;
  };

export const wholeNumber = (least: number, most: number): Parser<number> => [
  `a whole number from ${least} to ${most}`,
  (text) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
];

export const keyword = <T extends string>(...words: T[]): Parser<T> => [
  words.join(', '),
  (text) => words.find((word) => word === text),
];

export const gridSize = (least: number, most: number): Parser<Size> => [
  `${least} to ${most} cells a side, as in 8 or 8x6 (for pixels, set width)`,
  (text) => {
    const [, across, down = across] = /^(\d+)(?:\s*[x*\u00d7]\s*(\d+))?$/.exec(text) ?? [];
    const [columns, rows] = [across, down].map(wholeNumber(least, most)[1]);
    return columns && rows ? { columns, rows } : undefined;
  },
];

export const square = (side: number): Size => ({ columns: side, rows: side });

export const sizeText = ({ columns, rows }: Size): string => `${columns}x${rows}`;
