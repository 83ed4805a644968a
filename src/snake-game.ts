import { define } from './elements/shared/define.js';
import { SnakeGame } from './elements/snake-game/snake-game.js';

export type * from './elements/shared/events.js';
export { SnakeGame, type SnakeSnapshot } from './elements/snake-game/snake-game.js';

define('snake-game', SnakeGame);

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}
