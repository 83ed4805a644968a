// What the builder, the WordPress plugin and the Hugo shortcodes know of the games, as one JSON value.
import { type Icon, type ListedGame, listedGame } from '../games.js';
import type { GameAttribute, GameSummary } from '../scripts/build/manifest.js';
import { PACK_LANGUAGES } from '../scripts/build/languages.js';
import type { Size } from '../src/core/grid.js';
import { RATIO_LIMITS } from '../src/core/puzzle/ratio.js';
import { BARE_SITE, FILE_NAME } from '../src/core/addresses.js';
import { type Limits, SWITCH_WORDS } from '../src/core/settings.js';
import type { Controls } from '../src/elements/base/controls.js';
import {
  FRAME_SKINS,
  SKIN_NAMES,
  type Skins,
  type SkinValue,
} from '../src/elements/templates/skins.js';
import { STARTS } from './starts.js';

export interface Attribute extends GameAttribute {
  /** Whether it may be written without a value. */
  isFlag: boolean;
  /** Of a number, or of each side of a size, if they do not depend on another setting. */
  limits?: Limits;
}

export interface Game {
  title: string;
  description: string;
  /** The address of its picture on the site. */
  art: string;
  icon?: Icon;
  attributes: Attribute[];
  /** The words of `controls` that name a button of this game. */
  controls: string[];
  /** Those of them that make a prize easier to win. */
  prizeSpoilers: string[];
  /** The words of `counters` that name a counter of this game. */
  counters: string[];
  /** The names that `colors` takes besides the accent, each with its colour on a light page, by skin. */
  colors: Record<string, Record<string, string>>;
  /** Two colours of each skin, for a picker. */
  swatches: Record<string, string[]>;
  /** The default width, in CSS. */
  width: string;
  grid: { columns: number; rows: number; leastSide: number; mostSide: number };
  /** What lies round the grid, both sides together: a rim in cells, and a wall in pixels. */
  rim: number;
  wall: number;
}

/** The limits and defaults of a game's rules, by attribute name. */
type Settings = { size: Limits & { default: Size } } & Record<string, object>;

/** An export that every game has, from a file under src/. */
async function importFrom<T>(path: string, name: string): Promise<T> {
  const module = await import(new URL(`../src/${path}`, import.meta.url).href);
  if (!(name in module)) throw Error(`src/${path} must export ${name}`);
  return module[name];
}

const settingsOf = ({ name }: ListedGame): Promise<Settings> =>
  importFrom(`core/${name}/settings.ts`, `${name.toUpperCase().replaceAll('-', '_')}_SETTINGS`);

const skinsOf = ({ tag }: ListedGame): Promise<Skins<'board'>> =>
  importFrom(`elements/${tag}/skins.ts`, 'SKINS');

const definitionOf = ({ tag }: ListedGame): Promise<{ controls: Controls }> =>
  importFrom(`elements/${tag}/definition.ts`, 'definition');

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

const fullWidth = (ascii: string): string => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0);

/** How to read the attributes that decide a game's height. The patterns suit both PHP and Go. */
const SYNTAX = {
  plainForms: Object.fromEntries([
    ...[...'0123456789xX*.%:/'].map((plain) => [fullWidth(plain), plain]),
    ...[...'"\'‘’“”„′″ \u00a0\u3000'].map((noise) => [noise, '']),
    ['×', 'x'],
  ]),
  /** A link that lacks its scheme matches the first and not the second, in any case. */
  bareSite: BARE_SITE,
  fileName: FILE_NAME,
  size: '^[0-9]{1,3}([x*][0-9]{1,3})?$',
  ratio: '^[0-9]*\\.?[0-9]+([:\\/x*][0-9]*\\.?[0-9]+)?$',
  view: '^[a-z][0-9]{1,2}:[a-z][0-9]{1,2}$',
  /** A `position` in SGF, and what in it changes a board's height. */
  sgf: '^\\s*\\(\\s*;',
  sgfMove: '[^A-Z](B|W|QPR)\\s*\\[',
  sgfComment: '[^A-Z]C\\s*\\[\\s*[^\\s\\]]',
  sgfVariation: '[\\];]\\s*\\(\\s*;',
  sgfInfo: '[^A-Z](PB|PW|GN|EV|DT|RE)\\s*\\[[^\\]]',
  sgfView: '[^A-Z]VW\\s*\\[([a-z]{2}:[a-z]{2})\\]',
  // Only a width that matches goes into a style.
  width:
    '^([1-9][0-9]*(\\.[0-9]+)?|0?\\.[0-9]*[1-9][0-9]*)(px|%|r?em|ch|vw|vh|vmin|vmax|pt|cm|mm|in)?$',
};

function limitsIn({ least, most }: Partial<Limits> = {}): Limits | undefined {
  return least === undefined || most === undefined ? undefined : { least, most };
}

/** A description is Markdown, whose links lead within the docs. */
const withoutLinks = (text: string): string => text.replace(/\[([^\]]+)\]\(\S+?\)/g, '$1');

const onLightPage = (value: SkinValue): string => (typeof value === 'string' ? value : value.light);

const swatchesOf = (skins: Skins<'board'>): Game['swatches'] =>
  Object.fromEntries(
    SKIN_NAMES.map((name) => [
      name,
      [skins[name].board, FRAME_SKINS[name].accent].map(onLightPage),
    ]),
  );

const colorsOf = (skins: Skins<string>): Game['colors'] =>
  Object.fromEntries(
    Object.keys(skins.classic).map((name) => [
      name,
      Object.fromEntries(SKIN_NAMES.map((skin) => [skin, onLightPage(skins[skin][name])])),
    ]),
  );

async function gameOf({ tag, description, attributes }: GameSummary): Promise<Game> {
  const listed = listedGame(tag);
  const { title, counters, icon, art = 'art/mark.svg', rim = 0, wall = 0 } = listed;
  const settings = await settingsOf(listed);
  const { size } = settings;
  const { controls } = await definitionOf(listed);
  const skins = await skinsOf(listed);
  return {
    title,
    description,
    art,
    icon,
    attributes: [...attributes, ...BROWSER_ATTRIBUTES].map((attribute) => ({
      ...attribute,
      description: withoutLinks(attribute.description),
      isFlag: /\bboolean\b/.test(attribute.type),
      limits: limitsIn(settings[attribute.name]),
    })),
    controls: Object.keys(controls),
    prizeSpoilers: Object.keys(controls).filter((name) => controls[name].spoilsPrize),
    counters,
    colors: colorsOf(skins),
    swatches: swatchesOf(skins),
    width: `${attributes.find(({ name }) => name === 'width')!.default}px`,
    grid: { ...size.default, leastSide: size.least, mostSide: size.most },
    rim,
    wall,
  };
}

export const catalogOf = async (games: GameSummary[]) => ({
  games: Object.fromEntries(
    await Promise.all(games.map(async (game) => [game.tag, await gameOf(game)] as const)),
  ),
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
  /** A gomoku board's comments and variations. */
  notes: 96,
  /** The line with the players and the event, when it is shown below the comments. */
  infoLine: 40,
});

export type Catalog = Awaited<ReturnType<typeof catalogOf>>;
