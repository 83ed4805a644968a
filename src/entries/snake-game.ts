import { define } from '../elements/base/define.js';
import { SnakeGame } from '../elements/snake-game/snake-game.js';

export { SnakeGame, type SnakeSnapshot } from '../elements/snake-game/snake-game.js';
export type * from './details.js';

define('snake-game', SnakeGame);

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}
