import { define } from '../elements/base/define.js';
import { GomokuBoard } from '../elements/gomoku-board/gomoku-board.js';

export type { ProblemEndDetail } from '../core/gomoku/problems/progress.js';
export { GomokuBoard, type GomokuSnapshot } from '../elements/gomoku-board/gomoku-board.js';
export type * from './details.js';

define('gomoku-board', GomokuBoard);

declare global {
  interface HTMLElementTagNameMap {
    'gomoku-board': GomokuBoard;
  }
}
