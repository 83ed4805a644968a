import type { Game } from '../../core/game.js';
import type { Kit } from './kit.js';
import { type Messages, sharedMessages } from './messages.js';

/** What the games of turns have in common. */
export const aidMessages: Messages = {
  ...sharedMessages,
  hint: ['Hint', '提示'],
  undo: ['Undo', '撤销', '復原'],
  undone: ['Move taken back.', '已撤销。', '已復原。'],
  numbers: ['Numbers', '数字', '數字'],
  thinking: ['Thinking…', '思考中…'],
  movesMade: ['Moves: {0}', '步数：{0}', '步數：{0}'],
};

/** The player has been given a hint or taken back a move. */
export function assist<G extends Game>({ table, screen }: Kit<G>): void {
  table.session.assisted = true;
  table.store();
  screen.invalidate();
}

export function tookBack<G extends Game>(kit: Kit<G>): true {
  kit.table.change('playing');
  kit.voice.announce(() => kit.voice.say('undone'));
  assist(kit);
  return true;
}
