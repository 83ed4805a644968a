import { range, type Size } from '../grid.js';
import {
  gridSize,
  isWithin,
  keyword,
  type Options,
  type Parser,
  reader,
  type Report,
  square,
  tidy,
  wholeNumber,
} from '../settings.js';
import { wording } from './errors.js';
import { type Frame, isFinished, isSolvable } from './layout.js';

export type Mode = 'slide' | 'swap';

/** By attribute name. The limits of `gap` and `tiles` follow from the size. */
export const PUZZLE_SETTINGS = {
  size: { least: 2, most: 20, default: { columns: 3, rows: 3 } },
  mode: { words: ['slide', 'swap'] as Mode[], default: 'slide' as Mode },
  gap: { words: ['top-left', 'top-right', 'bottom-left', 'bottom-right'], default: 'bottom-right' },
  'shuffle-moves': { least: 1, most: 10000 },
};

/** What a puzzle is made from. Without `tiles` or `shuffleMoves`, it is shuffled fully. */
export interface PuzzleSetup {
  mode: Mode;
  frame: Frame;
  tiles?: number[];
  shuffleMoves?: number;
}

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** The cell, from 1, of the corner of this name. */
function cornerCell({ columns, rows }: Size, name: string): number | undefined {
  if (!PUZZLE_SETTINGS.gap.words.includes(name)) return undefined;
  const x = name.endsWith('right') ? columns - 1 : 0;
  const y = name.startsWith('bottom') ? rows - 1 : 0;
  return y * columns + x + 1;
}

function cornerOrCell(size: Size): Parser<number> {
  const most = size.columns * size.rows;
  const corners = PUZZLE_SETTINGS.gap.words.join(', ');
  return {
    accepts: wording('cornerOrCell', { corners, most }),
    parse: (text) =>
      cornerCell(size, text.replace(/[\s_-]+/, '-')) ?? wholeNumber(1, most).parse(text),
  };
}

function solvableTiles(frame: Frame): Parser<number[]> {
  const cells = frame.columns * frame.rows;
  return {
    accepts: wording('solvableTiles', { most: cells - 1 }),
    parse(text) {
      const tiles = numbersIn(text);
      const isWhole = tiles.length === cells && range(cells).every((tile) => tiles.includes(tile));
      return isWhole && isSolvable(frame, tiles) && !isFinished(frame, tiles) ? tiles : undefined;
    },
  };
}

function unfinishedTiles(frame: Frame): Parser<number[]> {
  const cells = frame.columns * frame.rows;
  return {
    accepts: wording('unfinishedTiles', { most: cells }),
    parse(text) {
      const tiles = numbersIn(text);
      const isWhole = tiles.length === cells && range(cells).every((n) => tiles.includes(n + 1));
      return isWhole && !isFinished(frame, tiles) ? tiles : undefined;
    },
  };
}

/** Without a size, a square number of tiles gives one. */
function sizeOfTiles(tiles: unknown): Size | undefined {
  const side = Math.sqrt(numbersIn(tidy(`${tiles}`)).length);
  return Number.isInteger(side) && isWithin(PUZZLE_SETTINGS.size, side) ? square(side) : undefined;
}

export function readPuzzleSetup(options: Options, report?: Report): PuzzleSetup {
  const { size: sides, mode: modes, gap, 'shuffle-moves': moves } = PUZZLE_SETTINGS;
  const read = reader(options, report);
  const size =
    read('size', gridSize(sides.least, sides.most)) ?? sizeOfTiles(options.tiles) ?? sides.default;
  const mode = read('mode', keyword(...modes.words)) ?? modes.default;
  const gapCell =
    mode === 'swap'
      ? size.columns * size.rows + 1
      : (read('gap', cornerOrCell(size)) ?? cornerCell(size, gap.default)!);
  const frame = { ...size, gapHome: gapCell - 1 };
  return {
    mode,
    frame,
    tiles: read('tiles', mode === 'swap' ? unfinishedTiles(frame) : solvableTiles(frame)),
    shuffleMoves: read('shuffle-moves', wholeNumber(moves.least, moves.most)),
  };
}
