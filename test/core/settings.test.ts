import { describe, expect, it } from 'vitest';
import { Gomoku, Puzzle, Snake } from '../../src/core/index.js';

describe('as people type them', () => {
  it.each([
    4,
    '4',
    ' 4 ',
    '04',
    '4x4',
    '4 X 4',
    '4*4',
    '4\u00d74',
    '4\u00a0\u00d7\u00a04',
    '\uff14',
    '\uff14\uff58\uff14',
    '\u201c4\u201d',
    '\u20184x4\u2019',
    '\u201d4\u2033',
    '\u200b4',
  ])('reads size %j', (size) => {
    expect(new Puzzle({ size }).settings.size).toBe('4x4');
  });

  it('takes columns before rows', () => {
    expect(new Snake({ size: '20x15' })).toMatchObject({ columns: 20, rows: 15 });
  });

  it.each([
    ['top-left', 1],
    [' Top Right ', 4],
    ['BOTTOM_LEFT', 9],
    ['bottom\u2013right', 12],
    ['\u201ctop - left\u201d', 1],
    ['\uff16', 6],
  ])('reads gap %j', (gap, cell) => {
    expect(new Puzzle({ size: '4x3', gap }).settings.gap).toBe(cell);
  });

  it.each([
    '1 2 0 3',
    '1,2,0,3',
    '[1, 2, 0, 3]',
    '1 2\n0 3',
    '\uff11\uff0c2\u30010 3',
    [[1, 2, 0, 3]],
  ])('reads tiles %j, and takes the size from them', (tiles) => {
    expect(new Puzzle({ tiles }).settings).toMatchObject({ size: '2x2', tiles: '1 2 0 3' });
  });

  it('ignores the case of keywords, and spaces round them', () => {
    expect(new Gomoku({ rules: ' Renju ', first: 'WHITE' }).settings).toMatchObject({
      rules: 'renju',
      first: 'white',
    });
    expect(new Snake({ edges: 'Wrap', speed: '7.50' }).settings).toMatchObject({
      edges: 'wrap',
      speed: 7.5,
    });
  });
});

describe('defaults', () => {
  it.each([
    [Puzzle, {}, { size: '3x3', gap: 9 }],
    [Puzzle, { size: ' ', gap: null }, { size: '3x3', gap: 9 }],
    [Gomoku, {}, { size: '19x19', rules: 'casual', first: 'white', level: 3 }],
    [Gomoku, { rules: 'renju' }, { size: '15x15', rules: 'renju', first: 'black', level: 3 }],
    [Snake, {}, { size: '40x30', speed: 8, edges: 'wall', foods: 1, obstacles: 0 }],
  ])('are those of the contract (%#)', (Rules, options, settings) => {
    expect(new Rules(options).settings).toEqual(settings);
  });
});

describe('bad values', () => {
  it.each([
    [Puzzle, 'size', '400px', 'set width'],
    [Puzzle, 'size', '400', 'set width'],
    [Puzzle, 'size', '1', '2 to 20'],
    [Puzzle, 'size', '4x21', '2 to 20'],
    [Puzzle, 'size', '4x', '8x6'],
    [Puzzle, 'size', '3.5', '8x6'],
    [Puzzle, 'size', '-4', '8x6'],
    [Puzzle, 'gap', '10', 'from 1 to 9'],
    [Puzzle, 'gap', 'middle', 'top-left'],
    [Puzzle, 'tiles', '2 1 3 4 5 6 7 8 0', 'solvable'],
    [Puzzle, 'tiles', '1 2 3 4 5 6 7 8 0', 'not finished'],
    [Puzzle, 'tiles', '1 1 3 4 5 6 7 8 0', 'once each'],
    [Puzzle, 'tiles', '1 2 3 4 5 6 0 7', '0 to 8'],
    [Puzzle, 'shuffle-moves', '0', 'from 1'],
    [Gomoku, 'size', '27', '5 to 26'],
    [Gomoku, 'rules', 'go', 'freestyle'],
    [Gomoku, 'first', 'red', 'black, white'],
    [Gomoku, 'level', '6', '1 to 5'],
    [Snake, 'size', '4', '5 to 100'],
    [Snake, 'speed', '-1', 'steps a second'],
    [Snake, 'speed', 'Infinity', 'steps a second'],
    [Snake, 'target', '0', 'from 1'],
    [Snake, 'edges', 'bounce', 'wall, wrap'],
    [Snake, 'foods', '1197', '1 to 1196'],
    [Snake, 'obstacles', '267', '0 to 266'],
  ])('are reported once and leave the default (%#)', (Rules, name, value, accepted) => {
    const reports: string[] = [];
    const game = new Rules({ [name]: value }, '', (message) => reports.push(message));
    expect(game.settings).toEqual(new Rules().settings);
    expect(reports).toEqual([expect.stringContaining(`${name}="${value}"`)]);
    expect(reports[0]).toContain(accepted);
    expect(() => new Rules({ [name]: value })).toThrow(reports[0]);
  });

  it('are cut short in the message', () => {
    expect(() => new Puzzle({ size: 'x'.repeat(5000) })).toThrow(/^.{0,200}$/);
  });
});
