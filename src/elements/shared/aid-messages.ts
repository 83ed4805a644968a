import type { Messages } from './messages.js';

/** What the games of turns have in common. */
export const aidMessages: Messages = {
  hint: ['Hint', '提示'],
  undo: ['Undo', '撤销', '復原'],
  undone: ['Move taken back.', '已撤销。', '已復原。'],
  numbers: ['Numbers', '数字', '數字'],
  thinking: ['Thinking…', '思考中…'],
};
