import { fail } from '../errors.js';
import type { Result } from '../game.js';
import { readRecord, resultOf, tagOfRecord } from '../session/record.js';
import type { Settings } from '../settings.js';
import { type Expected, readExpected } from './expected.js';
import { checkGame, checkOffer, checkValue, type Verifier } from './verifier.js';

/** What a record of any game holds. */
export interface SharedVerdict {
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

/** The public `verify`, for the games that have these verifiers. */
export function verifyWith(
  verifiers: Verifier[],
  record: string,
  expected?: Expected,
): SharedVerdict {
  const page = expected === undefined ? undefined : readExpected(expected, verifiers);
  if (typeof record !== 'string') fail('recordNotText');
  const tag = tagOfRecord(record);
  // Where there is no tag, any game's reader says why.
  const { Rules } = verifiers.find(({ Rules }) => !tag || Rules.tag === tag) ?? fail('unknownGame');
  const progress = readRecord(Rules, record);
  if (page) checkValue('game', Rules.tag, page.tag);
  const { game, elapsed, assisted, gaveUp } = progress;
  // eslint-disable-next-line no-restricted-globals -- A server's call: nothing here can pass a clock in.
  const now = Date.now();
  if (page) checkOffer(game, page, now);
  const judged = page && checkGame(game, page, now);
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
