// A game that two people play by sending a link to and fro. The link holds its record.
import { freshProgress, readRecord, writeRecord } from '../session/record.js';
import { fail } from './errors.js';
import { Gomoku } from './gomoku.js';

type MayPick = (name: string, value: string) => boolean;

/** Whether two people play it from this board's position, with its size and rules or some on offer. */
export function suitsBoard({ settings }: Gomoku, board: Gomoku, mayPick?: MayPick): boolean {
  const names = ['size', 'rules', 'black', 'white', 'opening', 'opening-rule'] as const;
  const isSame = names.every(
    (name) => settings[name] === board.settings[name] || mayPick?.(name, `${settings[name]}`),
  );
  return isSame && !settings.opponent && !board.settings.opponent && !settings.foul;
}

export const writeInvite = (game: Gomoku): string => writeRecord(Gomoku, freshProgress(game));

function gameOfRecord(record: string): Gomoku | undefined {
  try {
    return readRecord(Gomoku, record).game;
  } catch {
    return undefined;
  }
}

/** @param board the game that the author's attributes give */
export function readInvite(text: string, board: Gomoku, mayPick?: MayPick): Gomoku {
  // A link at the end of a sentence takes its punctuation along.
  const game = gameOfRecord(text.slice(0, 20_000).replace(/[.,;:!?)]{1,3}$/, ''));
  if (!game?.history.length) fail('inviteDamaged');
  return suitsBoard(game, board, mayPick) ? game : fail('inviteForOtherBoard');
}
