import type { Gomoku } from './gomoku/gomoku.js';
import { gomokuVerifier } from './gomoku/verifier.js';
import { puzzleVerifier } from './puzzle/verifier.js';
import type { Snake } from './snake/snake.js';
import { snakeVerifier } from './snake/verifier.js';
import type { Expected } from './verification/expected.js';
import { type SharedVerdict, verifyWith } from './verification/verify.js';

export type { Result } from './game.js';
export { type Choice, type Color, Gomoku, type Rules, type Stone } from './gomoku/gomoku.js';
export type { Cell, Direction } from './grid.js';
export { Puzzle } from './puzzle/puzzle.js';
export type { Options, Settings } from './settings.js';
export { Snake } from './snake/snake.js';
export type { Expected } from './verification/expected.js';

/** What a record holds, once its moves have been replayed. */
export interface Verdict extends SharedVerdict, Partial<Gomoku['outcome'] & Snake['outcome']> {}

/**
 * Replays a record by the rules, or throws an Error that names what is wrong with it.
 *
 * With `expected`, it also throws unless the record is of the game that those attributes ask for.
 * A setting that is left out must have its default; only a missing `seed` allows any.
 */
export function verify(record: string, expected?: Expected): Verdict {
  return verifyWith([puzzleVerifier, gomokuVerifier, snakeVerifier], record, expected);
}
