import { expect, it } from 'vitest';
import { refusalIn } from '../../integrations/refusal.js';
import { GameError } from '../../src/core/errors.js';
import { fail } from '../../src/core/gomoku/errors.js';
import { Gomoku, Puzzle } from '../../src/core/index.js';
import { onOrOff, reader } from '../../src/core/settings.js';

function reportsOf(Rules, options) {
  const reports = [];
  new Rules(options, '', (message, error) => reports.push({ message, error }));
  return reports;
}

it('throws an Error in English, with its code and values', () => {
  const values = { url: 'a.sgf', status: 404 };
  const throwIt = () => fail('badStatus', values);
  expect(throwIt).toThrow(GameError);
  expect(throwIt).toThrow(
    expect.objectContaining({ message: 'a.sgf gave status 404', code: 'badStatus', values }),
  );
});

it('reports a bad setting with what it accepts, as a code', () => {
  const [{ message, error }] = reportsOf(Gomoku, { level: 'hard' });
  expect(message).toBe('level="hard" is not valid: use a whole number from 1 to 5');
  expect(error).toMatchObject({
    message,
    code: 'invalidSetting',
    values: { attribute: 'level', value: 'hard', accepts: 'wholeNumber', least: 1, most: 5 },
  });
});

it('reports a stone that cannot be placed', () => {
  const [{ message, error }] = reportsOf(Gomoku, { black: 'h8', white: 'h8' });
  expect(message).toBe('white has a stone that cannot be placed: h8 (taken)');
  expect(error.code).toBe('unplaceableStone');
});

it.each([
  ['ON', true],
  ['true', true],
  ['numbers', true],
  [' Off ', false],
  ['false', false],
])('reads the switch %j', (numbers, isOn) => {
  expect(reader({ numbers })('numbers', onOrOff('numbers'))).toBe(isOn);
});

it('refuses any other word for a switch', () => {
  expect(() => reader({ numbers: 'borders' })('numbers', onOrOff('numbers'))).toThrow(
    'numbers="borders" is not valid: use on or off',
  );
});

it('tells a form which value was refused, and why', () => {
  const [{ error }] = reportsOf(Puzzle, { 'shuffle-moves': 0 });
  expect(refusalIn(error)).toEqual({
    attribute: 'shuffle-moves',
    value: '0',
    reason: 'use a whole number from 1 to 10000',
  });
  const source = { attribute: 'src', value: 'a.sgf', cause: 'The file is empty' };
  expect(refusalIn(new GameError('invalidSource', source)).reason).toBe('The file is empty');
  expect(refusalIn(new GameError('notAPicture'))).toBeUndefined();
});
