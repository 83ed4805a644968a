import { expect, it } from 'vitest';
import { helpfulControls, prizeFaults } from '../../integrations/prize-faults.js';

const game = { prizeSpoilers: ['hint', 'solve'] };

it.each([
  ['snake-game', {}, ['noTarget']],
  ['snake-game', { size: '5', target: '25' }, ['noTarget']],
  ['snake-game', { target: '10' }, []],
  ['gomoku-board', { readonly: '' }, ['diagram']],
  ['gomoku-board', { readonly: 'off' }, ['noOpponent']],
  ['gomoku-board', { opponent: 'robot' }, ['noOpponent']],
  ['gomoku-board', { opponent: '' }, []],
  ['gomoku-board', { problem: '', position: 'h8' }, []],
  ['gomoku-board', { opponent: 'computer', level: '5' }, ['strongestLevel']],
  ['gomoku-board', { opponent: 'white', level: '5', src: 'a.sgf' }, []],
  [
    'slide-puzzle',
    { 'shuffle-moves': '2', controls: 'all' },
    ['nearlyFinished', 'helpfulControls'],
  ],
  ['slide-puzzle', { 'shuffle-moves': '3', controls: 'undo' }, []],
])('a prize on %s with %j has the faults %j', (tag, values, faults) => {
  expect(prizeFaults({ tag, game, values: { ...values, 'win-code': 'X' } })).toEqual(faults);
  expect(prizeFaults({ tag, game, values })).toEqual([]);
});

it("names only the game's own helpful controls", () => {
  const values = { controls: 'Hint, undo speed' };
  expect(helpfulControls({ tag: 'slide-puzzle', game, values })).toEqual(['hint']);
});
