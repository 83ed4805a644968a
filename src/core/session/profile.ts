import type { Game, GameClass } from '../game.js';
import type { MoveFacts } from './events.js';
import type { Progress } from './record.js';

/** What a session needs to know of one kind of game, besides its rules. */
export interface GameProfile<G extends Game> {
  readonly Rules: GameClass<G>;
  /** The status of a game that is brought back half-played. */
  readonly resumesAs: 'playing' | 'paused';
  describeLastMove(game: G): MoveFacts;
  /** How good a result is, if it counts. Higher is better. */
  rankResult(progress: Progress<G>): number | undefined;
}
