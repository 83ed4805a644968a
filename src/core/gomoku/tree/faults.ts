import { GameError } from '../../errors.js';
import { type ErrorCode, fail, wording } from '../errors.js';
import type { Refusal } from '../gomoku.js';

/** What can be wrong with a piece of a file. */
export type Fault = Refusal | 'turn' | 'syntax' | 'unknown';

const FAULT_CODES = {
  over: 'afterEnd',
  outside: 'offBoard',
  taken: 'onTakenPoint',
  turn: 'outOfTurn',
  syntax: 'notValidHere',
  unknown: 'notUnderstood',
  overline: 'forbiddenOverline',
  'double-four': 'forbiddenDoubleFour',
  'double-three': 'forbiddenDoubleThree',
} satisfies Record<Fault, ErrorCode>;

/** As much of a file's text as an error quotes. */
export const excerpt = (text: string): string => text.slice(0, 20);

export const moveError = (move: number, text: string, fault: Fault): GameError =>
  new GameError(
    wording('badMove', { move, text: excerpt(text), fault: wording(FAULT_CODES[fault]) }),
  );

/** A piece of the whole text of a file. A match of a pattern is one. */
export interface Place {
  readonly input: string;
  readonly index: number;
  readonly 0: string;
}

export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = 0; at < index; at++) if (text[at] === '\n') line++;
  return line;
}

export function failAtLine(place: Place, fault: Fault = 'syntax'): never {
  const line = lineAt(place.input, place.index);
  fail('badLine', { line, text: excerpt(place[0]), fault: wording(FAULT_CODES[fault]) });
}
