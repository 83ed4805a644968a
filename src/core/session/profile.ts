import type { Game, GameClass } from '../game.js';
import type { Cell } from '../grid.js';
import type { Options } from '../settings.js';
import type { Progress } from './record.js';

/** What a session and a library need to know of one kind of game, besides its rules. */
export interface GameProfile<G extends Game, Carried = unknown> {
  readonly Rules: GameClass<G>;
  /** The status of a game that is brought back half-played. */
  readonly resumesAs: 'playing' | 'paused';
  /** The game's own fields of `gamemove`, which include the cell. */
  describeLastMove(game: G): Cell;
  /** Whether this game would set a best result if it were played without help. */
  isRanked(game: G): boolean;
  /** How good a game has been so far, if that counts. Higher is better. */
  rankResult(progress: Progress<G>): number | undefined;
  /** What that rank counts: the fewest moves, as a number below zero, or the highest score. */
  readonly rankedBy: 'moves' | 'score';
  /** Whether this game has no goal, so that a day counts once it has been played to its end. */
  isEndless?(game: G): boolean;
  /** What the game carries from round to round, from a stored value of any release or from nothing. */
  readCarried?(stored: unknown): Carried;
  /** This tab's carried value, with what must not be lost of the one that another tab has stored. */
  mergeCarried?(own: Carried, stored: Carried): Carried;
  /** The same position under a setting that the player has picked, if play can go on under it. */
  adapt?(game: G, picked: Options): G | undefined;
}
