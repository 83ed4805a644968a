import type { Size } from '../../core/grid.js';
import type { AttributeReader } from './attribute-reader.js';
import { cssWidth } from './parsers.js';

/** What a column of bars adds to the width of a game. */
const SIDE_PIXELS = 300;
/** For a width in percent, in a parent that is only as wide as its content. */
const PERCENT_FALLBACK = '280px';

export interface BoardShape {
  /** The cells that are on show. */
  size: Size;
  /** The board's width over its height, where its cells are not square. */
  ratio?: number;
}

export interface HostShape extends BoardShape {
  defaultWidth: string;
  hasStrays: boolean;
  /** Whether the bars stand beside the board. */
  isBeside: boolean;
}

/** The declarations that differ from element to element. */
export function hostStyleOf(
  attributeReader: AttributeReader,
  { size, ratio, defaultWidth, hasStrays, isBeside }: HostShape,
): Record<string, string | number | undefined> {
  const boardWidth = attributeReader.parsed('width', cssWidth) ?? defaultWidth;
  const width = isBeside ? `calc(${boardWidth} + ${SIDE_PIXELS}px)` : boardWidth;
  return {
    // The space that the page has reserved is given back only now that the game fills it.
    '--parlor-ready': 0,
    '--_columns': size.columns,
    '--_rows': size.rows,
    '--_ratio': ratio,
    '--_width': width,
    '--_wanted': width.includes('%') ? PERCENT_FALLBACK : width,
    // The rest of an article must not be squeezed to the width of the game.
    ...(hasStrays ? {} : { width: `min(${width}, 100%)`, 'grid-template-columns': '100%' }),
  };
}
