import type { Game } from '../../core/game.js';
import type { GameProfile } from '../../core/session/profile.js';
import type { Catalog } from '../../i18n/translate.js';
import type { Sound } from '../browser/sounds.js';
import type { Controls } from './controls.js';

/** What the session of every element of one game is made from. */
export interface SessionDefinition<G extends Game> {
  profile: GameProfile<G>;
  controls: Controls;
  /** The attributes whose change starts a new game. The others change only its look. */
  setupNames: readonly string[];
  /** The settings that a shared link carries, each with the values that a player can come by. */
  linkedPicks: Record<string, readonly (string | number)[]>;
}

/** What is the same for every element of one game. */
export interface GameDefinition<G extends Game, Key extends string> extends SessionDefinition<G> {
  catalog: Catalog<Key>;
  /** The message that names the game. */
  nameKey: Key;
  defaultWidth: string;
  /** The classes of the swatches that its painter takes colours from. */
  swatches: readonly string[];
  /** The milliseconds from one move of a replay to the next. */
  replayPace(shown: G): number;
  /** The sound of the move just made, unless it ended the game. */
  soundOfMove(game: G): Sound | undefined;
}
