import { fail } from '../../settings.js';
import type { Refusal } from '../gomoku.js';

/** What can be wrong with a piece of a file. */
export type Fault = Refusal | 'turn' | 'syntax';

/** The fouls of renju are missing, because they name themselves. */
const WORDS: Partial<Record<Fault, string>> = {
  over: 'after the end of the game',
  outside: 'off the board',
  taken: 'on a taken point',
  turn: 'out of turn',
  syntax: 'not valid here',
};

const failAt = (place: string, text: string, fault: Fault): never =>
  fail(`${place}: "${text.slice(0, 20)}" is ${WORDS[fault] ?? `a forbidden ${fault}`}`);

export const failAtMove = (number: number, text: string, fault: Fault): never =>
  failAt(`Move ${number}`, text, fault);

/** Blames a match in the whole text of a file. */
export const failAtLine = (match: RegExpExecArray, fault: Fault = 'syntax'): never =>
  failAt(`Line ${match.input.slice(0, match.index).split('\n').length}`, match[0], fault);
