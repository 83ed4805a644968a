// The attributes by which an author draws on a board without a file.
import { type Cell, indexOf, type Size } from '../grid.js';
import { type Parser, tidy } from '../settings.js';
import { wording } from './errors.js';
import { cellNamed } from './points.js';
import { type Area, areaBetween, type Mark, SHAPES } from './tree/index.js';

/** Nothing, unless all of them are on the board. */
function pointsNamed(size: Size, names: string[]): Cell[] | undefined {
  const points = names.map((name) => cellNamed(size, name));
  return points.length && points.every(({ x, y }) => indexOf(size, x, y) >= 0) ? points : undefined;
}

/** Two corners, as in `a1:h8`. */
export const areaParser = (size: Size): Parser<Area> => ({
  accepts: wording('twoCorners'),
  parse(text) {
    const corners = pointsNamed(size, text.split(/\s*[:-]\s*/));
    return corners?.length === 2 ? areaBetween(corners[0], corners[1]) : undefined;
  },
});

function marksOfGroup(size: Size, group: string): Mark[] | undefined {
  const colon = group.lastIndexOf(':');
  const text = group.slice(0, Math.max(colon, 0));
  const names = tidy(group.slice(colon + 1)).match(/[^,]+/g) ?? [];
  const kind = SHAPES.find((shape) => shape === tidy(text));
  if (!text) return undefined;
  return pointsNamed(size, names)?.map((point) =>
    kind ? { ...point, kind } : { ...point, kind: 'label', text },
  );
}

/**
 * Such as `triangle:h8,i9 A:j10`.
 * @param written the attribute as it was given, since a label keeps its case
 */
export const marksParser = (size: Size, written: string): Parser<Mark[]> => ({
  accepts: wording('markList'),
  parse() {
    const groups = written
      .replace(/[\uff0c\uff1a\uff1b]/g, tidy)
      .replace(/\s+/g, ' ')
      .replace(/ ?([:,]) ?/g, '$1')
      // A comma may also stand before the next kind of mark.
      .split(/[ ;]|,(?=[^ ,:]+:)/)
      .filter(Boolean)
      .map((group) => marksOfGroup(size, group));
    return groups.every((marks) => marks !== undefined) ? groups.flat() : undefined;
  },
});
