import { type ErrorCode, fail } from '../../errors.js';
import type { Refusal } from '../gomoku.js';

/** What can be wrong with a piece of a file. */
export type Fault = Refusal | 'turn' | 'syntax';

const FAULT_CODES: Record<Fault, ErrorCode> = {
  over: 'afterEnd',
  outside: 'offBoard',
  taken: 'onTakenPoint',
  turn: 'outOfTurn',
  syntax: 'notValidHere',
  overline: 'forbiddenOverline',
  'double-four': 'forbiddenDoubleFour',
  'double-three': 'forbiddenDoubleThree',
};

/** As much of a file's text as an error quotes. */
export const excerpt = (text: string): string => text.slice(0, 20);

export function failAtMove(move: number, text: string, fault: Fault): never {
  fail('badMove', { move, text: excerpt(text), fault: FAULT_CODES[fault] });
}

/** Blames a match in the whole text of a file. */
export function failAtLine(match: RegExpExecArray, fault: Fault = 'syntax'): never {
  const line = match.input.slice(0, match.index).split('\n').length;
  fail('badLine', { line, text: excerpt(match[0]), fault: FAULT_CODES[fault] });
}
