import type { Size } from '../grid.js';
import {
  gridSize,
  keyword,
  onOrOff,
  type Options,
  type Parser,
  reader,
  type Report,
  sizeText,
  SWITCH_WORDS,
  tidy,
  wholeNumber,
} from '../settings.js';
import { wording } from './errors.js';

export type Color = 'black' | 'white';
export type Rules = 'casual' | 'freestyle' | 'standard' | 'renju';

const COLORS = ['black', 'white'] as const;

/** By attribute name. The defaults of `size` and `first` are those of casual rules. */
export const GOMOKU_SETTINGS = {
  size: { least: 5, most: 26, default: { columns: 19, rows: 19 } },
  rules: { words: ['casual', 'freestyle', 'standard', 'renju'], default: 'casual' },
  first: { words: COLORS, default: 'white' },
  opponent: { words: ['computer', ...COLORS] },
  'opening-rule': { words: ['none', 'swap2'], default: 'none' },
  level: { least: 1, most: 5, default: 3 },
} as const;

/** What all rules but the casual ones default to. */
const TOURNAMENT_DEFAULTS = { size: { columns: 15, rows: 15 }, first: 'black' } as const;

export type GomokuSettings = {
  size: string;
  rules: Rules;
  first: Color;
  /** Set-up stones, as names with spaces between. */
  black?: string;
  white?: string;
  /** Moves that were given, not played, and cannot be taken back. */
  opening?: string;
  /** The forbidden point that black played in a recorded game. It may be played, and loses. */
  foul?: string;
  opponent?: Color;
  level: number;
  /** Under Swap2, `opponent` is the computer's seat: as `black` it opens. */
  'opening-rule'?: 'swap2';
};

/** The names are judged as their stones are placed. */
const pointNames: Parser<string> = {
  accepts: wording('pointNames'),
  parse: (text) => text.split(/\s+/).join(' '),
};

/** Whether a value of `opponent` asks for the computer with no colour, so that it moves second. */
export function movesSecond(opponent: unknown): boolean {
  const text = tidy(`${opponent ?? ''}`);
  return text === 'computer' || onOrOff('opponent').parse(text) === true;
}

const computersColor = (second: Color): Parser<Color> => ({
  accepts: keyword(...GOMOKU_SETTINGS.opponent.words).accepts,
  parse: (text) => (movesSecond(text) ? second : keyword(...COLORS).parse(text)),
});

/** The side that waits for the first move to be played, after those of a given opening. */
function secondToPlay(first: Color, opening?: string): Color {
  const givenMoves = opening?.split(' ').length ?? 0;
  return COLORS[(COLORS.indexOf(first) + givenMoves + 1) % 2];
}

export function readGomokuSetup(
  options: Options,
  report?: Report,
): { size: Size; settings: GomokuSettings } {
  const { size: sides, rules: ruleSets, first, level } = GOMOKU_SETTINGS;
  const read = reader(options, report);
  const rules = read('rules', keyword(...ruleSets.words)) ?? ruleSets.default;
  const defaults =
    rules === 'casual' ? { size: sides.default, first: first.default } : TOURNAMENT_DEFAULTS;
  const size = read('size', gridSize(sides.least, sides.most)) ?? defaults.size;
  const openingRule = read('opening-rule', keyword(...GOMOKU_SETTINGS['opening-rule'].words));
  // A game that starts with stones on the board has had its opening.
  const isSwap2 = openingRule === 'swap2' && !(options.black || options.white || options.opening);
  const opener = isSwap2 ? 'black' : (read('first', keyword(...first.words)) ?? defaults.first);
  const isForTwo = SWITCH_WORDS.off.includes(tidy(`${options.opponent}`));
  const opening = read('opening', pointNames);
  const settings = {
    size: sizeText(size),
    rules,
    first: opener,
    black: read('black', pointNames),
    white: read('white', pointNames),
    opening,
    // The computer never fouls, so no record may say that it did.
    foul: options.opponent ? undefined : read('foul', pointNames),
    opponent: isForTwo
      ? undefined
      : read('opponent', computersColor(secondToPlay(opener, opening))),
    level: read('level', wholeNumber(level.least, level.most)) ?? level.default,
    ...(isSwap2 && { 'opening-rule': openingRule }),
  };
  return { size, settings };
}

export const gomokuSeries = keyword('daily');
