import { fail } from './errors.js';
import type { GameClass, Result } from './game.js';
import { Gomoku } from './gomoku/gomoku.js';
import { Puzzle } from './puzzle/puzzle.js';
import { readRecord, resultOf, tagOfRecord } from './session/record.js';
import type { Settings } from './settings.js';
import { Snake } from './snake/snake.js';

const GAMES: GameClass[] = [Puzzle, Gomoku, Snake];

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

/** Replays a record by the rules, or throws an Error that names what is wrong with it. */
export function verify(record: string): Verdict {
  if (typeof record !== 'string') fail('recordNotText');
  const tag = tagOfRecord(record);
  // Where there is no tag, any game's reader says why.
  const Rules = GAMES.find((game) => !tag || game.tag === tag);
  if (!Rules) fail('unknownGame');
  const progress = readRecord(Rules, record);
  const { game, elapsed, assisted } = progress;
  return {
    game: tag!,
    result: resultOf(progress),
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
