// What the builder, the WordPress plugin and the Hugo shortcodes know of the games, as one JSON value.
import type { GameAttribute, GameSummary } from '../scripts/build/manifest.js';
import { PACK_LANGUAGES } from '../scripts/build/languages.js';
import { GOMOKU_SETTINGS } from '../src/core/gomoku/settings.js';
import type { Size } from '../src/core/grid.js';
import { RATIO_LIMITS } from '../src/core/puzzle/ratio.js';
import { PUZZLE_SETTINGS } from '../src/core/puzzle/settings.js';
import { type Limits, SWITCH_WORDS } from '../src/core/settings.js';
import { SNAKE_SETTINGS } from '../src/core/snake/settings.js';
import { controlsOf } from '../src/elements/base/controls.js';
import { STARTS } from './starts.js';

export interface Attribute extends Omit<GameAttribute, 'property'> {
  /** It means something without a value. */
  isFlag: boolean;
  /** Of a number, or of each side of a size, if they do not depend on another setting. */
  limits?: Limits;
}

export interface Game {
  title: string;
  description: string;
  attributes: Attribute[];
  /** The words of `controls` that name a button of this game. */
  controls: string[];
  /** The default width, in CSS. */
  width: string;
  grid: { columns: number; rows: number; leastSide: number; mostSide: number };
  /** What lies round the grid, both sides together: a rim in cells, and a wall in pixels. */
  rim: number;
  wall: number;
}

interface Facts extends Pick<Game, 'title' | 'rim' | 'wall'> {
  /** The rules' own data, by attribute name. */
  settings: { size: Limits & { default: Size } } & Record<string, object>;
}

/** What the manifest does not say. */
const FACTS: Record<string, Facts> = {
  'slide-puzzle': { title: 'Sliding puzzle', settings: PUZZLE_SETTINGS, rim: 0, wall: 0 },
  'gomoku-board': { title: 'Gomoku', settings: GOMOKU_SETTINGS, rim: 1, wall: 0 },
  'snake-game': { title: 'Snake', settings: SNAKE_SETTINGS, rim: 0, wall: 8 },
};

const BROWSER_ATTRIBUTES = [
  { name: 'id', type: 'string', description: 'A name for links and scripts to find the game by.' },
  {
    name: 'lang',
    type: 'string',
    keywords: ['en', 'zh-Hans', 'zh-Hant', ...PACK_LANGUAGES],
    description: "The language of the game's own words.",
  },
  { name: 'autofocus', type: 'boolean', description: 'Takes the keyboard as the page opens.' },
].map((attribute) => ({ ...attribute, default: undefined }));

/** How to read `size`, `ratio` and `width` as the elements do. The patterns suit both PHP and Go. */
const SYNTAX = {
  plainForms: Object.fromEntries([
    ...[...'0123456789xX*.%:/'].map((plain) => [
      String.fromCharCode(plain.charCodeAt(0) + 0xfee0),
      plain,
    ]),
    ...[...'"\'‘’“”„′″ \u00a0\u3000'].map((noise) => [noise, '']),
    ['×', 'x'],
  ]),
  size: '^[0-9]{1,3}([x*][0-9]{1,3})?$',
  ratio: '^[0-9]*\\.?[0-9]+([:\\/x*][0-9]*\\.?[0-9]+)?$',
  view: '^[a-z][0-9]{1,2}:[a-z][0-9]{1,2}$',
  /** A `position` in SGF, and a move in it. */
  sgf: '^\\s*\\(\\s*;',
  sgfMove: '[^A-Z](B|W|QPR)\\s*\\[',
  // Only a width that matches goes into a style.
  width:
    '^([1-9][0-9]*(\\.[0-9]+)?|0?\\.[0-9]*[1-9][0-9]*)(px|%|r?em|ch|vw|vh|vmin|vmax|pt|cm|mm|in)?$',
};

function limitsIn({ least, most }: Partial<Limits> = {}): Limits | undefined {
  return least === undefined || most === undefined ? undefined : { least, most };
}

function gameOf({ tag, description, attributes }: GameSummary): Game {
  if (!FACTS[tag]) throw Error(`Add <${tag}> to FACTS in integrations/catalog.ts`);
  const { title, settings, rim, wall } = FACTS[tag];
  const { size } = settings;
  return {
    title,
    description,
    attributes: [...attributes, ...BROWSER_ATTRIBUTES].map((attribute) => ({
      ...attribute,
      isFlag: /\bboolean\b/.test(attribute.type),
      limits: limitsIn(settings[attribute.name]),
    })),
    controls: controlsOf(tag),
    width: `${attributes.find(({ name }) => name === 'width')!.default}px`,
    grid: { ...size.default, leastSide: size.least, mostSide: size.most },
    rim,
    wall,
  };
}

export const catalogOf = (games: GameSummary[]) => ({
  games: Object.fromEntries(games.map((game) => [game.tag, gameOf(game)])),
  starts: STARTS,
  /** The primary tags that need a pack, lang/<tag>.js. English and Chinese are built in. */
  languages: PACK_LANGUAGES,
  syntax: SYNTAX,
  ratioLimits: RATIO_LIMITS,
  switchWords: SWITCH_WORDS,
  /** The toolbar above the board and the strip below it, in pixels. */
  bars: 108,
  /** The strip alone, which a diagram without moves lacks. */
  strip: 64,
  /** The line below a diagram with `explore`. */
  exploreLine: 32,
});

export type Catalog = ReturnType<typeof catalogOf>;
