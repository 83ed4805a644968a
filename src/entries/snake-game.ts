import { define } from '../elements/base/define.js';
import { SnakeGame } from '../elements/snake-game/snake-game.js';

export type * from '../elements/base/events.js';
export { SnakeGame, type SnakeSnapshot } from '../elements/snake-game/snake-game.js';

define('snake-game', SnakeGame);

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}
