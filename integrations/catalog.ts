// What the WordPress plugin and the Hugo shortcodes know of the games, as one JSON value.
import type { GameAttribute, GameSummary } from '../scripts/build/manifest.js';
import * as core from '../src/core/index.js';

export interface Attribute extends Omit<GameAttribute, 'property'> {
  /** It means something without a value. */
  isFlag: boolean;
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

type Rules = new (
  options?: core.Options,
  seed?: string,
  report?: () => void,
) => { columns: number; rows: number };

/** What the manifest does not say. A game that is missing here goes by its tag. */
const LOOKS: Record<string, Partial<Game>> = {
  'slide-puzzle': {
    title: 'Sliding puzzle',
    controls: ['hint', 'undo', 'solve', 'open', 'size', 'numbers', 'borders'],
  },
  'gomoku-board': {
    title: 'Gomoku',
    controls: ['hint', 'undo', 'opponent', 'level', 'numbers', 'open', 'save'],
    rim: 1,
  },
  'snake-game': { title: 'Snake', controls: ['pause', 'speed'], wall: 8 },
};

const BROWSER_ATTRIBUTES = [
  { name: 'id', type: 'string', description: 'A name for links and scripts to find the game by.' },
  {
    name: 'lang',
    type: 'string',
    keywords: ['en', 'zh-Hans', 'zh-Hant'],
    description: "The language of the game's own words.",
  },
  { name: 'autofocus', type: 'boolean', description: 'Takes the keyboard as the page opens.' },
].map((attribute) => ({ ...attribute, default: undefined }));

/** How to read `size` and `width` as the elements do. The patterns suit both PHP and Go. */
const SYNTAX = {
  plainForms: Object.fromEntries([
    ...[...'0123456789xX*.%'].map((plain) => [
      String.fromCharCode(plain.charCodeAt(0) + 0xfee0),
      plain,
    ]),
    ...[...'"\'‘’“”„′″ \u00a0\u3000'].map((noise) => [noise, '']),
    ['×', 'x'],
  ]),
  size: '^[0-9]{1,3}([x*][0-9]{1,3})?$',
  // Only a width that matches goes into a style.
  width:
    '^([1-9][0-9]*(\\.[0-9]+)?|0?\\.[0-9]*[1-9][0-9]*)(px|%|r?em|ch|vw|vh|vmin|vmax|pt|cm|mm|in)?$',
};

/** Asks the rules which sides they take. */
function gridOf(tag: string): Game['grid'] {
  const Rules = Object.values(core).find((one) => 'tag' in one && one.tag === tag) as Rules;
  const { columns, rows } = new Rules();
  const sides = Array.from({ length: 999 }, (_, index) => index + 1).filter(
    (size) => new Rules({ size }, '', () => {}).columns === size,
  );
  return { columns, rows, leastSide: sides[0], mostSide: sides.at(-1)! };
}

const gameOf = ({ tag, description, attributes }: GameSummary): Game => ({
  title: tag,
  description,
  attributes: [...attributes, ...BROWSER_ATTRIBUTES].map((attribute) => ({
    ...attribute,
    isFlag: /\bboolean\b/.test(attribute.type),
  })),
  width: `${attributes.find(({ name }) => name === 'width')!.default}px`,
  grid: gridOf(tag),
  rim: 0,
  wall: 0,
  ...LOOKS[tag],
  controls: ['restart', ...(LOOKS[tag]?.controls ?? []), 'replay', 'share'],
});

export const catalogOf = (games: GameSummary[]) => ({
  games: Object.fromEntries(games.map((game) => [game.tag, gameOf(game)])),
  syntax: SYNTAX,
  /** The toolbar above the board and the strip below it, in pixels. */
  bars: 108,
});

export type Catalog = ReturnType<typeof catalogOf>;
