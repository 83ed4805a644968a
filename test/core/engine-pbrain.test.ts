import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createBrain } from '../../bench/gomoku/brain.js';
import { openingAt } from '../../bench/gomoku/openings.js';
import { describeScore } from '../../bench/gomoku/score.js';
import { range } from '../../src/core/grid.js';

/** The answers to commands that have semicolons between them. */
const talk = (commands: string): string[] =>
  commands
    .split(';')
    .map(createBrain({ level: 3, seed: '' }))
    .filter((answer) => answer !== undefined);

test('the brain opens, restarts and takes back', () => {
  expect(talk('START 15;BEGIN;RESTART;begin;TAKEBACK 7,7;BEGIN;RECTSTART 20,9;BEGIN')).toEqual(
    'OK 7,7 OK 7,7 OK 7,7 OK 10,4'.split(' '),
  );
});

test('the brain keeps the board between turns', () => {
  const threes = 'BOARD;0,0,2;1,0,2;2,0,2;3,0,2;0,5,2;1,5,2;2,5,2;DONE';
  expect(talk(`START 15;${threes};TURN 3,5;TURN 4,0`)).toEqual([
    'OK',
    '4,0',
    '4,5',
    'ERROR cannot place 4,0',
  ]);
});

test.each([
  [0, '3,7'],
  [1, '4,0'],
  [4, '4,0'],
])('the brain follows INFO rule %i', (rule, move) => {
  const six = [0, 1, 2, 4, 5].map((x) => `${x},7,1`).join(';');
  const four = [0, 1, 2, 3, 9].map((x) => `${x},0,2`).join(';');
  expect(talk(`START 15;INFO rule ${rule};BOARD;${six};${four};DONE`)).toEqual(['OK', move]);
});

test('the brain names bad input and goes on', () => {
  expect(talk('BEGIN;START 99;START 15;TURN 15,0;TURN x;DONE;DANCE; ;INFO;BEGIN')).toEqual([
    'ERROR START must come first',
    expect.stringMatching(/^ERROR size="99"/),
    'OK',
    'ERROR cannot place 15,0',
    'ERROR cannot place x',
    'ERROR BOARD must come before DONE',
    'UNKNOWN DANCE',
    '7,7',
  ]);
});

test('an opening comes in eight symmetries', () => {
  const cells = range(8).map((index) => JSON.stringify(openingAt(['b3'], index, 15)));
  expect(cells[0]).toBe('[{"x":1,"y":12}]');
  expect(new Set(cells).size).toBe(8);
});

test('a score comes with its Wilson interval', () => {
  expect(describeScore([1, 1, 1, 1, 1, 1, 1, 0.5, 0.5, 0])).toBe(
    '+7 =2 -1, 80.0% (95% interval 49.0% to 94.3%)',
  );
});

test('the match runner plays two commands, and reports one that dies', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const openings = join(folder, 'openings.json');
  writeFileSync(openings, '{"openings": ["h8j10k7"]}');
  const match = ['--import', 'tsx', 'bench/match.ts', '--games', '2', '--openings', openings];
  const brain = (level: number) => `node --import tsx bench/pbrain.ts --level ${level}`;

  const report = execFileSync('node', [...match, brain(4), brain(1)], { encoding: 'utf8' });
  expect(report).toMatch(/A as black scores 1 h8j10k7.*\n.*A as white scores 1 h8j10k7/);
  expect(report).toContain('A: +2 =0 -0');

  const broken = spawnSync('node', [...match, 'exit', 'exit'], { encoding: 'utf8' });
  expect([broken.status, broken.stderr]).toEqual([1, '"exit" gave no answer to START 15\n']);
});
