// The page's side of a game by link: the address that holds it, and sending that to a friend.
import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { writeInvite } from '../../core/gomoku/invite.js';
import { shownGame } from '../../core/gomoku/shown.js';
import type { Messenger } from '../base/messenger.js';
import { readParameter, writeParameter } from '../browser/links.js';
import { placeOf } from '../browser/place.js';
import type { GomokuKey } from './catalog.js';
import { lastMoveText } from './narration.js';

const PARAMETER = 'invite';

/** Finding the board's place in the page takes time, so most addresses are ruled out first. */
export const inviteIn = (href: string, board: Element): string | null =>
  href.includes(PARAMETER) ? readParameter(href, placeOf(board), PARAMETER) : null;

export const inviteUrl = (board: Element, game: Gomoku): string =>
  writeParameter(location.href, placeOf(board), PARAMETER, writeInvite(game));

/** Resolves to whether the link was passed on. */
export async function sendInvite(
  board: Element,
  game: Gomoku,
  messenger: Messenger<GomokuKey>,
): Promise<boolean> {
  const { say, notices } = messenger;
  if (!game.history.length) {
    notices.show({ text: () => say('moveFirst') });
    return false;
  }
  const text = `${say('gomoku-board')}: ${lastMoveText(say, shownGame(game))}`;
  return messenger.sendLink(text, inviteUrl(board, game));
}
