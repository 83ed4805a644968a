import { fail } from './errors.js';
import type { Result } from './game.js';
import type { Gomoku } from './gomoku/gomoku.js';
import { gomokuVerifier } from './gomoku/verifier.js';
import { puzzleVerifier } from './puzzle/verifier.js';
import { readRecord, resultOf, tagOfRecord } from './session/record.js';
import type { Settings } from './settings.js';
import type { Snake } from './snake/snake.js';
import { snakeVerifier } from './snake/verifier.js';
import { type Expected, readExpected } from './verification/expected.js';
import { checkGame, checkValue, type Verifier } from './verification/verifier.js';

const VERIFIERS: Verifier[] = [puzzleVerifier, gomokuVerifier, snakeVerifier];

/** What a record holds, once its moves have been replayed. */
export interface Verdict extends Partial<Gomoku['outcome'] & Snake['outcome']> {
  game: string;
  /** `null` for a game that is not finished. */
  result: Result | null;
  moves: number;
  seed: string;
  /** By attribute name, defaults included. */
  settings: Settings;
  /** As the record claims; the moves cannot prove it. */
  elapsed: number;
  /** As the record claims; the moves cannot prove it. */
  assisted: boolean;
}

/**
 * Replays a record by the rules, or throws an Error that names what is wrong with it.
 *
 * With `expected`, it also throws unless the record is of the game that those attributes ask for.
 * A setting that is left out must have its default; only a missing `seed` allows any.
 */
export function verify(record: string, expected?: Expected): Verdict {
  const page = expected === undefined ? undefined : readExpected(expected, VERIFIERS);
  if (typeof record !== 'string') fail('recordNotText');
  const tag = tagOfRecord(record);
  // Where there is no tag, any game's reader says why.
  const { Rules } = VERIFIERS.find(({ Rules }) => !tag || Rules.tag === tag) ?? fail('unknownGame');
  const progress = readRecord(Rules, record);
  if (page) checkValue('game', Rules.tag, page.tag);
  const { game, elapsed, assisted, gaveUp } = progress;
  // eslint-disable-next-line no-restricted-globals -- A server's call: nothing here can pass a clock in.
  const judged = page && checkGame(game, page, Date.now());
  return {
    game: Rules.tag,
    result: judged && !gaveUp ? judged : resultOf(progress),
    moves: game.moves,
    seed: game.seed,
    settings: Object.fromEntries(
      Object.entries(game.settings).filter(([, value]) => value !== undefined),
    ),
    elapsed,
    assisted,
    ...game.outcome,
  };
}
