import { areaParser, marksParser } from '../../core/gomoku/annotations.js';
import { wholeBoard, widenedTo } from '../../core/gomoku/area.js';
import { GOMOKU_SETTINGS } from '../../core/gomoku/settings.js';
import { distinctMarks, type Shown } from '../../core/gomoku/shown.js';
import type { Area, Mark } from '../../core/gomoku/tree/index.js';
import type { Cell } from '../../core/grid.js';
import { square } from '../../core/settings.js';
import type { AttributeReader } from '../base/attribute-reader.js';

/** What the author's `marks` and `view` make of a position. */
export interface Look {
  marks: Mark[];
  area: Area;
}

export interface LookOptions {
  /** False while the board stands in for a file, whose size is not known yet. */
  isSized: boolean;
  /** Points that must be seen, such as those played. */
  included: Cell[];
}

/** `view` is parsed against this until the file gives the real size. */
const LARGEST_BOARD = square(GOMOKU_SETTINGS.size.most);

function standInArea(attributeReader: AttributeReader, { size }: Shown): Area | undefined {
  const area = attributeReader.parsed('view', areaParser(LARGEST_BOARD));
  const rise = LARGEST_BOARD.rows - size.rows;
  if (!area || area.from.y < rise || area.to.x >= size.columns) return undefined;
  const moved = ({ x, y }: Cell): Cell => ({ x, y: y - rise });
  return { from: moved(area.from), to: moved(area.to) };
}

export function lookOf(attributeReader: AttributeReader, shown: Shown, options: LookOptions): Look {
  const { size } = shown;
  if (!options.isSized)
    return { marks: [], area: standInArea(attributeReader, shown) ?? wholeBoard(size) };
  const authors =
    attributeReader.parsed('marks', marksParser(size, attributeReader.text('marks'))) ?? [];
  const view = attributeReader.parsed('view', areaParser(size)) ?? shown.view;
  return {
    marks: distinctMarks([...shown.marks, ...authors]),
    area: view ? options.included.reduce(widenedTo, view) : wholeBoard(size),
  };
}
