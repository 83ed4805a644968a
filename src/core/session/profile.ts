import type { Game, GameClass } from '../game.js';
import type { Cell } from '../grid.js';
import type { Options } from '../settings.js';
import type { Progress } from './record.js';

/** What a session needs to know of one kind of game, besides its rules. */
export interface GameProfile<G extends Game> {
  readonly Rules: GameClass<G>;
  /** The status of a game that is brought back half-played. */
  readonly resumesAs: 'playing' | 'paused';
  /** The game's own fields of `gamemove`, which include the cell. */
  describeLastMove(game: G): Cell;
  /** Whether this game would set a best result if it were played without help. */
  isRanked(game: G): boolean;
  /** How good a game has been so far, if that counts. Higher is better. */
  rankResult(progress: Progress<G>): number | undefined;
  /** This tab's match state, with what must not be lost of the one that another tab has stored. */
  mergeMatchStates?(
    own: Record<string, unknown>,
    stored: Record<string, unknown>,
  ): Record<string, unknown>;
  /** The same position under a setting that the player has picked, if play can go on under it. */
  adapt?(game: G, picked: Options): G | undefined;
}
