import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/grid.js';
import { lookAlikeCells, SAMPLES } from '../../src/core/puzzle/look-alikes.js';
import { readRatio } from '../../src/core/puzzle/ratio.js';
import { calendarDate } from '../../src/core/puzzle/series.js';
import { dailyOrder } from '../../src/core/saves/schedule.js';

describe('a ratio', () => {
  it.each(['3:2', '3 : 2', '3/2', '3x2', '1.5', '1.5:1'])('may be written %s', (text) => {
    expect(readRatio(text)).toBe(1.5);
  });

  it.each(['0', '0:0', '3:0', '6:1', '1:6', '-1', 'wide', '3:2:1', '1.2.3'])(
    'is not %s',
    (text) => {
      expect(readRatio(text)).toBeUndefined();
    },
  );
});

describe('a date', () => {
  it.each(['1970-02-01', '1970-2-1', '1970/02/01'])('may be written %s', (text) => {
    expect(calendarDate.parse(text)).toBe(31);
  });

  it.each(['2027-02-29', '2027-13-01', '31-01-2027', 'tomorrow', ''])('is not "%s"', (text) => {
    expect(calendarDate.parse(text)).toBeUndefined();
  });
});

describe("a day's picture", () => {
  const firsts = (days, from, count) => range(count).map((day) => dailyOrder(days, from + day)[0]);

  it('is the dated one on its day, and the others lose no turn to it', () => {
    expect(firsts([undefined, 11, undefined, undefined], 9, 6)).toEqual([0, 2, 1, 3, 0, 2]);
  });

  it('is the latest so far where all are dated, or else the first to come', () => {
    expect(firsts([14, 10, 12], 9, 7)).toEqual([1, 1, 1, 2, 2, 0, 0]);
  });

  it('has every other picture behind it, those of days to come last', () => {
    expect(dailyOrder([20, undefined, 5, 10, undefined], 10)).toEqual([3, 4, 1, 2, 0]);
  });
});

it('finds the cells that look alike, through noise but not through a mark', () => {
  const size = { columns: 2, rows: 2 };
  const side = 2 * SAMPLES;
  const pixels = range(side * side * 4).map((index) => 250 - (index % 7));
  // One dark sample in the bottom left cell.
  pixels[(side - 1) * side * 4] = 200;
  expect(lookAlikeCells(pixels, size, [0, 1, 2, 3])).toEqual([0, 1, 3]);
  expect(lookAlikeCells(pixels, size, [0, 2])).toEqual([]);
});
